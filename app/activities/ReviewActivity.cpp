#include "app/activities/ReviewActivity.h"

#include "app/activities/CoachPointers.h"
#include "app/wording/GameWords.h"
#include "app/wording/ReviewWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/ShapeWords.h"
#include "engine/coach/Story.h"

#include <utility>

namespace noughts {

ReviewActivity::ReviewActivity(const GameCopy& copy, CoachWorker& coach)
    : StudyActivity(Purpose::Review, tr("Review"), {copy.record, copy.first}),
      m_coach(coach),
      m_game(copy.record.game),
      m_pupils(copy.people)
{
}

void ReviewActivity::begin(ReviewDepth depth)
{
    m_earlier = std::exchange(m_review, std::nullopt);
    m_depth = depth;
    m_movesJudged = 0;
    if (m_earlier)
        showGameAt(study().isOnSideLine() ? m_game.length() : shown().cursor());
    const int openingMarks = study().game().opening.marks();
    m_coach.startAfresh(reviewLimits(m_game, depth), [this, game = m_game,
                                                      openingMarks](CoachWorker::Tools& tools) {
        const auto onProgress = [&](int done) {
            tools.post([this, done] {
                m_movesJudged = done;
                emit changed();
            });
        };
        const Review found = review(game, tools.judge, tools.budget, onProgress, openingMarks);
        tools.post([this, found] {
            finish(found);
            if (!m_pupils.empty())
                emit reviewed(m_game, found);
        });
    });
}

Scene ReviewActivity::scene()
{
    Scene scene = StudyActivity::scene();
    scene.namesCells = true;
    if (m_depth == ReviewDepth::Deep)
        scene.headline = tr("Deeper review");
    // The lessons need the room, and whoever played knows the players.
    if (const Record& record = study().game();
        !m_pupils.empty() || (record.xName.empty() && record.oName.empty()))
        scene.scorecard.reset();
    // To play on from a slip would only be to lose again.
    if (!m_retry || m_retry->isGood != true)
        scene.offers = {Command::Back};
    if (mayLookDeeper() && !m_retry && !m_demonstration)
        scene.offers << Command::ReviewDeeper;
    if (!m_review) {
        scene.ghost = Mark::None;
        scene.task = {.title = tr("Review"),
                      .text = tr("Looking at every move…"),
                      .progress = Task::Progress{m_movesJudged, m_game.length()}};
        if (m_earlier)
            scene.task->buttons = {{tr("Back to the Review"), [this] { stopLookingDeeper(); }}};
        return scene;
    }
    if (const auto ply = slipToReplace())
        scene.ghost = m_game.moverAfter(*ply);
    if (m_retry) {
        scene.task = retryTask();
        scene.pointer = pointerFor(m_retry->refutation, 1);
    } else if (m_demonstration) {
        addDemonstration(scene);
    } else if (!study().isOnSideLine()) {
        scene.task = verdictTask();
        for (const ReviewedMove& move : m_review->moves)
            scene.remarks << ReviewWords::remark(move);
        if (const auto ply = remarkedMove())
            scene.pointer = pointerFor(m_review->moves[*ply], boardBefore(*ply));
    }
    return scene;
}

Activity::Handlers ReviewActivity::handlers()
{
    Handlers all = StudyActivity::handlers();
    all[Command::Review] = nullptr;
    if (mayLookDeeper())
        all[Command::ReviewDeeper] = [this] { begin(ReviewDepth::Deep); };
    return all;
}

Activity::Allowances ReviewActivity::allowances() const
{
    Allowances allowed = StudyActivity::allowances();
    allowed.advice = allowed.advice && m_review && slipToReplace() != shown().cursor() - 1;
    return allowed;
}

void ReviewActivity::choose(Cell cell)
{
    // A click or Enter turns the page.
    if (m_demonstration && m_demonstration->line)
        seek(shown().cursor() + 1);
    if (!m_review || m_demonstration ||
        (cell != passMove && shown().board().at(cell) != Mark::None))
        return;
    if (const auto ply = slipToReplace()) {
        tryInstead(*ply, cell);
        return;
    }
    m_retry.reset();
    StudyActivity::choose(cell);
}

void ReviewActivity::seek(int ply)
{
    if (m_retry && m_retry->move && ply == m_retry->ply) {
        retry(ply);
        return;
    }
    m_retry.reset();
    if (m_demonstration && (!m_demonstration->line || ply < startOfEvidence()))
        m_demonstration.reset();
    if (m_demonstration)
        ply = std::min(ply,
                       startOfEvidence() + static_cast<int>(m_demonstration->line->moves.size()));
    StudyActivity::seek(ply);
}

void ReviewActivity::finish(const Review& found)
{
    m_review = found;
    m_graph = graphOf(found);
    m_tour = chosenLessons();
    for (int ply = m_game.length() - 1; ply >= 0; --ply) {
        const bool isPupils = m_pupils.empty() || m_pupils.contains(m_game.moverAfter(ply));
        if (isPupils && found.moves[ply].merit != ReviewedMove::Merit::None) {
            m_tour.push_back(ply);
            break;
        }
    }
    // Where the start is all that there is to blame, that is the position to see.
    if (found.lostStart && chosenLessons().empty())
        showGameAt(study().game().opening.marks());
    else
        showGameAt(m_tour.empty() ? shown().cursor() : m_tour.front() + 1);
}

void ReviewActivity::stopLookingDeeper()
{
    if (m_review)
        return;
    m_coach.cancel();
    m_depth = ReviewDepth::Usual;
    finish(*m_earlier);
}

bool ReviewActivity::mayLookDeeper() const
{
    return m_review && m_depth != ReviewDepth::Deep && !m_review->isProved();
}

std::vector<int> ReviewActivity::chosenLessons() const
{
    if (m_pupils.size() == 1 && !m_review->lessonsOf(*m_pupils.begin()).empty())
        return m_review->lessonsOf(*m_pupils.begin());
    return m_review->mainLessons();
}

Board ReviewActivity::boardBefore(int ply) const
{
    Game game = m_game;
    game.seek(ply);
    return game.board();
}

std::optional<int> ReviewActivity::remarkedMove() const
{
    const int last = shown().cursor() - 1;
    if (!m_review || m_demonstration || study().isOnSideLine() || last < 0 ||
        ReviewWords::remark(m_review->moves[last]).isEmpty())
        return std::nullopt;
    return last;
}

std::optional<int> ReviewActivity::slipToReplace() const
{
    if (!m_retry) {
        const auto ply = remarkedMove();
        return ply && m_review->moves[*ply].better() ? ply : std::nullopt;
    }
    // After a good move, play goes on from it.
    return m_retry->isGood == true ? std::nullopt : std::optional(m_retry->ply);
}

void ReviewActivity::retry(int ply)
{
    m_retry = {ply};
    changeStudy([ply](Study& tried) { tried.returnToGame(ply); });
}

void ReviewActivity::tryInstead(int ply, Cell move)
{
    m_retry = {ply, move};
    changeStudy([ply, move](Study& tried) {
        tried.returnToGame(ply);
        tried.play(move);
    });
    m_coach.start(2 * Limits::usualTime, [this, ply, move, slip = m_review->moves[ply],
                                          board = boardBefore(ply)](CoachWorker::Tools& tools) {
        const bool isGood = tools.budget.within(0.6, Budget::anyNodes, [&] {
            return mends(slip, board, move, tools.judge, tools.budget);
        });
        const Continuation refutation =
            isGood ? Continuation{} : playOut(after(board, move), tools.judge, tools.budget);
        tools.post([this, ply, move, isGood, refutation] {
            if (m_retry && m_retry->move == move)
                m_retry = {ply, move, isGood, refutation};
            emit changed();
        });
    });
}

void ReviewActivity::demonstrate(int ply)
{
    const ReviewedMove& slip = m_review->moves[ply];
    m_demonstration = {ply};
    if (slip.evidence.winner != Mark::None) {
        playEvidence(slip.evidence);
        return;
    }
    emit changed();
    m_coach.start(2 * Limits::usualTime, [this, slip, ply,
                                          board = boardBefore(ply)](CoachWorker::Tools& tools) {
        tools.post([this, ply, line = evidenceFor(slip, board, tools.judge, tools.budget)] {
            if (m_demonstration && m_demonstration->ply == ply && !m_demonstration->line)
                playEvidence(line);
        });
    });
}

void ReviewActivity::playEvidence(const Continuation& line)
{
    // Long enough to read a caption.
    constexpr std::chrono::milliseconds pace{2200};
    m_demonstration->line = line;
    changeStudy([&](Study& tried) {
        tried.returnToGame(startOfEvidence());
        tried.branch(line.cells());
    });
    if (!line.moves.empty())
        replay(pace, startOfEvidence() + static_cast<int>(line.moves.size()));
}

int ReviewActivity::startOfEvidence() const
{
    const int ply = m_demonstration->ply;
    return m_review->moves[ply].missesWin() ? ply : ply + 1;
}

void ReviewActivity::showGameAt(int ply)
{
    m_retry.reset();
    m_demonstration.reset();
    changeStudy([ply](Study& tried) { tried.returnToGame(ply); });
}

Task ReviewActivity::verdictTask()
{
    Task task{.title = tr("Review"), .text = {}, .graph = m_graph};
    task.graph->ply = shown().cursor();
    const auto ply = remarkedMove();
    const std::vector<int> lessons = chosenLessons();
    const QString slide = ReviewWords::slide(*m_review);
    const QString start = ReviewWords::lostStart(*m_review);
    const bool isFirstStop = !m_tour.empty() && ply == m_tour.front();
    if (!ply) {
        task.text = lessons.empty() ? ReviewWords::noSlips(*m_review)
                                    : tr("The dots mark the moves that are worth a look.");
        task.text = sentences({start, slide, task.text, ReviewWords::unchecked(*m_review)});
    } else {
        task.text = sentences({isFirstStop ? start : QString(), commentOn(*ply)});
    }
    if (ply && m_review->moves[*ply].isSlip()) {
        if (const auto lesson = std::ranges::find(lessons, *ply); lesson != lessons.end())
            task.title =
                tr("Lesson %1 of %2").arg(lesson - lessons.begin() + 1).arg(lessons.size());
        if (m_review->slide && (ply == m_review->decidingMove || isFirstStop))
            task.text += u' ' + slide;
        if (!shown().board().isOver() || m_review->moves[*ply].missesWin())
            task.buttons.append({tr("Show Me Why"), [this, ply] { demonstrate(*ply); }});
        if (m_review->moves[*ply].better())
            task.buttons.append({tr("Find a Better Move"), [this, ply] { retry(*ply); }});
    }
    if (const auto next = nextStop(ply))
        task.buttons.append(*next);
    return task;
}

std::optional<Button> ReviewActivity::nextStop(std::optional<int> ply)
{
    auto next = std::ranges::find(m_tour, ply);
    if (next != m_tour.end())
        ++next;
    if (next == m_tour.end())
        next = m_tour.begin();
    if (next == m_tour.end() || *next == ply)
        return std::nullopt;
    const QString ofLesson = next == m_tour.begin() ? tr("First Lesson") : tr("Next Lesson");
    return Button{m_review->moves[*next].isSlip() ? ofLesson : tr("See a Good Move"),
                  [this, stop = *next] { showGameAt(stop + 1); }};
}

Task ReviewActivity::retryTask()
{
    const int ply = m_retry->ply;
    Task task{tr("Find a Better Move"),
              tr("Find a better move than %1.").arg(GameWords::move(m_game.moves()[ply])),
              {{tr("Back to the Review"), [this, ply] { showGameAt(ply + 1); }}}};
    if (m_retry->isGood) {
        task.text = (*m_retry->isGood ? tr("Yes! %1 is a good move.")
                                      : tr("Not quite: there is a better move than %1."))
                        .arg(GameWords::move(*m_retry->move));
        const std::vector<MoveFacts>& replies = m_retry->refutation.moves;
        const Rules& rules = m_game.rules();
        if (*m_retry->isGood)
            task.text = sentences(
                {task.text, ShapeWords::effect(factsOf(boardBefore(ply), *m_retry->move), rules)});
        else if (!replies.empty())
            task.text = sentences({task.text, ShapeWords::answer(replies.front(), rules)});
        task.buttons.append({tr("Try Another Move"), [this, ply] { retry(ply); }});
    } else if (m_retry->move) {
        task.text = tr("Thinking…");
    }
    return task;
}

void ReviewActivity::addDemonstration(Scene& scene)
{
    const int ply = m_demonstration->ply;
    const ReviewedMove& slip = m_review->moves[ply];
    scene.ghost = Mark::None;
    scene.task = {tr("Show Me Why"),
                  tr("Thinking…"),
                  {{tr("Back to the Review"), [this, ply] { showGameAt(ply + 1); }}}};
    if (!m_demonstration->line)
        return;
    const std::vector<MoveFacts>& moves = m_demonstration->line->moves;
    const int played = shown().cursor() - startOfEvidence();
    QString& text = scene.task->text;
    if (played == 0) {
        text = (slip.missesWin() ? tr("This is the win that was there in place of %1.")
                                 : tr("This is how play can go after %1."))
                   .arg(GameWords::move(slip.move));
        scene.pointer.strokes = pointerFor(slip, boardBefore(ply)).strokes;
    } else {
        text = ShapeWords::caption(moves[played - 1], m_game.rules());
        scene.pointer = pointerFor(moves[played - 1]);
    }
    if (played < std::ssize(moves)) {
        scene.task->buttons.prepend({tr("Next Move"), [this] { seek(shown().cursor() + 1); }});
    } else if (!shown().board().isOver() && slip.better()) {
        const auto percent = [](double chance) { return QString::number(qRound(100 * chance)); };
        text += u' ' + tr("%1's chance is about %2%. With %3 it would be about %4%.")
                           .arg(GameWords::mark(m_game.moverAfter(ply)), percent(slip.chanceAfter),
                                GameWords::move(*slip.better()), percent(slip.before.chance));
    }
}

QString ReviewActivity::commentOn(int ply) const
{
    const ReviewedMove& move = m_review->moves[ply];
    const bool decided = ply == m_review->decidingMove && m_review->isFinished && !m_review->slide;
    return move.isSlip() ? ReviewWords::slip(move, boardBefore(ply),
                                             decided ? tr("This decided the game.") : QString())
                         : ReviewWords::praise(move, boardBefore(ply));
}

Task::Graph ReviewActivity::graphOf(const Review& found) const
{
    const auto heightOf = [this](int ply, double lead) {
        return hopeOf(m_game.moverAfter(ply) == Mark::X ? lead : -lead);
    };
    Task::Graph graph{{heightOf(0, found.moves.front().before.lead())}};
    for (int ply = 0; const ReviewedMove& move : found.moves) {
        graph.heights.push_back(heightOf(ply, move.leadAfter));
        if (const QString remark = ReviewWords::remark(move); !remark.isEmpty())
            graph.notes.push_back({ply + 1, remark, commentOn(ply)});
        ++ply;
    }
    if (found.slide)
        graph.slide = {found.slide->first, found.slide->last + 1};
    return graph;
}

} // namespace noughts
