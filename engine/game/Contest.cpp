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
