#pragma once

#include "engine/game/Mark.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace noughts {

/// Main time with an increment (Fischer's), or a limit for each move. The default is no clock.
struct TimeControl {
    using Time = std::chrono::milliseconds;

    static constexpr Time longest = std::chrono::hours(10);

    /// For the whole game, or for each move.
    Time time{0};
    Time increment{0};
    bool isPerMove = false;

    static TimeControl perMove(Time limit) { return {limit, Time(0), true}; }

    bool isOn() const { return time > Time(0); }
    /// With this little left, a player is warned.
    Time lowTime() const
    {
        return std::min<Time>(time / (isPerMove ? 3 : 5), std::chrono::seconds(20));
    }

    bool operator==(const TimeControl&) const = default;
};

/// The time that each side has left. It is told how much has passed, and reads no clock itself.
struct GameClock {
    using Time = TimeControl::Time;

    TimeControl control{};
    /// X's, then O's.
    std::array<Time, 2> left{control.time, control.time};
    /// Time that an undo has lent to each side, X first. It comes off the next increments, or with
    /// a limit for each move, off the turn that was left if that is redone.
    std::array<Time, 2> owed{};

    Time leftFor(Mark side) const { return left.at(static_cast<int>(side)); }
    bool hasRunOut(Mark side) const { return control.isOn() && leftFor(side) == Time(0); }

    void set(Mark side, Time time) { left.at(static_cast<int>(side)) = std::max(time, Time(0)); }
    void spend(Mark side, Time time) { set(side, leftFor(side) - time); }
    Time& owedBy(Mark side) { return owed.at(static_cast<int>(side)); }
    /// The side has made a move or a choice.
    void press(Mark side)
    {
        const Time repaid = std::min(owedBy(side), control.increment);
        owedBy(side) -= repaid;
        set(side, control.isPerMove ? control.time : leftFor(side) + control.increment - repaid);
    }
    /// That step has been taken back, and its increment with it. What would leave the side low on
    /// time is owed instead, so that nobody loses by an undo.
    void unpress(Mark side)
    {
        const Time taken =
            std::clamp(leftFor(side) - control.lowTime(), Time(0), control.increment);
        spend(side, taken);
        owedBy(side) += control.increment - taken;
    }
    /// A loss on time has been taken back. The side is lent enough to play on.
    void revive(Mark side)
    {
        set(side, control.isPerMove ? control.time : control.lowTime());
        if (!control.isPerMove)
            owedBy(side) += control.lowTime();
    }
    /// The players have changed sides, and each keeps their time.
    void swap()
    {
        std::swap(left[0], left[1]);
        std::swap(owed[0], owed[1]);
    }

    bool operator==(const GameClock&) const = default;
};

} // namespace noughts
