#include "app/desktop/ProgressController.h"

#include "app/activities/TableScene.h"
#include "app/desktop/OfferPeople.h"
#include "app/desktop/OpenSheet.h"
#include "app/storage/ProgressQueries.h"
#include "app/wording/GameWords.h"
#include "app/wording/ReviewWords.h"
#include "app/wording/Sentences.h"
#include "engine/coach/PuzzleBook.h"
#include "engine/records/GameText.h"
#include "ui/words/GameChoice.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

/// Those with a path, then the one on the board, then a few others that were played.
std::vector<Rules> gamesToShow(const Rules& current, const std::vector<Rules>& played)
{
    constexpr std::size_t most = 12;
    std::vector<Rules> all = puzzleBook::games();
    const auto add = [&](const Rules& rules) {
        if (all.size() < most && std::ranges::count(all, rules) == 0)
            all.push_back(rules);
    };
    add(current);
    std::ranges::for_each(played, add);
    return all;
}

} // namespace

void ProgressController::install(MainWindow& window, Activities& activities, Store& store,
                                 People& people, PuzzleController& puzzles, const Launch& launch)
{
    connect(window.commands().progress, &QAction::triggered, &puzzles,
            [&, seed = launch.seed, clock = launch.clock] {
                auto* sheet = new ProgressSheet;
                auto* controller =
                    new ProgressController(*sheet, activities, store, people, puzzles, seed, clock);
                connect(sheet, &QObject::destroyed, controller,
                        [controller] { delete controller; });
                openSheet(window, activities, sheet, tr("Back to Progress"));
            });
}

ProgressController::ProgressController(ProgressSheet& sheet, Activities& activities, Store& store,
                                       People& people, PuzzleController& puzzles,
                                       std::uint64_t seed, const Clock& clock)
    : QObject(&puzzles),
      m_sheet(sheet),
      m_activities(activities),
      m_store(store),
      m_people(people),
      m_puzzles(puzzles),
      m_tracker(store, seed, clock),
      m_person(people.user()),
      m_rules(activities.top().copy().record.game.rules())
{
    offerPeople(sheet.people(), people, m_person, [this](const Participant& person) {
        m_person = person;
        loadPerson();
    });
    connect(&sheet.games(), &GameShelf::chosen, this, [this](const Rules& rules) {
        m_rules = rules;
        showStars();
        loadGame();
    });
    connect(&m_tracker, &ProgressTracker::loaded, this, &ProgressController::showMistakes);
    connect(&m_tracker, &ProgressTracker::changed, this, &ProgressController::showMistakes);
    for (const Rules& rules : gamesToShow(m_rules, {}))
        m_games.push_back({rules});
    showStars();
    showPuzzles({});
    loadPerson();
}

void ProgressController::loadPerson()
{
    constexpr int roundsShown = 12;
    m_personAsked = std::make_unique<QObject>();
    const QString person = m_person.id();
    const auto readStars = [person, current = m_rules](const Database& store) {
        std::vector<GameStars> all;
        for (const Rules& rules : gamesToShow(current, progress::rulesPlayed(store, person)))
            all.push_back({rules, stars::of(store, person, rules)});
        return all;
    };
    const auto readRounds = [person](const Database& store) {
        return progress::latestRounds(store, person, roundsShown);
    };
    whenReady(m_store.query(readStars), m_personAsked.get(), [this](const auto& games) {
        if (!games.problem.isEmpty()) {
            emit m_activities.noticed(games.problem);
            return;
        }
        m_games = games.value;
        showStars();
    });
    whenReady(m_store.query(readRounds), m_personAsked.get(),
              [this](const auto& rounds) { showRounds(rounds.value); });
    whenReady(m_store.askPuzzleStars(person), m_personAsked.get(),
              [this](const PuzzleStars& stars) { showPuzzles(stars); });
    loadGame();
}

void ProgressController::loadGame()
{
    struct Ratings {
        std::vector<double> ofRounds;
        Rating ofPuzzles;
    };
    m_gameAsked = std::make_unique<QObject>();
    const auto read = [person = m_person.id(), rules = m_rules](const Database& store) {
        const QString name = QString::fromStdString(rulesText(rules));
        return Ratings{ratingsOver(progress::ratedRounds(store, person, rules)),
                       coachTables::puzzleRecord(store, person, name).rating};
    };
    whenReady(m_store.query(read), m_gameAsked.get(), [this](const auto& ratings) {
        showRating(ratings.value.ofRounds, ratings.value.ofPuzzles);
    });
    m_sheet.setMistakes({}, {});
    m_tracker.load(m_person.id(), m_rules);
}

void ProgressController::showStars()
{
    QList<GameShelf::Entry> games;
    QList<PictureCard*> opponents;
    for (GameStars& game : m_games) {
        int earned = 0;
        const std::vector<Level> ladder = ladderFor(game.rules);
        for (const Level level : ladder) {
            earned += game.stars[level];
            if (game.rules == m_rules)
                opponents << cardOf(level, game.stars[level]);
        }
        games.append({game.rules, tr("%1 of %2 stars").arg(earned).arg(mostStars * ladder.size())});
    }
    m_sheet.games().display(games, m_rules);
    m_sheet.setOpponents(tr("Each win earns a star, and against %1 so does a draw. Choose an "
                            "opponent to play.")
                             .arg(GameWords::level(Level::Best, {m_rules})),
                         opponents);
}

PictureCard* ProgressController::cardOf(Level level, int stars)
{
    auto* card = new PictureCard(GameWords::level(level, {m_rules}));
    if (Naming::hasFaces({m_rules}))
        card->setFace({level, stars == mostStars ? Mood::Impressed : Mood::Calm});
    else
        card->setCaption(tr("Rating %1").arg(ratingOf(level, m_rules)));
    card->setStars(stars);
    connect(card, &PictureCard::clicked, this, [this, level] { playAgainst(level); });
    return card;
}

void ProgressController::playAgainst(Level level)
{
    m_activities.play().begin(
        {m_rules, OpeningRule::None, m_activities.play().series().terms().clock},
        m_people.named(Lineup{m_person, {level}}), 0);
    m_activities.returnToPlay();
}

void ProgressController::showRounds(const QList<Round>& rounds)
{
    QList<PictureCard*> cards;
    for (const Round& round : rounds) {
        const Mark side = round.players.x.id() == m_person.id() ? Mark::X : Mark::O;
        const Mark winner = winnerOf(round.result());
        const QString decided = winner == side ? tr("A win") : tr("A loss");
        auto* card = new PictureCard(winner == Mark::None ? tr("A draw") : decided);
        card->setBoard(round.contest.board());
        card->setCaption(tr("against %1")
                             .arg(GameWords::name(m_people.named(round.players), opponent(side),
                                                  round.contest.terms())));
        card->setAccessibleName(card->text() + ", " + GameWords::board(round.contest.game.rules()));
        connect(card, &PictureCard::clicked, this,
                [this, round] { m_activities.open(tr("From History"), copyOf(round), round.id); });
        cards << card;
    }
    m_sheet.setRounds(cards);
}

void ProgressController::showPuzzles(const PuzzleStars& stars)
{
    QList<PictureCard*> cards;
    const auto add = [&](const QString& title, const QString& caption, const Rules& rules, int done,
                         int total) {
        auto* card = new PictureCard(title, Qt::Horizontal);
        card->setCaption(caption);
        card->setPicture(
            [done, total](QPainter& painter, const QRectF& square, const QPalette& palette) {
                ProgressSheet::paintRing(painter, square, done, total, palette);
            });
        connect(card, &PictureCard::clicked, this,
                [this, rules] { m_puzzles.open(rules, m_person); });
        cards << card;
    };
    for (const Rules& rules : puzzleBook::games()) {
        const QList<int> path = stars.ofPath(rules);
        const auto solved = static_cast<int>(path.size() - path.count(0));
        add(GameChoice::of(rules).name,
            tr("%1 of %2 stars")
                .arg(std::accumulate(path.begin(), path.end(), 0))
                .arg(mostStars * path.size()),
            rules, solved, puzzleBook::pathLength);
        cards.last()->setAccessibleName(
            tr("%1: %2 of %3 solved").arg(cards.last()->text()).arg(solved).arg(path.size()));
    }
    const auto days = static_cast<int>(stars.days().size());
    add(tr("Daily puzzles"), PuzzleController::runOfDays(stars, m_puzzles.today()), m_rules, days,
        std::max(1, days));
    cards.last()->setAccessibleName(tr("Daily puzzles: %1 solved").arg(days));
    m_sheet.setPuzzles(cards);
}

void ProgressController::showRating(const std::vector<double>& ratings, const Rating& puzzles)
{
    constexpr int recent = 10;
    constexpr int mostDrawn = 200;
    const QString game = GameChoice::of(m_rules).name;
    const QString method =
        tr("It comes from counted rounds against the computer, played without the coach.");
    const QString ofPuzzles =
        puzzles.results > 0 ? tr("Your puzzle rating is %1.").arg(puzzles.value) : QString();
    if (ratings.size() < 2) {
        m_sheet.setRating(tr("%1: no rating yet").arg(game), sentences({method, ofPuzzles}), {});
        return;
    }
    const int rounds = std::min(recent, static_cast<int>(ratings.size()) - 1);
    const int change = qRound(ratings.back()) - qRound(ratings.rbegin()[rounds]);
    const QString trend = change > 0 ? tr("Up %1 over the last %n round(s).", nullptr, rounds)
                                     : tr("Down %1 over the last %n round(s).", nullptr, rounds);
    const Level peer = std::ranges::min(ladderFor(m_rules), {}, [&](Level level) {
        return std::abs(ratingOf(level, m_rules) - ratings.back());
    });
    m_sheet.setRating(
        tr("%1: rating %2").arg(game).arg(qRound(ratings.back())),
        sentences({change == 0 ? QString() : trend.arg(std::abs(change)),
                   tr("The nearest level is %1.").arg(GameWords::level(peer, {m_rules})), method,
                   ofPuzzles}),
        {ratings.end() - std::min<std::ptrdiff_t>(mostDrawn, std::ssize(ratings)), ratings.end()});
}

void ProgressController::showMistakes()
{
    std::map<ReviewedMove::Fault, int> counts;
    for (const ProgressTracker::Mistake& mistake : m_tracker.mistakes())
        ++counts[mistake.fault];
    std::vector<std::pair<ReviewedMove::Fault, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& kind) { return kind.second; });
    QStringList lines;
    for (const auto& [fault, count] : ranked)
        lines << QString("%1 × %2").arg(count).arg(ReviewWords::fault(fault, m_rules));
    QString caption;
    if (m_tracker.isReviewing())
        caption = tr("Looking through your latest rounds…");
    else if (!lines.isEmpty())
        caption = tr("From the lessons of your last %n round(s). Puzzles bring them back.", nullptr,
                     m_tracker.roundsReviewed());
    m_sheet.setMistakes(caption, lines);
}

} // namespace noughts
