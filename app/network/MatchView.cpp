#include "app/network/MatchView.h"

#include "app/network/BoardJson.h"
#include "app/network/MatchWords.h"
#include "app/network/Messages.h"
#include "app/wording/GameWords.h"
#include "app/wording/OpeningWords.h"
#include "engine/records/TermsText.h"
#include "ui/words/Naming.h"

#include <QJsonArray>

namespace noughts::protocol {
namespace {

/// The moves that are not made on a cell.
QJsonArray allowedSteps(const Contest& contest)
{
    QJsonArray steps;
    for (const Step::Kind choice : contest.opening.choices())
        steps << QString::fromStdString(stepText({choice}));
    if (const Step pass{.cell = passMove}; !contest.check(pass))
        steps << QString::fromStdString(stepText(pass));
    return steps;
}

QJsonArray allowedRequests(const MatchState& state)
{
    using enum MatchAction;
    QJsonArray requests;
    for (const MatchAction action : {Undo, Draw, Resign, Rematch}) {
        if (!(state.isAskedBy(Seat::Guest) && needsConsent(action)) &&
            std::holds_alternative<MatchState>(apply(state, Seat::Guest, action)))
            requests << actionName(action);
    }
    if (state.isAskedBy(Seat::Host))
        requests << actionName(Decline);
    return requests;
}

void addAllowances(const MatchState& state, QJsonObject& view)
{
    QJsonArray requests = allowedRequests(state);
    if (!state.contest.ending().isOver() && state.contest.actor() == state.guestMark) {
        requests << actionName(MatchAction::Move);
        view["steps"] = allowedSteps(state.contest);
        view["refused"] = refusedCells(state.contest);
        view["sends"] = destinations(state.contest.board());
    }
    view["allowed"] = requests;
}

/// The guest is "you" to themselves, whatever their name.
Round roundFrom(const MatchState& state, const Viewpoint& viewpoint)
{
    const auto named = [](const QString& name, const QString& otherwise) {
        return Participant{.name = name.isEmpty() ? otherwise : name, .isRemote = true};
    };
    Round round{state.contest};
    round.players =
        viewpoint.isGuest
            ? Lineup::seating({}, state.guestMark, named(state.hostName, {}))
            : Lineup::seating(named(state.hostName, MatchWords::host()), state.markOf(Seat::Host),
                              named(viewpoint.guestName.value_or(""), MatchWords::guest()));
    return round;
}

Score scoreShown(const MatchState& state)
{
    return state.isPractice ? Score{} : state.score();
}

QJsonArray playersView(const MatchState& state, const Lineup& players, const Viewpoint& viewpoint)
{
    const Score score = scoreShown(state);
    QJsonArray cards;
    for (const Mark mark : {players.first, opponent(players.first)}) {
        const QString given = mark == state.guestMark ? viewpoint.guestName.value_or("") : "";
        cards << QJsonObject{
            {"mark", markName(mark)},
            {"name", given.isEmpty() ? GameWords::plainName(players, mark) : given},
            {"wins", score.winsOf(mark)}};
    }
    return cards;
}

QString questionIn(const MatchState& state, const Round& round)
{
    if (!state.question)
        return {};
    const Mark asker = state.markOf(state.question->by);
    return round.players[asker].isHuman()
               ? MatchWords::waitingFor(GameWords::name(round, opponent(asker)))
               : MatchWords::question(state.question->action, GameWords::name(round, asker));
}

QString outcomeIn(const MatchState& state, const Round& round,
                  const std::optional<RequestOutcome>& outcome)
{
    if (!outcome)
        return {};
    const Mark asked = opponent(state.markOf(outcome->question.by));
    const bool isOwnAnswer =
        outcome->kind == RequestOutcome::Kind::Declined && round.players[asked].isHuman();
    return isOwnAnswer ? QString() : MatchWords::outcome(*outcome, GameWords::name(round, asked));
}

QJsonObject wordsView(const MatchState& state, const Round& round, const Viewpoint& viewpoint)
{
    const bool hasBegun = viewpoint.guestName.has_value();
    const Board& board = state.contest.board();
    QStringList remarks{GameWords::reason(state.contest.ending(), board),
                        GameWords::remark(state.contest),
                        state.isPractice ? GameWords::practice() : QString()};
    if (board.followsPass() && !board.isOver())
        remarks.prepend(GameWords::lastMove(board));
    remarks.removeAll(QString());
    return {{"headline", hasBegun ? GameWords::status(round) : MatchWords::waitingForGuest()},
            {"terms", GameWords::terms(state.contest.terms())},
            {"rule", GameWords::ruleOf(board.rules())},
            {"last", GameWords::lastMove(board)},
            {"remark", remarks.join(" · ")},
            {"guide", hasBegun ? OpeningWords::guide(round) : QString()},
            {"question", questionIn(state, round)},
            {"news", outcomeIn(state, round, viewpoint.outcome)},
            {"draws", MatchWords::draws(scoreShown(state).draws)},
            {"low_time", GameWords::lowTime(state.guestMark, board.rules())},
            {"absence", viewpoint.isGuestAway
                            ? MatchWords::lostConnection(GameWords::name(round, state.guestMark))
                            : QString()}};
}

} // namespace

QJsonObject viewOf(const MatchState& state, const Viewpoint& viewpoint)
{
    const Round round = roundFrom(state, viewpoint);
    const Ending ending = state.contest.ending();
    const bool hasBegun = viewpoint.guestName.has_value();
    const Rules& rules = state.contest.game.rules();
    QJsonObject view{
        {"board", boardJson(state.contest)},
        {"stones", Naming::hasStones(rules)},
        {"sides", QJsonObject{{"x", GameWords::mark(Mark::X, rules)},
                              {"o", GameWords::mark(Mark::O, rules)}}},
        {"labels", MatchWords::choices(rules)},
        {"offers", ending.isOver() ? QJsonArray() : cellList(state.contest.opening.offers())},
        {"result", QString::fromUtf8(resultName(ending.result))},
        {"reason", QString::fromUtf8(reasonName(ending.reason))},
        {"actor", markName(hasBegun && !ending.isOver() ? state.contest.actor() : Mark::None)},
        {"players", playersView(state, round.players, viewpoint)},
        {"draws", scoreShown(state).draws},
        {"clock_runs_for", markName(viewpoint.clockRunsFor)},
        {"low_time", static_cast<qint64>(state.contest.clock.control.lowTime().count())},
        {"allowed", QJsonArray()},
        {"steps", QJsonArray()},
        {"refused", QJsonObject()},
        {"sends", QJsonArray()},
        {"words", wordsView(state, round, viewpoint)}};
    if (viewpoint.isGuest)
        addAllowances(state, view);
    return view;
}

} // namespace noughts::protocol
