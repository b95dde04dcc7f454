#include "app/activities/DemonstrationActivity.h"

#include "app/activities/CoachPointers.h"
#include "app/wording/GameWords.h"
#include "app/wording/ShapeWords.h"

namespace noughts {

DemonstrationActivity::DemonstrationActivity(const GameCopy& copy, int ply, ReviewedMove mistake,
                                             CoachWorker& coach)
    : ReviewScreen(copy), m_ply(ply), m_mistake(std::move(mistake))
{
    if (m_mistake.evidence.winner != Mark::None) {
        play(m_mistake.evidence);
        return;
    }
    const auto find = [wrong = m_mistake, board = boardBefore(ply)](QPromise<Continuation>& promise,
                                                                    CoachWorker::Tools& tools) {
        promise.addResult(evidenceFor(wrong, board, tools.judge, tools.budget));
    };
    whenReady(coach.start<Continuation>(2 * Limits::usualTime, find), this,
              [this](const Continuation& line) { play(line); });
}

Scene DemonstrationActivity::scene()
{
    Scene scene = ReviewScreen::scene();
    scene.ghost = Mark::None;
    scene.task = {tr("Show Me Why"), tr("Thinking…")};
    if (!m_line)
        return scene;
    const int played = shown().cursor() - firstPly();
    QString& text = scene.task->text;
    if (played == 0) {
        text = (m_mistake.missesWin() ? tr("This is the win that was there in place of %1.")
                                      : tr("This is how play can go after %1."))
                   .arg(GameWords::move(m_mistake.move));
        scene.pointer.strokes = pointerFor(m_mistake, boardBefore(m_ply)).strokes;
    } else {
        text = ShapeWords::caption(m_line->moves[played - 1], game().rules());
        scene.pointer = pointerFor(m_line->moves[played - 1]);
    }
    if (shown().cursor() < lastPly()) {
        scene.task->buttons = {{tr("Next Move"), [this] { seek(shown().cursor() + 1); }}};
    } else if (!shown().board().isOver() && m_mistake.better()) {
        const auto percent = [](double chance) { return QString::number(qRound(100 * chance)); };
        text +=
            u' ' + tr("%1's chance is about %2%. With %3 it would be about %4%.")
                       .arg(GameWords::mark(game().moverAfter(m_ply), game().rules()),
                            percent(m_mistake.chanceAfter), GameWords::move(*m_mistake.better()),
                            percent(m_mistake.before.chance));
    }
    return scene;
}

void DemonstrationActivity::choose(Cell /*cell*/)
{
    if (m_line)
        seek(shown().cursor() + 1);
}

void DemonstrationActivity::seek(int ply)
{
    if (m_line && ply >= firstPly())
        ReviewScreen::seek(std::min(ply, lastPly()));
    else
        emit movedAway(ply);
}

void DemonstrationActivity::play(const Continuation& line)
{
    // Long enough to read a caption.
    constexpr std::chrono::milliseconds pace{2200};
    m_line = line;
    changeStudy([&](Study& tried) {
        tried.returnToGame(firstPly());
        tried.branch(line.cells());
    });
    if (!line.moves.empty())
        replay(pace, lastPly());
}

} // namespace noughts
