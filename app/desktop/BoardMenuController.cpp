#include "app/desktop/BoardMenuController.h"

#include "app/wording/GameWords.h"
#include "engine/games/rows/RowRules.h"
#include "ui/dialogs/ClockDialog.h"
#include "ui/dialogs/RulesDialog.h"
#include "ui/words/VariantWords.h"

namespace noughts {

BoardMenuController::BoardMenuController(MainWindow& window, Activities& activities,
                                         QObject* parent)
    : QObject(parent), m_window(window), m_activities(activities)
{
    QMenu& menu = m_window.boardMenu();
    addPreset(tr("&Tic-Tac-Toe: three in a row on 3x3"), {}, Value::Draw);
    addPreset(tr("Four in a row on &4x4"), {4, 4, 4}, Value::Draw);
    addPreset(tr("Four in a row on &5x5"), {5, 5, 4}, Value::Draw);
    addPreset(tr("Four in a row on &6x6"), {6, 6, 4}, Value::Win);
    addPreset(tr("&Free Gomoku: five in a row on 15x15"), Rules::gomoku());
    addPreset(tr("&Large Gomoku: five in a row on 19x19"), {19, 19, 5});
    menu.addSeparator();
    for (const VariantWords& words : VariantWords::all()) {
        if (!words.menuText.isEmpty())
            addPreset(words.menuText, Rules::usual(*words.game));
    }
    menu.addSeparator();
    addHeading(menu, tr("As clubs play it, on 15x15"));
    addPreset(tr("&Gomoku: exactly five, with the Swap2 opening"),
              {15, 15, 5, Overline::DoesNotWin}, Value::Unknown, OpeningRule::Swap2);
    addPreset(tr("&Renju: X has forbidden moves"), renjuRules());
    addPreset(tr("Renju &with the Taraguchi-10 opening"), renjuRules(), Value::Unknown,
              OpeningRule::Taraguchi10);
    addPreset(tr("&Caro: five blocked at both ends do not win"),
              {15, 15, 5, Overline::Wins, caroReferee()});
    menu.addSeparator();
    m_otherRules =
        addChoice(menu, m_boards, tr("&Another Size or Rule…"), [this] { askForRules(); });
    m_otherRules->setObjectName("otherRules");
    addClocks();
    connect(&m_activities.play(), &Activity::changed, this, &BoardMenuController::showChoice);
}

void BoardMenuController::addPreset(const QString& text, const Rules& rules, Value value,
                                    OpeningRule opening)
{
    QString label = text;
    if (value != Value::Unknown)
        label += " – " +
                 (value == Value::Win ? tr("X can always win") : tr("a draw unless someone slips"));
    m_presets.emplace_back(Terms{rules, opening},
                           addChoice(m_window.boardMenu(), m_boards, label, [this, rules, opening] {
                               choose({rules, opening, terms().clock});
                           }));
}

void BoardMenuController::addClocks()
{
    using namespace std::chrono_literals;
    QMenu* menu = m_window.boardMenu().addMenu(tr("Cloc&k"));
    for (const TimeControl& clock : {TimeControl{},
                                     {1min, 1s},
                                     {3min, 2s},
                                     {5min, 3s},
                                     {10min, 5s},
                                     TimeControl::perMove(10s),
                                     TimeControl::perMove(30s)}) {
        const QString text = clock.isOn() ? GameWords::clock(clock) : tr("&No Clock");
        m_usualClocks.emplace_back(
            clock, addChoice(*menu, m_clocks, text, [this, clock] { chooseClock(clock); }));
    }
    m_otherClock = addChoice(*menu, m_clocks, tr("&Another Clock…"), [this] { askForClock(); });
    m_otherClock->setObjectName("otherClock");
}

void BoardMenuController::askForRules()
{
    showChoice();
    auto* dialog = new RulesDialog(terms(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { choose(dialog->terms()); });
    dialog->open();
}

void BoardMenuController::askForClock()
{
    showChoice();
    auto* dialog = new ClockDialog(terms().clock, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { chooseClock(dialog->control()); });
    dialog->open();
}

void BoardMenuController::choose(const Terms& terms)
{
    m_activities.returnToPlay().changeTerms(terms);
}

void BoardMenuController::chooseClock(const TimeControl& clock)
{
    choose({terms().rules, terms().opening, clock});
}

void BoardMenuController::showChoice()
{
    const auto tick = [](const auto& choices, const auto& chosen, QAction* otherwise) {
        const auto found = std::ranges::find_if(
            choices, [&](const auto& choice) { return choice.first == chosen; });
        (found == choices.end() ? otherwise : found->second)->setChecked(true);
    };
    tick(m_presets, Terms{terms().rules, terms().opening}, m_otherRules);
    tick(m_usualClocks, terms().clock, m_otherClock);
}

} // namespace noughts
