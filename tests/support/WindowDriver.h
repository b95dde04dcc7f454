#pragma once

#include "app/desktop/Desktop.h"
#include "app/storage/Schema.h"
#include "tests/support/Eventually.h"
#include "tests/support/Fixtures.h"
#include "ui/style/FlatStyle.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QTest>

namespace noughts::test {

inline QStringList twoPeople(const QString& game = "3x3")
{
    return {game, "--x", "human", "--o", "human"};
}

/// For windows opened afterwards, two people do not take turns to start.
inline void keepSides()
{
    Settings().setValue("play/peopleTakeTurns", false);
}

/// Seeded, and with a clock for the coach that moves only as it works.
inline Launch launchOf(const QStringList& arguments)
{
    if (!qobject_cast<QProxyStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);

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
    using Prepare = std::function<void(Desktop&)>;

    /// `prepare` is called before the last round is resumed.
    explicit WindowDriver(const QStringList& arguments = {}, const Prepare& prepare = {})
        : WindowDriver(launchOf(arguments), prepare)
    {
    }

    explicit WindowDriver(const Launch& launch, const Prepare& prepare = {}) : Desktop(launch)
    {
        if (prepare)
            prepare(*this);
        settle();
        window().show();
        if (!QTest::qWaitForWindowActive(&window()))
            qFatal("the window did not open");
    }

    /// Waits for the store's answers, as a user would without noticing.
    void settle()
    {
        store().flush();
        // A sheet goes only after its activity has.
        for (int pass = 0; pass < 2; ++pass)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Presses Esc until the round in play is on show.
    void backToPlay()
    {
        for (int presses = 0; presses < 100 && &activities().top() != &activities().play();
             ++presses)
            press(Qt::Key_Escape);
    }

    /// The round in play, whatever is on show.
    const Round& round() { return activities().play().round(); }
    const Board& board() { return window().board().model().board(); }
    QString position() { return textOf(board()); }
    QString label(const char* name) { return window().findChild<QLabel*>(name)->text(); }
    QString task() { return window().page().taskPanel().text(); }
    /// The title and the text of the hint on show, if any.
    QString hint()
    {
        return window().page().scene().isHint ? label("headline") + ": " + label("detail")
                                              : QString();
    }
    QLineEdit& nameField(const QString& place)
    {
        return *window().findChild<QLineEdit*>(place + "Name");
    }
    /// From the top.
    QString names() { return nameField("first").text() + ", " + nameField("second").text(); }

    /// The wins on the top card and on the one beneath, and the draws. Empty where none is shown.
    QString score()
    {
        settle();
        if (!activities().top().scene().scorecard)
            return {};
        const QString caption = label("draws");
        const QString draws =
            caption == "no draws" ? "0" : QString::number(caption.section(u' ', 0, 0).toInt());
        if (label("firstWins").isEmpty())
            return {};
        return label("firstWins") + ' ' + label("secondWins") + ' ' + draws;
    }

    /// These columns of each round that has a move, oldest first.
    QStringList stored(const QString& columns)
    {
        settle();
        QStringList rows;
        openStore(Store::usualPath())
            ->run(QString("SELECT %1 FROM rounds WHERE game <> rules ORDER BY number")
                      .arg(columns.split(u' ').join(" || ' ' || ")),
                  {}, [&](const QSqlQuery& row) { rows << row.value(0).toString(); });
        return rows;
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

    void hover(const QString& cell)
    {
        const BoardView& view = window().board().view();
        const QPoint at = view.visualRect(window().board().model().indexOf(cellOf(cell))).center();
        QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), {}, {}, {});
        QCoreApplication::sendEvent(view.viewport(), &move);
    }

    /// What a screen reader has of a cell.
    QString spoken(const QString& cell, int role = Qt::AccessibleTextRole)
    {
        return window().board().model().indexOf(cellOf(cell)).data(role).toString();
    }

    void push(const char* button)
    {
        window().findChild<QPushButton*>(button)->click();
        regainFocus();
    }

    /// The button on show with this text, or null.
    QAbstractButton* button(const QString& text)
    {
        // The toolbar shows a button only when it is next laid out.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QWidget* modal = QApplication::activeModalWidget();
        QList<QAbstractButton*> all = (modal ? modal : &window())->findChildren<QAbstractButton*>();
        // Undo on a notice is meant before Undo on the toolbar.
        all.removeIf([](const QWidget* each) {
            return each->inherits("QToolButton") && each->property("text") == "Undo";
        });
        for (QAbstractButton* each : std::as_const(all)) {
            if (each->isVisible() && each->text().remove(u'&') == text)
                return each;
        }
        return nullptr;
    }

    void pushTask(const QString& text)
    {
        QAbstractButton* found = button(text);
        if (!found)
            qFatal("no button %s", qPrintable(text));
        found->click();
        m_hasOpenedDialog = m_hasOpenedDialog || QApplication::activeModalWidget();
        regainFocus();
    }

    /// Each is a card or a button on the New Game sheet, or the name of a button and the start of
    /// an item in its menu, as in "clock: 3 min". A card is looked for on each shelf.
    void pick(const QStringList& choices)
    {
        for (const QString& choice : choices) {
            settle();
            if (choice.contains(": ")) {
                QMenu* menu = window().findChild<QPushButton*>(choice.section(": ", 0, 0))->menu();
                emit menu->aboutToShow();
                itemAmong(menu->actions(), choice.section(": ", 1))->trigger();
                m_hasOpenedDialog = m_hasOpenedDialog || QApplication::activeModalWidget();
                continue;
            }
            for (const char* shelf : {"Club rules…", "Other boards…", "Club rules…"}) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
                if (!button(choice))
                    pushTask(shelf);
            }
            pushTask(choice);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
    /// Opens Preferences, and turns over the switch that starts like this, or chooses the option.
    void prefer(const QString& text)
    {
        choose("Preferences");
        QWidget* dialog = QApplication::activeModalWidget();
        for (QCheckBox* box : dialog->findChildren<QCheckBox*>()) {
            if (box->text().remove(u'&').startsWith(text))
                box->click();
        }
        for (QComboBox* box : dialog->findChildren<QComboBox*>()) {
            if (box->findText(text) >= 0)
                box->setCurrentText(text);
        }
        pushTask("Close");
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window().windowHandle(), key, modifiers);
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        choose("Paste");
    }

    /// `place` is "first" or "second".
    void rename(const QString& place, const QString& name)
    {
        nameField(place).selectAll();
        nameField(place).insert(name);
        QTest::keyClick(&nameField(place), Qt::Key_Return);
        settle();
        m_hasOpenedDialog = m_hasOpenedDialog || QApplication::activeModalWidget();
    }

    /// Fills the fields of the dialog that is open, from the top, and presses Return.
    void answer(const QStringList& texts)
    {
        QWidget* dialog = QApplication::activeModalWidget();
        const QList<QLineEdit*> fields = dialog->findChildren<QLineEdit*>();
        for (int field = 0; field < texts.size(); ++field)
            fields.at(field)->setText(texts[field]);
        QTest::keyClick(dialog, Qt::Key_Return);
        settle();
        regainFocus();
    }

    /// Returns its list, once that has been read.
    QAbstractItemView& openHistory()
    {
        choose("History");
        settle();
        return *window().findChild<QAbstractItemView*>("rounds");
    }

    /// The first menu item whose text starts like this. "X Is > Hard" names its submenu too.
    /// A step's number is left out. Failing that, it is an action that has only a button or a key.
    QAction* item(const QString& start)
    {
        const QString menuName = start.section(" > ", -2, -2);
        const QString name = start.section(" > ", -1);
        emit window().menus().opponent().aboutToShow();
        for (QMenu* menu : window().menuBar()->findChildren<QMenu*>()) {
            if (menu->title() == "&Who Is Playing")
                emit menu->aboutToShow();
            if (!menu->menuAction()->iconText().startsWith(menuName))
                continue;
            if (!menuName.isEmpty())
                emit menu->aboutToShow();
            if (QAction* action = itemAmong(menu->actions(), name))
                return action;
        }
        if (QAction* action = itemAmong(window().actions(), name))
            return action;
        qFatal("no menu item %s", qPrintable(start));
    }

    /// Whether the user could choose it: it is enabled, and has a key or a menu that is.
    bool canChoose(const QString& start)
    {
        const QAction* action = item(start);
        for (const QObject* holder : action->associatedObjects()) {
            for (const auto* menu = qobject_cast<const QMenu*>(holder); menu;
                 menu = qobject_cast<const QMenu*>(menu->parent())) {
                if (!menu->menuAction()->isEnabled() && !window().actions().contains(action))
                    return false;
            }
        }
        return action->isEnabled();
    }

    /// "New Game > Gomoku + match: First to 3" makes those choices on the sheet, and presses Play.
    void choose(const QString& start)
    {
        if (start.startsWith("New Game > ")) {
            window().commands().newGame->trigger();
            pick(start.section(" > ", 1).split(" + "));
            push("play");
            return;
        }
        if (canChoose(start))
            item(start)->trigger();
        m_hasOpenedDialog = m_hasOpenedDialog || QApplication::activeModalWidget();
    }

private:
    /// What is in brackets is looked for at the end.
    static QAction* itemAmong(const QList<QAction*>& actions, const QString& start)
    {
        static const QRegularExpression stepNumber(R"(^\d+\. )");
        for (QAction* action : actions) {
            const QString text = action->iconText().remove(stepNumber);
            if (text.startsWith(start) || (start.startsWith(u'(') && text.endsWith(start)))
                return action;
        }
        return nullptr;
    }

    /// With no window manager, nothing else does this when a dialog closes.
    void regainFocus()
    {
        if (QApplication::activeModalWidget() || !std::exchange(m_hasOpenedDialog, false))
            return;
        QCoreApplication::processEvents();
        window().activateWindow();
        eventually([this] { return QGuiApplication::focusWindow() == window().windowHandle(); });
    }

    bool m_hasOpenedDialog = false;
};

} // namespace noughts::test
