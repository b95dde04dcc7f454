#include "app/desktop/OpponentController.h"

#include "app/wording/GameWords.h"

namespace noughts {
namespace {

using namespace std::chrono_literals;

constexpr auto thinkingTimeKey = "play/thinkingTime";

QString nameKey(const Participant& player)
{
    return "names/" + player.id();
}

} // namespace

OpponentController::OpponentController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent)
{
    // One processor is left for the window.
    session().tempo().limits.threads = std::clamp(QThread::idealThreadCount() - 1, 1, 4);
    QMenu& menu = window().opponentMenu();
    addOpponents();
    menu.addSeparator();
    addSides();
    menu.addSeparator();
    addWatching();
    addThinkingTimes();
    connect(&window().scoreboard(), &Scoreboard::renamed, this, &OpponentController::rename);
    connect(&session(), &Session::changed, this, &OpponentController::showChoices);
}

Lineup OpponentController::named(Lineup players) const
{
    for (const Mark mark : {Mark::X, Mark::O})
        players[mark].name = settings().value(nameKey(players[mark])).toString();
    return players;
}

void OpponentController::addOpponents()
{
    QActionGroup& group = newGroup();
    const auto add = [&](const QString& text, const Participant& rival) {
        addTracked(
            window().opponentMenu(), group, text, [this, rival] { playAgainst(rival, ownSide()); },
            [this, rival] {
                const Lineup& players = session().players();
                return players.humanCount() > 0 &&
                       players[opponent(ownSide())].level == rival.level;
            });
    };
    add(tr("&Another Person"), {});
    for (const Level level : allLevels)
        add(GameWords::level(level), {level});
}

void OpponentController::addSides()
{
    QActionGroup& group = newGroup();
    for (const auto& [text, mark] :
         {std::pair{tr("Play as &X (First)"), Mark::X}, {tr("Play as &O (Second)"), Mark::O}}) {
        addTracked(
            window().opponentMenu(), group, text, [this, side = mark] { playAs(side); },
            [this, side = mark] {
                return session().players().humanCount() > 0 && ownSide() == side;
            });
    }
    addSwitch(window().opponentMenu(), tr("&Swap Sides Each Round"), "play/swapSides", false,
              [this](bool swaps) { session().setSwapsEachRound(swaps); });
}

void OpponentController::addWatching()
{
    QMenu* watching = window().opponentMenu().addMenu(tr("&Watch Two Computers"));
    for (const auto& [text, mark] :
         {std::pair{tr("&X Is Played By"), Mark::X}, {tr("&O Is Played By"), Mark::O}}) {
        QActionGroup& group = newGroup();
        QMenu* levels = watching->addMenu(text);
        for (const Level level : allLevels) {
            addTracked(
                *levels, group, GameWords::level(level),
                [this, side = mark, level] { watch(side, level); },
                [this, side = mark, level] {
                    return session().players().humanCount() == 0 &&
                           session().players()[side].level == level;
                });
        }
    }
}

void OpponentController::addThinkingTimes()
{
    auto& time = session().tempo().limits.time;
    if (const int stored = settings().value(thinkingTimeKey).toInt(); stored > 0)
        time = std::chrono::milliseconds(stored);

    QMenu* times = window().opponentMenu().addMenu(tr("&Thinking Time"));
    times
        ->addAction(
            tr("For %1 and %2").arg(GameWords::level(Level::Best), GameWords::level(Level::Mcts)))
        ->setEnabled(false);
    QActionGroup& group = newGroup();
    for (const std::chrono::milliseconds choice :
         {200ms, 500ms, 1000ms, 3000ms, 10'000ms, 30'000ms}) {
        addTracked(
            *times, group, tr("%L1 s").arg(std::chrono::duration<double>(choice).count()),
            [this, &time, choice] {
                time = choice;
                settings().setValue(thinkingTimeKey, static_cast<int>(choice.count()));
            },
            [&time, choice] { return time == choice; });
    }
}

void OpponentController::addTracked(QMenu& menu, QActionGroup& group, const QString& text,
                                    std::function<void()> choose, std::function<bool()> isChosen)
{
    m_choices.emplace_back(addChoice(menu, group, text, std::move(choose)), std::move(isChosen));
}

QActionGroup& OpponentController::newGroup()
{
    return *new QActionGroup(this);
}

Mark OpponentController::ownSide() const
{
    const Participant& o = session().players().o;
    return o.isHuman() && !o.isSecond ? Mark::O : Mark::X;
}

void OpponentController::playAgainst(const Participant& rival, Mark side)
{
    const Lineup players = named(Lineup::of({}, rival));
    session().setPlayers(side == Mark::X ? players : players.swapped());
}

void OpponentController::playAs(Mark side)
{
    if (session().players().humanCount() == 0)
        playAgainst({session().players()[opponent(side)].level}, side);
    else if (side != ownSide())
        session().setPlayers(session().players().swapped());
}

void OpponentController::watch(Mark mark, Level level)
{
    const Lineup& now = session().players();
    const Level other = now[opponent(mark)].level.value_or(now[mark].level.value_or(level));
    session().setPlayers(
        named(mark == Mark::X ? Lineup::of({level}, {other}) : Lineup::of({other}, {level})));
}

void OpponentController::rename(Mark mark, const QString& name)
{
    const QString own =
        name == GameWords::defaultName(session().players(), mark) ? QString() : name;
    settings().setValue(nameKey(session().players()[mark]), own);
    session().rename(mark, own);
}

void OpponentController::showChoices()
{
    const bool isWatching = session().players().humanCount() == 0;
    for (const auto& [action, isChosen] : m_choices)
        action->setChecked(isChosen());
    session().tempo().pace = isWatching ? 600ms : 250ms;
}

} // namespace noughts
