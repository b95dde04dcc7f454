#include "app/activities/PuzzleActivity.h"

#include "app/activities/CoachPointers.h"
#include "app/activities/TableScene.h"
#include "app/activities/ThemeActivity.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/ShapeWords.h"

namespace noughts {
namespace {

constexpr std::size_t longestLineShown = 25;
/// The job that makes a puzzle has time for this many tries.
constexpr int mostTries = 3;

struct Found {
    std::optional<Puzzle> puzzle;
    /// The search of a mistake ran to its end, and there is nothing to learn from it.
    bool isNoMistake = false;
};

/// A single try, since another would look at the same position.
Found puzzleFrom(const ProgressTracker::Mistake& mistake, CoachWorker::Tools& tools)
{
    return tools.budget.within(1.0 / mostTries, Budget::anyNodes, [&] {
        const auto puzzle = puzzleFromSlip(mistake.game, mistake.ply, tools.judge, tools.budget);
        return Found{puzzle, !puzzle && !tools.budget.isExhausted()};
    });
}

std::optional<Puzzle> puzzleLike(const PuzzleWish& wish, const Rules& rules,
                                 CoachWorker::Tools& tools)
{
    std::optional<Puzzle> found;
    for (int left = mostTries; left > 0 && !found; --left) {
        found = tools.budget.within(1.0 / left, Budget::anyNodes, [&] {
            return findPuzzle(rules, wish, tools.judge, tools.budget, tools.random);
        });
    }
    return found;
}

} // namespace

PuzzleActivity::PuzzleActivity(const Rules& rules, std::unique_ptr<ProgressTracker> tracker,
                               std::uint64_t seed, Clock clock)
    : m_coach(seed, clock), m_pause(std::move(clock)), m_tracker(std::move(tracker)), m_game(rules)
{
    connect(m_tracker.get(), &ProgressTracker::loaded, this, &PuzzleActivity::next);
    connect(m_tracker.get(), &ProgressTracker::changed, this, [this] {
        if (m_stage == Stage::NoneFound && m_theme == Puzzle::Theme::OwnMistake)
            next();
    });
}

Scene PuzzleActivity::scene()
{
    Scene scene = boardScene(m_game, headline(), {GameWords::rules(m_game.rules())});
    scene.subject = m_id;
    scene.offers = {Command::Back};
    scene.namesCells = !isSmall(m_game.rules()) || m_mistake || m_stage == Stage::Solution ||
                       m_stage == Stage::Missed;
    scene.task = task();
    if (m_stage == Stage::Solving)
        scene.ghost = m_game.board().toMove();
    if (m_stage == Stage::Missed) {
        const bool isLost = m_miss.refutation.winner == m_game.board().toMove();
        scene.pointer = pointerFor(m_miss.refutation, isLost ? longestLineShown : 1);
    } else if (m_stage == Stage::Solution && pliesPlayed() == 0) {
        scene.pointer = pointerFor(m_puzzle->solution, longestLineShown);
        scene.pointer.move = m_puzzle->solution.moves.front().move;
    } else if (m_stage == Stage::Solution) {
        scene.pointer = pointerFor(m_puzzle->solution.moves[pliesPlayed() - 1]);
    }
    return scene;
}

Activity::Handlers PuzzleActivity::handlers()
{
    Handlers all{{Command::Puzzles, nullptr}};
    if (m_stage != Stage::Making)
        all[Command::Puzzles] = [this] { next(); };
    const bool hasMoved = m_puzzle && pliesPlayed() > 0;
    if (m_stage != Stage::Solution) {
        if (hasMoved)
            all[Command::Undo] = [this] { takeBack(); };
        return all;
    }
    const auto stepping = [this](int by) {
        return [this, by] {
            m_game.seek(m_game.cursor() + by);
            emit changed();
        };
    };
    if (hasMoved)
        all[Command::Undo] = all[Command::StepBack] = stepping(-1);
    if (m_game.canRedo())
        all[Command::Redo] = all[Command::StepForward] = stepping(1);
    return all;
}

Activity::Permissions PuzzleActivity::permissions() const
{
    return {.studying = false, .advice = m_stage == Stage::Solving};
}

void PuzzleActivity::choose(Cell cell)
{
    const Board board = m_game.board();
    if (board.at(cell) != Mark::None)
        return; // It may be the second half of a double click.
    if (m_stage == Stage::Missed && m_pause.isOver()) {
        takeBack();
        return;
    }
    if (m_stage == Stage::Solved && m_pause.isOver()) {
        next();
        return;
    }
    if (m_stage != Stage::Solving || m_game.play(cell))
        return;
    if (winnerOf(m_game.finalResult()) == board.toMove()) {
        follow({true});
        return;
    }
    enter(Stage::Checking);
    const auto judge = [board, cell, puzzle = *m_puzzle](QPromise<Attempt>& promise,
                                                         CoachWorker::Tools& tools) {
        promise.addResult(attempt(puzzle, board, cell, tools.judge, tools.budget));
    };
    whenReady(m_coach.start<Attempt>(2 * Limits::usualTime, judge), this,
              [this](const Attempt& outcome) { follow(outcome); });
}

void PuzzleActivity::follow(const Attempt& outcome)
{
    if (outcome.reply) {
        std::ignore = m_game.play(*outcome.reply);
        if (!m_game.board().isOver()) {
            enter(Stage::Solving);
            return;
        }
    }
    m_pause.begin(m_game.board(), m_stage != Stage::Checking);
    m_miss = outcome;
    m_isFirstAttempt = m_isFirstAttempt && !outcome.mayStillWin;
    finishAttempt(outcome.isRight);
    enter(outcome.isRight ? Stage::Solved : Stage::Missed);
    if (outcome.isRight)
        emit resultShown(LocalResult::Win);
}

void PuzzleActivity::next()
{
    constexpr int spread = 100;
    m_stage = Stage::Making;
    m_puzzle.reset();
    m_game = Game(m_game.rules());
    m_ratingChange = 0;
    m_mistake = mistakeToRevisit();
    setShowsValues(false);
    if (!m_mistake && m_theme == Puzzle::Theme::OwnMistake) {
        m_coach.cancel();
        enter(Stage::NoneFound);
        return;
    }
    enter(Stage::Making);
    const auto make = [rules = m_game.rules(), mistake = m_mistake, theme = m_theme,
                       rating = m_tracker->puzzleRating()](QPromise<Found>& promise,
                                                           CoachWorker::Tools& tools) {
        // Someone's very first puzzle is the plainest kind.
        const PuzzleWish wish{
            static_cast<int>(rating.value) - spread + randomBelow(2 * spread, tools.random),
            theme.value_or(rating.results == 0 ? Puzzle::Theme::QuickWin
                                               : pickAny(themesFor(rules), tools.random)),
            theme.has_value()};
        promise.addResult(mistake ? puzzleFrom(*mistake, tools)
                                  : Found{puzzleLike(wish, rules, tools)});
    };
    whenReady(m_coach.start<Found>(mostTries * usualPuzzleTime, make), this,
              [this](const Found& found) {
                  if (found.isNoMistake)
                      m_tracker->noteSolved(m_mistake->game, m_mistake->ply);
                  set(found.puzzle);
              });
}

std::optional<ProgressTracker::Mistake> PuzzleActivity::mistakeToRevisit()
{
    using enum ReviewedMove::Fault;
    constexpr int everyNth = 3;
    if (m_theme ? m_theme != Puzzle::Theme::OwnMistake : (m_puzzleCount + 1) % everyNth != 0)
        return std::nullopt;
    for (const ProgressTracker::Mistake& mistake : m_tracker->mistakes()) {
        const auto isSame = [&](const ProgressTracker::Mistake& other) {
            return other.ply == mistake.ply && other.game == mistake.game;
        };
        if (!mistake.isSolved && mistake.fault != Hastened && mistake.fault != SlowWin &&
            std::ranges::none_of(m_revisited, isSame))
            return m_revisited.emplace_back(mistake);
    }
    return std::nullopt;
}

void PuzzleActivity::set(const std::optional<Puzzle>& puzzle)
{
    if (!puzzle && m_mistake) {
        next();
        return;
    }
    ++m_puzzleCount;
    m_puzzle = puzzle;
    m_game = puzzle ? puzzle->game : m_game;
    m_isFirstAttempt = true;
    m_stage = puzzle ? Stage::Solving : Stage::NoneFound;
    emit changed();
}

void PuzzleActivity::takeBack()
{
    m_coach.cancel();
    m_game.undo();
    if (pliesPlayed() % 2 != 0)
        m_game.undo();
    m_game.truncate();
    // A move that is taken back while it is being checked was still a try.
    m_isFirstAttempt = m_isFirstAttempt && m_stage != Stage::Checking;
    enter(Stage::Solving);
}

void PuzzleActivity::showSolution()
{
    m_game = m_puzzle->game;
    for (const Cell move : m_puzzle->solution.cells())
        std::ignore = m_game.play(move);
    m_game.seek(m_puzzle->game.length());
    enter(Stage::Solution);
}

void PuzzleActivity::enter(Stage stage)
{
    m_stage = stage;
    emit changed();
}

void PuzzleActivity::finishAttempt(bool isSolved)
{
    m_wasCounted = std::exchange(m_isFirstAttempt, false);
    if (!m_wasCounted)
        return;
    const double before = m_tracker->puzzleRating().value;
    m_tracker->notePuzzle(m_mistake ? std::nullopt : std::optional(m_puzzle->rating), isSolved);
    m_ratingChange = qRound(m_tracker->puzzleRating().value - before);
    if (m_mistake && isSolved)
        m_tracker->noteSolved(m_mistake->game, m_mistake->ply);
}

QString PuzzleActivity::headline() const
{
    if (m_stage == Stage::Solving || m_stage == Stage::Checking)
        return tr("Puzzle: you play %1")
            .arg(GameWords::mark(m_puzzle->game.board().toMove(), m_game.rules()));
    if (m_stage == Stage::Missed)
        return tr("Not quite");
    return m_stage == Stage::Solved ? tr("Well done!") : tr("Puzzle");
}

Task PuzzleActivity::task()
{
    const Button nextPuzzle{tr("Next Puzzle"), [this] { next(); }};
    const Button themes{tr("Choose a Theme"), [this] { askForTheme(); }};
    const auto saying = [this](const QString& text, const QList<Button>& buttons = {}) {
        return Task{m_theme ? CoachWords::theme(*m_theme, m_game.rules()) : tr("Puzzle"),
                    text + "\n\n" + standing(), buttons};
    };
    switch (m_stage) {
    case Stage::Making:
    case Stage::Checking:
        return saying(tr("Thinking…"));
    case Stage::NoneFound:
        if (m_theme != Puzzle::Theme::OwnMistake)
            return saying(CoachWords::noPuzzle(m_game.rules()), {nextPuzzle, themes});
        return saying(
            m_tracker->isReviewing()
                ? tr("Looking through your latest rounds…")
                : tr("Your latest rounds on this board have no more mistakes to go over."),
            {themes});
    case Stage::Solving:
        return saying(pliesPlayed() > 0 ? tr("Good. Keep going.") : CoachWords::task(*m_puzzle),
                      {{tr("Skip"), nextPuzzle.act}, themes});
    case Stage::Missed:
        return saying(refutation(), {{tr("Try Again"), [this] { takeBack(); }},
                                     {tr("Show Solution"), [this] { showSolution(); }},
                                     nextPuzzle});
    case Stage::Solved:
        return saying(
            sentences({tr("Solved!"),
                       m_wasCounted ? QString() : tr("Only a first try without help counts.")}),
            {nextPuzzle, themes});
    case Stage::Solution:
        break;
    }
    QList<Button> buttons{nextPuzzle};
    if (m_game.canRedo())
        buttons.append({tr("Next Move"), handlers().at(Command::StepForward)});
    return saying(solutionText(), buttons);
}

void PuzzleActivity::askForTheme()
{
    auto* themes = new ThemeActivity(m_game);
    connect(themes, &ThemeActivity::chosen, this, [this](std::optional<Puzzle::Theme> theme) {
        m_theme = theme;
        m_revisited.clear();
        next();
    });
    emit childOpened(themes);
}

QString PuzzleActivity::refutation() const
{
    const Rules& rules = m_game.rules();
    const Continuation& line = m_miss.refutation;
    const Mark other = m_game.board().toMove();
    const bool loses = line.winner == other;
    if (m_miss.isRoundabout)
        return m_puzzle->theme == Puzzle::Theme::WinByFours
                   ? tr("That wins too, but it is not a four.")
                   : tr("That wins too, but there is a quicker way.");
    QStringList all;
    if (loses || (!m_puzzle->asksForWin() && m_miss.isProved))
        all << tr("That loses.");
    else if (!m_puzzle->asksForWin())
        all << tr("There is a better move.");
    else
        all << (m_miss.isProved ? tr("That lets the win slip away.")
                                : tr("The coach finds no forced win after that."));
    if (!line.moves.empty())
        all << ShapeWords::answer(line.moves.front(), rules);
    if (loses && line.moves.size() > 1)
        all << tr("The numbers show %1.").arg(ShapeWords::name(line.kind, rules));
    return sentences(all);
}

QString PuzzleActivity::solutionText() const
{
    const Continuation& solution = m_puzzle->solution;
    if (pliesPlayed() > 0 || solution.moves.size() == 1)
        return ShapeWords::caption(solution.moves[std::max(0, pliesPlayed() - 1)], m_game.rules());
    return tr("The numbers show %1.").arg(ShapeWords::name(solution.kind, m_game.rules()));
}

QString PuzzleActivity::standing() const
{
    QString rating = QString::number(m_tracker->puzzleRating().value);
    if (m_ratingChange != 0)
        rating +=
            QString(" (%1%2)").arg(m_ratingChange > 0 ? "+" : "−").arg(std::abs(m_ratingChange));
    return tr("Your puzzle rating: %1").arg(rating) + u'\n' +
           tr("Solved in a row: %1").arg(m_tracker->puzzleStreak());
}

} // namespace noughts
