#include "app/desktop/OpponentController.h"

#include "app/desktop/SettingSwitch.h"
#include "app/session/Engines.h"
#include "app/wording/GameWords.h"
#include "app/wording/LevelWords.h"
#include "engine/search/Level.h"

#include <QFileDialog>

namespace noughts {

using namespace std::chrono_literals;

OpponentController::OpponentController(MainWindow& window, Activities& activities, People& people,
                                       Tempo& tempo, QSettings& settings, QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_people(people),
      m_tempo(tempo),
      m_settings(settings),
      m_twoPlayers(addChoice(m_window.opponentMenu(), m_opponents, tr("&Two Players"),
                             [this] { playAgainst({}); }))
{
    m_window.opponentMenu().addSeparator();
    addHeading(m_window.opponentMenu(), tr("Against the computer"));
    m_more = m_window.opponentMenu().addMenu(tr("&More"));
    // One processor is left for the window.
    m_tempo.limits.threads = std::max(QThread::idealThreadCount() - 1, 1);
    m_opponents.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Level level : allLevels)
        m_levels[level] =
            addChoice(*m_more, m_opponents, {}, [this, level] { playAgainst({level}); });
    m_endOfLevels = m_more->addSeparator();
    QMenu* engines = m_more->addMenu(tr("Other &Engines"));
    connect(engines, &QMenu::aboutToShow, this, [this, engines] { listEngines(*engines); });
    connect(m_window.commands().addEngine, &QAction::triggered, this,
            &OpponentController::askForEngine);
    addWatching();
    addThinkingTimes();
    addSwitch(*m_more, m_settings, tr("Computers &Play to the End"), "play/toTheEnd", false,
              [this](bool playsOn) { m_tempo.resigns = !playsOn; });
    addSwitch(*m_more, m_settings,
              tr("%1 Thinks on &Your Time").arg(GameWords::plainLevel(Level::Best)), "play/ponder",
              false, [this](bool ponders) {
                  m_tempo.ponders = ponders;
                  m_activities.play().renewWait();
              });
    followRound();

    connect(&m_activities.play(), &Activity::changed, this, &OpponentController::followRound);
    connect(&m_activities.play(), &PlayActivity::levelChosen, this,
            [this](Level level) { playAgainst({level}); });
    connect(&m_window.page().scoreboard(), &Scoreboard::choicesWanted, this,
            &OpponentController::listChoices);
}

void OpponentController::addWatching()
{
    QMenu* watching = m_more->addMenu(tr("&Watch Two Computers"));
    for (const auto& [text, mark] :
         {std::pair{tr("&X Is Played By"), Mark::X}, {tr("&O Is Played By"), Mark::O}}) {
        QMenu* levels = watching->addMenu(text);
        connect(levels, &QMenu::aboutToShow, this, [this, levels, side = mark] {
            levels->clear();
            listWatchers(side, *levels);
        });
    }
}

void OpponentController::addThinkingTimes()
{
    static constexpr auto key = "play/thinkingTime";
    auto& time = m_tempo.limits.time;
    if (const int stored = m_settings.value(key).toInt(); stored > 0)
        time = std::chrono::milliseconds(stored);

    QMenu* times = m_more->addMenu(tr("&Thinking Time"));
    addHeading(*times,
               tr("For %1 and %2, with no clock")
                   .arg(GameWords::plainLevel(Level::Best), GameWords::plainLevel(Level::Mcts)));
    auto* group = new QActionGroup(this);
    for (const std::chrono::milliseconds choice :
         {200ms, 500ms, 1000ms, 3000ms, 10'000ms, 30'000ms}) {
        QAction* action = addChoice(*times, *group,
                                    tr("%L1 s").arg(std::chrono::duration<double>(choice).count()),
                                    [this, &time, choice] {
                                        time = choice;
                                        m_settings.setValue(key, static_cast<int>(choice.count()));
                                    });
        connect(times, &QMenu::aboutToShow, action,
                [action, &time, choice] { action->setChecked(time == choice); });
    }
}

void OpponentController::arrangeLevels(const Rules& rules)
{
    QMenu& menu = m_window.opponentMenu();
    const auto describe = [](Level level) {
        return GameWords::plainLevel(level) + " – " + LevelWords::description(level);
    };
    for (const Level level : allLevels) {
        menu.removeAction(m_levels.at(level));
        m_levels.at(level)->setText(describe(level));
        m_more->insertAction(m_endOfLevels, m_levels.at(level));
    }
    for (int number = 0; const Level level : ladderFor(rules)) {
        ++number;
        m_more->removeAction(m_levels.at(level));
        m_levels.at(level)->setText((number < 10 ? "&" : "") + QString::number(number) + ". " +
                                    describe(level));
        menu.insertAction(m_more->menuAction(), m_levels.at(level));
    }
}

void OpponentController::listChoices(Mark mark, QMenu* menu)
{
    if (lineup().humanCount() == 0) {
        listWatchers(mark, *menu);
    } else if (mark != lineup().first) {
        const QList<QAction*> all = m_window.opponentMenu().actions();
        menu->addActions(all.first(all.indexOf(m_more->menuAction()) + 1));
    }
}

void OpponentController::listEngines(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const QStringList programs = Engines(m_settings).programs();
    for (const QString& program : programs) {
        addChoice(menu, groupOf(menu), menuText(Engines::nameOf(program)),
                  [this, program] { playAgainst({.program = program}); })
            ->setChecked(lineup().humanCount() > 0 &&
                         lineup()[opponent(lineup().first)].program == program);
    }
    menu.addSeparator();
    menu.addAction(m_window.commands().addEngine);
    QMenu* removing = menu.addMenu(tr("&Remove From the List"));
    removing->setEnabled(!programs.isEmpty());
    for (const QString& program : programs) {
        removing->addAction(menuText(program), this, [this, program] {
            Engines(m_settings).remove(program);
            m_window.notice().display(
                {tr("%1 is no longer on the list.").arg(Engines::nameOf(program)),
                 Button{tr("Undo"), [this, program] {
                            Engines(m_settings).add(program);
                            m_window.notice().display({});
                        }}});
        });
    }
}

void OpponentController::askForEngine()
{
    auto* dialog =
        new QFileDialog(&m_window, tr("Choose a Gomocup Program That You Trust"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& program) {
        const QString name = Engines::nameOf(program);
        if (!QFileInfo(program).isExecutable()) {
            m_window.notice().setMessage(tr("%1 is not a program that can be run.").arg(name));
            return;
        }
        Engines(m_settings).add(program);
        m_window.notice().display(
            {tr("%1 has been added. You can play it, watch it, or have it analyse.").arg(name),
             Button{tr("Play Against It"), [this, program] {
                        m_window.notice().display({});
                        if (m_activities.top().permissions().leaving) {
                            m_activities.returnToPlay();
                            playAgainst({.program = program});
                        }
                    }}});
    });
    dialog->open();
}

void OpponentController::playAgainst(const Participant& rival)
{
    const Participant own = m_people.user();
    const Participant other = rival.isHuman() ? m_people.opponentOf(own) : m_people.named(rival);
    const Lineup now = m_activities.play().round().playersFromNow();
    m_activities.play().changePlayers(
        Lineup::seating(own, now.humanCount() > 0 ? now.first : Mark::X, other));
    followRound(); // Choosing it again has taken its tick away.
}

void OpponentController::watch(Mark mark, const Participant& computer)
{
    const Lineup& now = lineup();
    if (now.humanCount() == 0 && now[mark].kind() == computer.kind())
        return;
    Participant other = computer;
    for (const Mark side : {mark, opponent(mark)}) {
        if (now[side].isComputer())
            other = *Participant::ofKind(now[side].kind());
    }
    m_activities.play().changePlayers(m_people.named(
        mark == Mark::X ? Lineup::of(computer, other) : Lineup::of(other, computer)));
}

void OpponentController::listWatchers(Mark mark, QMenu& menu)
{
    const auto add = [&](const QString& name, const Participant& computer) {
        addChoice(menu, groupOf(menu), name, [this, mark, computer] {
            watch(mark, computer);
        })->setChecked(lineup().humanCount() == 0 && lineup()[mark].kind() == computer.kind());
    };
    for (const Level level : allLevels)
        add(GameWords::plainLevel(level), {level});
    for (const QString& program : Engines(m_settings).programs())
        add(menuText(Engines::nameOf(program)), {.program = program});
}

void OpponentController::followRound()
{
    const Rules rules = m_activities.play().round().contest.game.rules();
    if (std::exchange(m_arrangedFor, rules) != rules)
        arrangeLevels(rules);
    const bool isWatching = lineup().humanCount() == 0;
    const auto level = lineup()[opponent(lineup().first)].level;
    m_twoPlayers->setChecked(lineup().humanCount() == 2);
    for (const auto& [each, action] : m_levels)
        action->setChecked(!isWatching && each == level);
    // A disc takes time to fall, and a learner needs to see where the opponent was sent.
    m_tempo.pace = isWatching || rules.traits().layout != Layout::Grid ? 600ms : 250ms;
}

} // namespace noughts
