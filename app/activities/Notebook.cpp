#include "app/activities/Notebook.h"

#include "app/storage/HistoryQueries.h"
#include "app/storage/StateTable.h"
#include "engine/records/GameText.h"

#include <QCryptographicHash>

namespace noughts {
namespace {

constexpr auto streakKey = "puzzle streak";
constexpr int mostResults = 1'000'000;

/// By the moves, since a round can be taken back and finished in another way.
QString keyOf(const char* topic, const Game& game)
{
    const QByteArray digest = QCryptographicHash::hash(
        QByteArray::fromStdString(wholeGameText(game)), QCryptographicHash::Sha256);
    return QString("%1 %2").arg(topic, digest.left(12).toHex());
}

/// Never empty: "lessons 5:ignored-three 1:far-away".
QString lessonsText(const Review& review)
{
    QStringList words{"lessons"};
    for (const std::vector<int>& lessons : review.lessons) {
        for (const int ply : lessons)
            words << QString("%1:%2").arg(ply).arg(
                QString::fromUtf8(faultName(review.moves[ply].fault)));
    }
    return words.join(u' ');
}

/// From "VALUE RESULTS". Anything else gives a new player's.
Rating ratingFrom(const QString& text)
{
    constexpr int highest = 10'000;
    const int value = text.section(u' ', 0, 0).toInt();
    const int results = std::min(text.section(u' ', 1, 1).toInt(), mostResults);
    return value > 0 && value < highest && results > 0 ? Rating{static_cast<double>(value), results}
                                                       : Rating{};
}

} // namespace

void Notebook::open(const QString& person, const Rules& rules)
{
    constexpr int latestRounds = 20;
    struct Contents {
        QString rating;
        QString streak;
        QList<Page> pages;
    };
    close();
    m_slips.clear();
    m_roundsReviewed = 0;
    m_ratingKey =
        QString("puzzle rating %1 %2").arg(person, QString::fromStdString(rulesText(rules)));
    const auto read = [person, rules, ratingKey = m_ratingKey](const Database& store) {
        Contents contents{
            stateTable::find(store, ratingKey), stateTable::find(store, streakKey), {}};
        for (const Round& round : history::latestOf(store, person, rules, latestRounds)) {
            const Contest played = round.played();
            const Game& game = played.game;
            contents.pages.append({game, round.players.x.id() == person ? Mark::X : Mark::O,
                                   played.opening.marks(), round.givenMoves,
                                   stateTable::find(store, keyOf("lessons", game)),
                                   stateTable::find(store, keyOf("mended", game))});
        }
        return contents;
    };
    m_store.query(this, read,
                  [this, opening = m_opening](const Contents& contents, const QString& problem) {
                      if (opening != m_opening)
                          return;
                      m_wasRead = problem.isEmpty();
                      m_rating = ratingFrom(contents.rating);
                      m_streak = std::clamp(contents.streak.toInt(), 0, mostResults);
                      for (const Page& page : contents.pages)
                          take(page);
                      reviewNext();
                      emit opened();
                  });
}

void Notebook::close()
{
    ++m_opening;
    m_reviewer.cancel();
    m_unreviewed.clear();
}

void Notebook::take(const Page& page)
{
    if (page.lessons.isEmpty()) {
        m_unreviewed.append(page);
        return;
    }
    ++m_roundsReviewed;
    for (const QString& lesson : page.lessons.split(u' ').mid(1)) {
        const QString number = lesson.section(u':', 0, 0);
        bool isNumber = false;
        const int ply = number.toInt(&isNumber);
        const auto fault = faultNamed(lesson.section(u':', 1).toStdString());
        if (fault && isNumber && ply >= page.givenMoves && ply < page.game.length() &&
            page.game.moverAfter(ply) == page.side)
            m_slips.push_back({page.game, ply, *fault, page.mended.split(u' ').contains(number)});
    }
}

void Notebook::reviewNext()
{
    constexpr std::uint64_t nodes = 300'000;
    if (m_unreviewed.empty())
        return;
    m_reviewer.start(
        usualReviewTime, [this, next = m_unreviewed.first()](CoachWorker::Tools& tools) {
            const Review found = tools.budget.within(1, nodes, [&] {
                return review(next.game, tools.judge, tools.budget, {}, next.openingMarks);
            });
            tools.post([this, found] {
                Page page = m_unreviewed.takeFirst();
                page.lessons = lessonsText(found);
                noteReview(page.game, found);
                take(page);
                reviewNext();
                emit changed();
            });
        });
}

void Notebook::notePuzzle(std::optional<int> rating, bool isSolved)
{
    m_streak = isSolved ? m_streak + 1 : 0;
    if (rating) {
        m_rating = m_rating.after(*rating, isSolved ? 1 : 0);
        m_rating.value = std::round(m_rating.value);
    }
    if (!m_wasRead)
        return;
    m_store.setValue(streakKey, QString::number(m_streak));
    m_store.setValue(m_ratingKey, QString("%1 %2").arg(m_rating.value).arg(m_rating.results));
}

void Notebook::noteMended(const Game& game, int ply)
{
    QStringList mended;
    for (Slip& slip : m_slips) {
        if (!std::ranges::equal(slip.game.moves(), game.moves()))
            continue;
        slip.isMended = slip.isMended || slip.ply == ply;
        if (slip.isMended)
            mended << QString::number(slip.ply);
    }
    m_store.setValue(keyOf("mended", game), mended.join(u' '));
}

void Notebook::noteReview(const Game& game, const Review& review)
{
    m_store.setValue(keyOf("lessons", game), lessonsText(review));
}

} // namespace noughts
