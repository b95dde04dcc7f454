#include "app/play/Series.h"

namespace noughts {

using Standing = Round::Standing;

Series::Series(Store& store, PlayerFactory& players, Keeping keeping, Clock now)
    : m_store(store),
      m_players(players),
      m_keeping(keeping),
      m_table(keeping == Keeping::Resumable ? Table::Timing::FromFirstStep : Table::Timing::AtOnce,
              std::move(now))
{
    connect(&m_table, &Table::acted, this, &Series::noteAction);
    connect(&m_table, &Table::changed, this, &Series::followTable);
    connect(&m_table, &Table::clockSwitched, this, &Series::followTable);
    connect(&m_table.clock(), &RunningClock::ticked, this, &Series::noteTime);
    connect(&store, &Store::replaced, this, &Series::save);
    connect(&store, &Store::outdated, this, &Series::refreshScore);
}

Series::~Series()
{
    noteTime();
}

void Series::noteTime()
{
    if (m_table.clock().runsFor() == Mark::None)
        return;
    m_round.contest.clock = m_table.clock().read();
    save();
}

std::optional<Score> Series::score() const
{
    if (!m_earlierScore)
        return std::nullopt;
    return *m_earlierScore + m_round.pointsIn(m_round.pairing());
}

void Series::resume(Round round)
{
    const Round before = std::exchange(m_round, std::move(round));
    if ((m_round.givenMoves == 0 && m_round.contest.game.setup().isEmpty()) ||
        m_round.contest.opening.rule() != OpeningRule::None ||
        m_round.contest.game.rules() != before.contest.game.rules())
        m_openingRule = m_round.contest.opening.rule();
    carryScoreOver(before);
    if (before.id != m_round.id && before.id != m_reservedRound)
        m_store.release(before.id);
    // An answer takes longer with each round that a failing store has not taken.
    if (m_earlierScore && m_store.isFailing())
        m_askedScore.cancel();
    else
        refreshScore();
    m_table.begin(m_round.contest, m_players.seat(m_round.players));
}

void Series::preview(Round round)
{
    m_saved = round;
    resume(std::move(round));
}

void Series::start(Contest contest, Lineup players)
{
    Round round = Round::from(std::move(contest), std::move(players));
    m_begunRound = round.id;
    resume(std::move(round));
}

void Series::nextRound(Contest beginning)
{
    const bool takesTurns =
        m_round.players.humanCount() == 2 ? m_turns.betweenPeople : m_turns.withComputer;
    const bool swaps = takesTurns && m_round.contest.game.length() > 0;
    const Lineup players = m_round.startingPlayers();
    start(std::move(beginning), swaps ? players.swapped() : players);
}

void Series::changePlayers(Lineup players)
{
    if (m_round.ending().isOver()) {
        start(Contest(terms()), std::move(players));
        return;
    }
    Contest contest = m_round.played();
    contest.clock = m_table.clock().read();
    const bool isTakenOver = m_round.hasPersonMoved();
    if (!isTakenOver) {
        while (contest.game.cursor() > m_round.givenMoves)
            contest.undo();
        contest.clock = {contest.clock.control};
    }
    Round next = Round::from(std::move(contest), std::move(players));
    // A computer's first move alone is not worth a line in History.
    if (isTakenOver || m_round.contest.game.length() <= next.contest.game.length() + 1) {
        next.id = m_round.id;
        next.started = m_round.started;
    }
    next.hasHints = m_round.hasHints && !next.contest.game.isEmpty();
    m_begunRound = next.id;
    resume(std::move(next));
}

void Series::rename(const Participant& player, const QString& name)
{
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (Participant& seated = m_round.players[mark]; seated.id() == player.id()) {
            seated.name = name;
            seated.alias.clear();
        }
    }
    // A new name alone does not store a round that is only previewed.
    if (m_round.contest.game.isEmpty() && m_saved.id == m_round.id)
        m_saved.players = m_round.players;
    publish();
}

void Series::noteHelp(const QUuid& round)
{
    if (round != m_round.id) {
        m_studiedRounds << round;
        m_store.submit({change::NoteHelp{round}});
    } else if (m_round.ending().isOver()) {
        m_studiedRounds << round;
    } else if (m_round.canBeHelped() && !std::exchange(m_round.hasHints, true)) {
        publish();
    }
}

void Series::reserve(const QUuid& round)
{
    const QUuid before = std::exchange(m_reservedRound, round);
    if (!before.isNull() && before != round && before != m_round.id)
        m_store.release(before);
}

void Series::revertTo(Round round)
{
    const Round replacement = m_round;
    const bool isSame = replacement.id == round.id;
    round.hasHints = round.hasHints || (isSame && replacement.hasHints) ||
                     (round.canBeHelped() && m_studiedRounds.contains(round.id));
    m_reservedRound = QUuid();
    resume(std::move(round));
    if (!isSame && replacement.id == m_begunRound && !replacement.ending().isOver())
        m_store.submit({change::RemoveRounds{{replacement.id}}});
}

void Series::resetScore()
{
    m_reset = {QUuid::createUuid(), m_round.pairing()};
    m_store.submit({change::ResetScore{m_reset->reset, m_reset->pairing, m_round.id}});
    if (m_round.pointsIn(m_reset->pairing) != Score{}) {
        m_round.standing = Standing::Cleared;
        m_round.reset = m_reset->reset;
    }
    m_earlierScore = Score{};
    m_earlierStreak = {};
    refreshScore();
    publish();
}

void Series::undoReset()
{
    const change::UndoReset undo = *std::exchange(m_reset, std::nullopt);
    m_store.submit({undo});
    if (m_round.reset == undo.reset) {
        m_round.standing = Standing::Scored;
        m_round.reset = QUuid();
    }
    m_earlierScore.reset();
    refreshScore();
    publish();
}

void Series::refreshScore()
{
    m_askedScore.cancel();
    m_askedScore = m_store.askScore(m_round.pairing(), m_round.id);
    whenReady(m_askedScore, this,
              [this, x = m_round.players.x.id()](const Store::ScoreAndStreak& stored) {
                  m_earlierScore =
                      x == m_round.players.x.id() ? stored.score : stored.score.swapped();
                  m_earlierStreak = stored.streak.value_or(m_earlierStreak);
                  emit changed();
              });
}

/// Within a pairing the score stays on show, while the store is asked what other windows have
/// added.
void Series::carryScoreOver(const Round& before)
{
    const Pairing pairing = m_round.pairing();
    if (!m_earlierScore || !before.pairing().matches(pairing)) {
        m_earlierScore.reset();
        m_earlierStreak = {};
        return;
    }
    if (before.players.x.id() != pairing.x)
        m_earlierScore = m_earlierScore->swapped();
    if (before.id == m_round.id)
        return;
    m_earlierScore = *m_earlierScore + before.pointsIn(pairing) + m_round.pointsIn(pairing) * -1;
    // Going back to a finished round, the streak before it is known only to the store.
    m_earlierStreak = m_round.ending().isOver() ? Streak{} : m_earlierStreak.after(before);
}

/// After an undo this is a new line of play, whose result is its own.
void Series::noteAction()
{
    // An empty board may have stood for days.
    if (m_round.contest.game.length() == 0)
        m_round.started = QDateTime::currentDateTimeUtc();
    m_round.givenMoves = std::min(m_round.givenMoves, m_round.contest.game.cursor());
    m_round.hasHints = m_round.hasHints ||
                       (m_round.players.humanCount() > 0 && m_studiedRounds.contains(m_round.id));
    m_round.reset = QUuid();
    if (m_round.standing == Standing::Cleared)
        m_round.standing = Standing::Scored;
    else if (m_round.standing == Standing::Imported)
        m_round.standing = Standing::Practice;
}

void Series::followTable()
{
    if (m_earlierScore &&
        m_round.contest.opening.isSwapped() != m_table.contest().opening.isSwapped())
        m_earlierScore = m_earlierScore->swapped();
    m_round.follow(m_table.contest());
    publish();
}

void Series::save()
{
    m_saved = m_round;
    if (m_keeping == Keeping::Resumable)
        m_store.saveAsLast(m_round);
    else
        m_store.save(m_round);
    m_store.hold(m_round.id);
}

void Series::publish()
{
    if (m_round != m_saved)
        save();
    emit changed();
}

} // namespace noughts
