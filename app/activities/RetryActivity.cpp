#include "app/activities/RetryActivity.h"

#include "app/activities/CoachPointers.h"
#include "app/wording/GameWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/ShapeWords.h"

namespace noughts {

RetryActivity::RetryActivity(const GameCopy& copy, int ply, ReviewedMove mistake,
                             CoachWorker& coach)
    : ReviewScreen(copy), m_ply(ply), m_mistake(std::move(mistake)), m_coach(coach)
{
    showGameAt(ply);
}

Scene RetryActivity::scene()
{
    Scene scene = ReviewScreen::scene();
    if (!isSolved())
        scene.ghost = game().moverAfter(m_ply);
    else if (!shown().board().isOver())
        scene.offers << Command::PlayFromHere;
    scene.guide.replacesLastMove = !isSolved() && shown().cursor() > m_ply;
    if (shown().cursor() > m_ply + 1)
        return scene;
    scene.task = task();
    if (m_verdict)
        scene.pointer = pointerFor(m_verdict->refutation, 1);
    return scene;
}

Activity::Permissions RetryActivity::permissions() const
{
    return {.advice = !shown().board().isOver() && (!m_move || isSolved())};
}

void RetryActivity::choose(Cell cell)
{
    if (isSolved())
        ReviewScreen::choose(cell);
    else if (cell == passMove || shown().board().at(cell) == Mark::None)
        tryMove(cell);
}

void RetryActivity::seek(int ply)
{
    if (ply == m_ply)
        startOver();
    else if (ply > m_ply && isSolved())
        ReviewScreen::seek(ply);
    else
        emit movedAway(ply);
}

void RetryActivity::tryMove(Cell move)
{
    m_move = move;
    m_verdict.reset();
    changeStudy([this, move](Study& tried) {
        tried.returnToGame(m_ply);
        tried.play(move);
    });
    const auto judge = [move, mistake = m_mistake, board = boardBefore(m_ply)](
                           QPromise<Verdict>& promise, CoachWorker::Tools& tools) {
        Verdict verdict{tools.budget.within(0.6, Budget::anyNodes, [&] {
            return mends(mistake, board, move, tools.judge, tools.budget);
        })};
        if (!verdict.isGood)
            verdict.refutation = playOut(after(board, move), tools.judge, tools.budget);
        promise.addResult(verdict);
    };
    whenReady(m_coach.start<Verdict>(2 * Limits::usualTime, judge), this,
              [this](const Verdict& verdict) {
                  m_verdict = verdict;
                  emit changed();
              });
}

void RetryActivity::startOver()
{
    m_coach.cancel();
    m_move.reset();
    m_verdict.reset();
    showGameAt(m_ply);
}

Task RetryActivity::task()
{
    const QString title = tr("Find a Better Move");
    if (!m_move)
        return {title, tr("Find a better move than %1.").arg(GameWords::move(m_mistake.move))};
    if (!m_verdict)
        return {title, tr("Thinking…")};

    const Rules& rules = game().rules();
    const QString move = GameWords::move(*m_move);
    QStringList text;
    if (m_verdict->isGood) {
        text << tr("Yes! %1 is a good move.").arg(move)
             << ShapeWords::effect(factsOf(boardBefore(m_ply), *m_move), rules);
    } else {
        text << tr("Not quite: there is a better move than %1.").arg(move);
        if (const std::vector<MoveFacts>& replies = m_verdict->refutation.moves; !replies.empty())
            text << ShapeWords::answer(replies.front(), rules);
    }
    return {title, sentences(text), {{tr("Try Another Move"), [this] { startOver(); }}}};
}

} // namespace noughts
