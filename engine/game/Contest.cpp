#include "engine/game/Contest.h"

#include <utility>

namespace noughts {

std::optional<Refusal> Contest::check(Step step) const
{
    return declared.isOver() ? Refusal::GameOver : opening.check(step, board());
}

std::optional<Refusal> Contest::play(Step step)
{
    auto refusal = check(step);
    if (refusal)
        return refusal;
    go(Direction::Forward, [&] { refusal = opening.play(step, game); });
    if (clock.control.isPerMove)
        clock.owed = {};
    return refusal;
}

void Contest::playOrForfeit(Step step)
{
    const auto refusal = play(step);
    const bool isFoul = refusal == Refusal::Forbidden && !game.play(step.cell);
    if (refusal && !isFoul)
        declare(Ending::forfeitBy(actor()));
}

bool Contest::declare(const Ending& verdict)
{
    if (ending().isOver())
        return false;
    declared = verdict;
    truncate();
    return true;
}

void Contest::takeBack(Mark player)
{
    if (declared.isOver()) {
        if (declared.reason == Ending::Reason::Timeout)
            clock.revive(declared.loser());
        declared = {};
    } else if (auto earlier = beforeLastStepOf(player)) {
        *this = std::move(*earlier);
    }
}

void Contest::redoToTurnOf(Mark player)
{
    redo();
    while (canRedo() && !isTurnOf(player))
        redo();
}

std::optional<Contest> Contest::beforeLastStepOf(Mark player) const
{
    for (Contest earlier = *this; earlier.stepsTaken() > 0;) {
        earlier.undo();
        if (earlier.isTurnOf(player))
            return earlier;
    }
    return std::nullopt;
}

void Contest::undo()
{
    if (stepsTaken() == 0)
        return;
    if (clock.control.isPerMove && !canRedo())
        clock.owedBy(actor()) = clock.control.time - clock.leftFor(actor());
    go(Direction::Back, [this] { opening.undo(game); });
}

void Contest::redo()
{
    if (!canRedo())
        return;
    go(Direction::Forward, [this] { opening.redo(game); });
    if (clock.control.isPerMove && !canRedo())
        clock.spend(actor(), std::exchange(clock.owedBy(actor()), {}));
}

void Contest::go(Direction direction, const std::function<void()>& step)
{
    const Mark player = startingSide(actor());
    const bool wasSwapped = opening.isSwapped();
    step();
    if (wasSwapped != opening.isSwapped())
        clock.swap();
    if (clock.control.isPerMove) {
        clock.left.fill(clock.control.time);
        return;
    }
    if (startingSide(actor()) == player)
        return;
    if (direction == Direction::Forward)
        clock.press(startingSide(player));
    else
        clock.unpress(actor());
}

} // namespace noughts
