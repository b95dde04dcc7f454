#include "app/activities/Notebook.h"

#include "app/storage/HistoryQueries.h"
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

void Notebook::open(const QString& person, const Rules& rules)
{
    constexpr int latestRounds = 20;
    struct Contents {
        PuzzleRecord puzzles;
        QList<Page> pages;
    };
    close();
    m_slips.clear();
    m_roundsReviewed = 0;
    m_person = person;
    m_rules = QString::fromStdString(rulesText(rules));
    const auto read = [person, rules, rulesName = m_rules](const Database& store) {
        Contents contents{coachTables::puzzleRecord(store, person, rulesName), {}};
        for (const Round& round : history::latestOf(store, person, rules, latestRounds)) {
            const Contest played = round.played();
            const QString digest = coachTables::digestOf(played.game);
            contents.pages.append({played.game, round.players.x.id() == person ? Mark::X : Mark::O,
                                   played.opening.marks(), round.givenMoves,
                                   coachTables::lessons(store, digest),
                                   coachTables::mended(store, digest, person)});
        }
        return contents;
    };
    const auto reading = m_store.query(read);
    m_reading = QFuture<void>(reading);
    whenReady(reading, this, [this](const Store::Reading<Contents>& contents) {
        m_puzzles = contents.value.puzzles;
        for (const Page& page : contents.value.pages)
            take(page);
        reviewNext();
        emit opened();
    });
}

void Notebook::close()
{
    m_reading.cancel();
    m_reviewer.cancel();
    m_unreviewed.clear();
}

void Notebook::take(const Page& page)
{
    if (!page.lessons) {
        m_unreviewed.append(page);
        return;
    }
    ++m_roundsReviewed;
    for (const auto& [ply, name] : *page.lessons) {
        const auto fault = faultNamed(name.toStdString());
        if (fault && ply >= page.givenMoves && ply < page.game.length() &&
            page.game.moverAfter(ply) == page.side)
            m_slips.push_back({page.game, ply, *fault, page.mended.contains(ply)});
    }
}

void Notebook::reviewNext()
{
    if (m_unreviewed.empty())
        return;
    const Limits limits = reviewLimits(m_unreviewed.first().game, ReviewDepth::Brief);
    const auto job = [next = m_unreviewed.first()](QPromise<Review>& promise,
                                                   CoachWorker::Tools& tools) {
        promise.addResult(review(next.game, tools.judge, tools.budget, {}, next.openingMarks));
    };
    whenReady(m_reviewer.startAfresh<Review>(limits, job), this, [this](const Review& found) {
        Page page = m_unreviewed.takeFirst();
        page.lessons = lessonsOf(found);
        noteReview(m_store, page.game, found);
        take(page);
        reviewNext();
        emit changed();
    });
}

void Notebook::notePuzzle(std::optional<int> rating, bool isSolved)
{
    m_puzzles = m_puzzles.after(rating, isSolved);
    m_store.submit({change::NotePuzzle{m_person, m_rules, rating, isSolved}});
}

void Notebook::noteMended(const Game& game, int ply)
{
    for (Slip& slip : m_slips) {
        if (slip.ply == ply && std::ranges::equal(slip.game.moves(), game.moves()))
            slip.isMended = true;
    }
    m_store.submit({change::NoteMended{coachTables::digestOf(game), ply, m_person}});
}

void Notebook::noteReview(Store& store, const Game& game, const Review& review)
{
    store.submit({change::SetLessons{coachTables::digestOf(game), lessonsOf(review)}});
}

} // namespace noughts
