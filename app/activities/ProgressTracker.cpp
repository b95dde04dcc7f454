#include "app/activities/ProgressTracker.h"

#include "app/storage/ProgressQueries.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

QList<StoredLesson> lessonsOf(const Review& review)
{
    QList<StoredLesson> all;
    for (const std::vector<int>& lessons : review.lessons) {
        for (const int ply : lessons)
            all.append({ply, QString::fromUtf8(faultName(review.moves[ply].fault))});
    }
    return all;
}

} // namespace

void ProgressTracker::load(const QString& person, const Rules& rules)
{
    constexpr int latestRounds = 20;
    struct Contents {
        PuzzleRecord puzzles;
        QList<PlayedRound> rounds;
    };
    stop();
    m_mistakes.clear();
    m_roundsReviewed = 0;
    m_person = person;
    m_rules = QString::fromStdString(rulesText(rules));
    const auto read = [person, rules, rulesName = m_rules](const Database& store) {
        Contents contents{coachTables::puzzleRecord(store, person, rulesName), {}};
        for (const Round& round : progress::latestRounds(store, person, latestRounds, rules)) {
            const Contest contest = round.played();
            const QString digest = coachTables::digestOf(contest.game);
            contents.rounds.append(
                {contest.game, round.players.x.id() == person ? Mark::X : Mark::O,
                 contest.opening.marks(), round.givenMoves, coachTables::lessons(store, digest),
                 coachTables::mended(store, digest, person)});
        }
        return contents;
    };
    const auto reading = m_store.query(read);
    m_reading = QFuture<void>(reading);
    whenReady(reading, this, [this](const Store::Reading<Contents>& contents) {
        m_puzzles = contents.value.puzzles;
        for (const PlayedRound& played : contents.value.rounds)
            addLessons(played);
        reviewNext();
        emit loaded();
    });
}

void ProgressTracker::stop()
{
    m_reading.cancel();
    m_reviewer.cancel();
    m_unreviewed.clear();
}

void ProgressTracker::addLessons(const PlayedRound& played)
{
    if (!played.lessons) {
        m_unreviewed.append(played);
        return;
    }
    ++m_roundsReviewed;
    for (const auto& [ply, name] : *played.lessons) {
        const auto fault = faultNamed(name.toStdString());
        if (fault && ply >= played.givenMoves && ply < played.game.length() &&
            played.game.moverAfter(ply) == played.side)
            m_mistakes.push_back({played.game, ply, *fault, played.mended.contains(ply)});
    }
}

void ProgressTracker::reviewNext()
{
    if (m_unreviewed.empty())
        return;
    const Limits limits = reviewLimits(m_unreviewed.first().game, ReviewDepth::Brief);
    const auto job = [next = m_unreviewed.first()](QPromise<Review>& promise,
                                                   CoachWorker::Tools& tools) {
        promise.addResult(review(next.game, tools.judge, tools.budget, {}, next.openingMarks));
    };
    whenReady(m_reviewer.startAfresh<Review>(limits, job), this, [this](const Review& found) {
        PlayedRound played = m_unreviewed.takeFirst();
        played.lessons = lessonsOf(found);
        noteReview(m_store, played.game, found);
        addLessons(played);
        reviewNext();
        emit changed();
    });
}

void ProgressTracker::notePuzzle(std::optional<int> rating, bool isSolved)
{
    m_puzzles = m_puzzles.after(rating, isSolved);
    m_store.submit({change::NotePuzzle{m_person, m_rules, rating, isSolved}});
}

void ProgressTracker::noteSolved(const Game& game, int ply)
{
    for (Mistake& mistake : m_mistakes) {
        if (mistake.ply == ply && std::ranges::equal(mistake.game.moves(), game.moves()))
            mistake.isSolved = true;
    }
    m_store.submit({change::NoteMended{coachTables::digestOf(game), ply, m_person}});
}

void ProgressTracker::noteReview(Store& store, const Game& game, const Review& review)
{
    store.submit({change::SetLessons{coachTables::digestOf(game), lessonsOf(review)}});
}

} // namespace noughts
