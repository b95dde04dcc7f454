#include "app/desktop/OpponentController.h"

#include "app/session/Engines.h"
#include "app/wording/GameWords.h"
#include "app/wording/LevelWords.h"
#include "engine/search/Ladder.h"

#include <QFileDialog>

namespace noughts {

using namespace std::chrono_literals;

OpponentController::OpponentController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent),
      m_twoPlayers(addChoice(window().opponentMenu(), m_opponents, tr("&Two Players"),
                             [this] { playAgainst({}); }))
{
    window().opponentMenu().addSeparator();
    addHeading(window().opponentMenu(), tr("Against the computer"));
    m_more = window().opponentMenu().addMenu(tr("&More"));
    // One processor is left for the window.
    players().tempo().limits.threads = std::max(QThread::idealThreadCount() - 1, 1);
    m_opponents.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Level level : everyLevel)
        m_levels[level] =
            addChoice(*m_more, m_opponents, {}, [this, level] { playAgainst({level}); });
    m_endOfLevels = m_more->addSeparator();
    QMenu* engines = m_more->addMenu(tr("Other &Engines"));
    connect(engines, &QMenu::aboutToShow, this, [this, engines] { listEngines(*engines); });
    connect(commands().addEngine, &QAction::triggered, this, &OpponentController::askForEngine);
    addWatching();
    addThinkingTimes();
    addSwitch(*m_more, tr("Computers &Play to the End"), "play/toTheEnd", false,
              [this](bool playsOn) { players().tempo().resigns = !playsOn; });
    addSwitch(*m_more, tr("%1 Thinks on &Your Time").arg(GameWords::level(Level::Best)),
              "play/ponder", false, [this](bool ponders) {
                  players().tempo().ponders = ponders;
                  play().renewWait();
              });
    followRound();

    connect(&play(), &Activity::changed, this, &OpponentController::followRound);
    connect(&play(), &PlayActivity::levelChosen, this,
            [this](Level level) { playAgainst({level}); });
    connect(&window().page().scoreboard(), &Scoreboard::choicesWanted, this,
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
    auto& time = players().tempo().limits.time;
    if (const int stored = settings().value(key).toInt(); stored > 0)
        time = std::chrono::milliseconds(stored);

    QMenu* times = m_more->addMenu(tr("&Thinking Time"));
    addHeading(*times, tr("For %1 and %2, with no clock")
                           .arg(GameWords::level(Level::Best), GameWords::level(Level::Mcts)));
    auto* group = new QActionGroup(this);
    for (const std::chrono::milliseconds choice :
         {200ms, 500ms, 1000ms, 3000ms, 10'000ms, 30'000ms}) {
        QAction* action = addChoice(*times, *group,
                                    tr("%L1 s").arg(std::chrono::duration<double>(choice).count()),
                                    [this, &time, choice] {
                                        time = choice;
                                        settings().setValue(key, static_cast<int>(choice.count()));
                                    });
        connect(times, &QMenu::aboutToShow, action,
                [action, &time, choice] { action->setChecked(time == choice); });
    }
}

void OpponentController::arrangeLevels(const Rules& rules)
{
    QMenu& menu = window().opponentMenu();
    const auto describe = [](Level level) {
        return GameWords::level(level) + " – " + LevelWords::description(level);
    };
    for (const Level level : everyLevel) {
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
        const QList<QAction*> all = window().opponentMenu().actions();
        menu->addActions(all.first(all.indexOf(m_more->menuAction()) + 1));
    }
}

void OpponentController::listEngines(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const QStringList programs = Engines(settings()).programs();
    for (const QString& program : programs) {
        addChoice(menu, groupOf(menu), menuText(Engines::nameOf(program)),
                  [this, program] { playAgainst({.program = program}); })
            ->setChecked(lineup().humanCount() > 0 &&
                         lineup()[opponent(lineup().first)].program == program);
    }
    menu.addSeparator();
    menu.addAction(commands().addEngine);
    QMenu* removing = menu.addMenu(tr("&Remove From the List"));
    removing->setEnabled(!programs.isEmpty());
    for (const QString& program : programs) {
        removing->addAction(menuText(program), this, [this, program] {
            Engines(settings()).remove(program);
            window().notice().display(
                {tr("%1 is no longer on the list.").arg(Engines::nameOf(program)),
                 Button{tr("Undo"), [this, program] {
                            Engines(settings()).add(program);
                            window().notice().display({});
                        }}});
        });
    }
}

void OpponentController::askForEngine()
{
    auto* dialog =
        new QFileDialog(&window(), tr("Choose a Gomocup Program That You Trust"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& program) {
        const QString name = Engines::nameOf(program);
        if (!QFileInfo(program).isExecutable()) {
            window().notice().setMessage(tr("%1 is not a program that can be run.").arg(name));
            return;
        }
        Engines(settings()).add(program);
        window().notice().display(
            {tr("%1 has been added. You can play it, watch it, or have it analyse.").arg(name),
             Button{tr("Play Against It"), [this, program] {
                        window().notice().display({});
                        if (activities().top().allowances().leaving) {
                            activities().returnToPlay();
                            playAgainst({.program = program});
                        }
                    }}});
    });
    dialog->open();
}

void OpponentController::playAgainst(const Participant& rival)
{
    const Participant own = people().user();
    const Participant other = rival.isHuman() ? people().opponentOf(own) : people().named(rival);
    const Lineup now = play().round().playersFromNow();
    play().changePlayers(Lineup::seating(own, now.humanCount() > 0 ? now.first : Mark::X, other));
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
    play().changePlayers(people().named(mark == Mark::X ? Lineup::of(computer, other)
                                                        : Lineup::of(other, computer)));
}

void OpponentController::listWatchers(Mark mark, QMenu& menu)
{
    const auto add = [&](const QString& name, const Participant& computer) {
        addChoice(menu, groupOf(menu), name, [this, mark, computer] {
            watch(mark, computer);
        })->setChecked(lineup().humanCount() == 0 && lineup()[mark].kind() == computer.kind());
    };
    for (const Level level : everyLevel)
        add(GameWords::level(level), {level});
    for (const QString& program : Engines(settings()).programs())
        add(menuText(Engines::nameOf(program)), {.program = program});
}

void OpponentController::followRound()
{
    const Rules rules = play().round().contest.game.rules();
    if (std::exchange(m_arrangedFor, rules) != rules)
        arrangeLevels(rules);
    const bool isWatching = lineup().humanCount() == 0;
    const auto level = lineup()[opponent(lineup().first)].level;
    m_twoPlayers->setChecked(lineup().humanCount() == 2);
    for (const auto& [each, action] : m_levels)
        action->setChecked(!isWatching && each == level);
    players().tempo().pace = isWatching ? 600ms : 250ms;
}

} // namespace noughts
