#pragma once

#include "app/network/Invitation.h"
#include "app/wording/GameWords.h"
#include "tests/browser/Phone.h"
#include "tests/support/CuttingProxy.h"
#include "tests/support/WindowDriver.h"
#include "ui/dialogs/PosterDialog.h"
#include "ui/words/SideWords.h"

namespace noughts::test {

/// The real window, hosting as Ada behind a link that can be cut.
class HostingWindow : public WindowDriver {
public:
    explicit HostingWindow(const QStringList& arguments, const QString& name = "Ada")
        : WindowDriver(arguments)
    {
        choose("Host a Game");
        answer({"127.0.0.1", name});
        m_invitation = Invitation::parse(label("address"));
        m_invitation.port = m_proxy.emplace(m_invitation.port).serverPort();
        m_invitation.host = Chromium::likeWiFi;
    }

    CuttingProxy& proxy() { return *m_proxy; }
    QString address() const { return m_invitation.pageAddress(); }

    QString spectatorAddress()
    {
        pushTask("Let Others Watch…");
        pushTask("Copy Address");
        pushTask("Invite the Player");
        return QGuiApplication::clipboard()->text();
    }

    PosterDialog* poster() { return window().findChild<PosterDialog*>(); }

    /// As Phone::showsMarks wants them.
    QString marks()
    {
        QStringList all;
        for (int index = 0; index < board().rules().cellCount(); ++index) {
            if (const Cell cell = board().rules().cellAt(index); board().at(cell) != Mark::None)
                all << GameWords::cell(cell) + u' ' + SideWords::letter(board().at(cell));
        }
        all.sort();
        return all.join(", ");
    }

    /// Whoever is to act puts a mark on each cell in turn, and both see it. `beforeEach` may
    /// disturb the phone.
    bool play(Phone& phone, const QString& cells, const std::function<bool()>& beforeEach = {})
    {
        return std::ranges::all_of(cells.split(u' '), [&](const QString& cell) {
            const int ply = board().ply();
            return (!beforeEach || beforeEach()) && take(phone, cell) &&
                   eventually([&] { return board().ply() > ply; }) && phone.showsMarks(marks());
        });
    }

    bool take(Phone& phone, const QString& cell)
    {
        if (activities().top().scene().ghost != Mark::None) {
            click(cell);
            return true;
        }
        return phone.waitFor("/Your turn|Choose a side/.test(document.title)") && phone.tap(cell) &&
               (board().rules().width() < 8 || phone.tap(cell));
    }

    /// Waits until the command is allowed.
    bool carryOut(Command command)
    {
        const auto handler = [&] { return activities().top().handlers()[command]; };
        if (!eventually([&] { return handler() != nullptr; }))
            return false;
        handler()();
        return true;
    }

    bool offers(const QString& text)
    {
        return eventually([&] { return button(text) != nullptr; });
    }

private:
    Invitation m_invitation;
    std::optional<CuttingProxy> m_proxy;
};

} // namespace noughts::test
