#pragma once

#include "app/desktop/Desktop.h"
#include "tests/support/Fixtures.h"

#include <QMenuBar>
#include <QTest>

namespace noughts::test {

inline QStringList twoPeople(const QString& game = "3x3")
{
    return {game, "--x", "human", "--o", "human"};
}

/// Seeded, and with a clock for the coach that moves only as it works.
inline Launch launchOf(const QStringList& arguments)
{
    Launch launch = Launch::parse(QStringList{"noughts", "--seed", "1"} + arguments);
    launch.clock = [] {
        thread_local std::chrono::steady_clock::time_point now;
        return now += std::chrono::microseconds(200);
    };
    return launch;
}

/// The real desktop program, shown and active, with a user's hands on it.
class WindowDriver : public Desktop {
public:
    explicit WindowDriver(const QStringList& arguments = {}) : WindowDriver(launchOf(arguments)) {}

    explicit WindowDriver(const Launch& launch) : Desktop(launch)
    {
        window().show();
        if (!QTest::qWaitForWindowActive(&window()))
            qFatal("the window did not open");
    }

    QString position() { return textOf(window().board().model().board()); }
    QString label(const char* name) { return window().findChild<QLabel*>(name)->text(); }
    /// "X's wins, O's wins, draws" as shown.
    QString score()
    {
        return label("xWins") + ' ' + label("oWins") + ' ' + label("draws").section(' ', -1);
    }

    void click(Cell cell)
    {
        const BoardView& view = window().board().view();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(window().board().model().indexOf(cell)).center());
    }

    void click(const QString& cells)
    {
        for (const QString& name : cells.split(u' '))
            click(cellOf(name));
    }

    void push(const char* button) { window().findChild<QPushButton*>(button)->click(); }

    void pushTask(const QString& text)
    {
        for (QPushButton* button : window().findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == text) {
                button->click();
                return;
            }
        }
        qFatal("no button %s", qPrintable(text));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window().windowHandle(), key, modifiers);
    }

    /// The first menu item whose text starts like this. "X Is > Hard" names its submenu too.
    QAction* item(const QString& start)
    {
        for (const QMenu* menu : window().menuBar()->findChildren<QMenu*>()) {
            if (!menu->menuAction()->iconText().startsWith(start.section(" > ", -2, -2)))
                continue;
            for (QAction* action : menu->actions()) {
                if (action->iconText().startsWith(start.section(" > ", -1)))
                    return action;
            }
        }
        qFatal("no menu item %s", qPrintable(start));
    }

    void choose(const QString& start) { item(start)->trigger(); }
};

} // namespace noughts::test
