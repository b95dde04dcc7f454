#include "app/desktop/ProgressController.h"

#include "app/desktop/HistoryModel.h"
#include "app/wording/GameWords.h"
#include "app/wording/ReviewWords.h"
#include "app/wording/Sentences.h"
#include "engine/search/Level.h"

namespace noughts {

ProgressController::ProgressController(HistoryDialog& dialog, Store& store, People& people,
                                       std::uint64_t seed, const Clock& clock)
    : QObject(&dialog),
      m_store(store),
      m_people(people),
      m_page(dialog.progress()),
      m_tracker(store, seed, clock)
{
    connect(&m_page, &ProgressPage::shown, this, &ProgressController::list);
    connect(&m_page, &ProgressPage::subjectChosen, this, &ProgressController::choose);
    connect(&m_tracker, &ProgressTracker::loaded, this, &ProgressController::showRating);
    connect(&m_tracker, &ProgressTracker::loaded, this, &ProgressController::showMistakes);
    connect(&m_tracker, &ProgressTracker::changed, this, &ProgressController::showMistakes);
    connect(&dialog, &QDialog::finished, &m_tracker, &ProgressTracker::stop);
}

void ProgressController::list()
{
    whenReady(m_store.query(&history::careers), this, [this](const auto& careers) {
        m_careers = careers.value;
        QStringList subjects;
        for (const history::Career& career : std::as_const(m_careers)) {
            const Lineup alone{m_people.named(*Participant::ofId(career.person))};
            subjects << HistoryModel::nameOf(alone, Mark::X, {career.rules}) + " · " +
                            GameWords::board(career.rules);
        }
        m_page.setSubjects(subjects);
        if (!m_careers.isEmpty() && m_page.isVisible())
            choose(0);
    });
}

void ProgressController::choose(int index)
{
    m_chosen = m_careers.at(index);
    m_tracker.load(m_chosen.person, m_chosen.rules);
}

void ProgressController::showRating()
{
    constexpr int recent = 10;
    constexpr int mostDrawn = 200;
    const Rules& rules = m_chosen.rules;
    Rating rating;
    QList<double> ratings{rating.value};
    for (const auto& [opponent, points] : std::as_const(m_chosen.results)) {
        rating = rating.after(ratingOf(opponent, rules), points);
        ratings << rating.value;
    }
    const QString method =
        tr("It comes from counted rounds against the computer, played without the coach.");
    const Rating& puzzles = m_tracker.puzzleRating();
    const QString ofPuzzles =
        puzzles.results > 0 ? tr("Your puzzle rating is %1.").arg(puzzles.value) : QString();
    if (rating.results == 0) {
        m_page.setRating(tr("No rating yet"), sentences({method, ofPuzzles}), {});
        return;
    }
    const int rounds = std::min(recent, rating.results);
    const int change = qRound(rating.value) - qRound(ratings[rating.results - rounds]);
    const QString trend = change >= 0 ? tr("Up %1 over the last %n round(s).", nullptr, rounds)
                                      : tr("Down %1 over the last %n round(s).", nullptr, rounds);
    const Level peer = std::ranges::min(ladderFor(rules), {}, [&](Level level) {
        return std::abs(ratingOf(level, rules) - rating.value);
    });
    m_page.setRating(tr("Rating %1").arg(qRound(rating.value)),
                     sentences({trend.arg(std::abs(change)),
                                tr("The nearest level is %1.").arg(GameWords::level(peer, {rules})),
                                method, ofPuzzles}),
                     ratings.last(std::min<qsizetype>(mostDrawn, ratings.size())));
}

void ProgressController::showMistakes()
{
    std::map<ReviewedMove::Fault, int> counts;
    for (const ProgressTracker::Mistake& mistake : m_tracker.mistakes())
        ++counts[mistake.fault];
    std::vector<std::pair<ReviewedMove::Fault, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& kind) { return kind.second; });
    QList<QStringList> rows;
    for (const auto& [fault, count] : ranked)
        rows.append({ReviewWords::fault(fault, m_chosen.rules), QLocale().toString(count)});
    m_page.setMistakes(
        m_tracker.isReviewing()
            ? tr("Looking through your latest rounds…")
            : tr("From the lessons of your last %n round(s). Puzzles bring them back.", nullptr,
                 m_tracker.roundsReviewed()),
        rows);
}

} // namespace noughts
