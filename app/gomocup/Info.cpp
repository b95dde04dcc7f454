#include "app/gomocup/Info.h"

#include "app/gomocup/Fields.h"
#include "engine/games/rows/RowRules.h"
#include "engine/search/TimePlan.h"

#include <algorithm>
#include <charconv>

namespace noughts {
namespace {

constexpr std::int64_t unlimited = INT32_MAX;

constexpr std::int64_t exactRule = 1;
constexpr std::int64_t yixinRenjuRule = 2;
constexpr std::int64_t renjuRule = 4;
constexpr std::int64_t caroRule = 8;

/// Some is kept back for the pipes and the scheduler.
std::chrono::milliseconds lessMargin(std::int64_t milliseconds)
{
    constexpr std::int64_t margin = 20;
    const std::int64_t time = std::clamp<std::int64_t>(milliseconds, 0, unlimited);
    return std::chrono::milliseconds(std::max(time - margin - time / 50, time / 3));
}

} // namespace

void Info::read(Scanner text)
{
    const std::string key = takeWord(text);
    const std::string_view rest = text.rest();
    std::int64_t number = 0;
    if (std::from_chars(rest.data(), rest.data() + rest.size(), number).ec != std::errc())
        return;
    m_values[key] = number;
    if (key == "time_left")
        restartClock();
}

void Info::spend(std::chrono::milliseconds time)
{
    m_timeUsed += time - std::chrono::milliseconds(increment());
}

bool Info::isRenju() const
{
    const std::int64_t rule = value("rule", 0);
    return rule == renjuRule || (m_isYixin && rule == yixinRenjuRule);
}

Rules Info::rules(const Rules& size) const
{
    const std::int64_t rule = isRenju() ? 0 : value("rule", 0);
    if ((rule & ~(exactRule | caroRule)) != 0)
        throw BadCommand("the rule must be 0 (five or more), 1 (exactly five), 4 (renju), "
                         "8 (caro) or 9 (exact caro)");
    const Overline overline = (rule & exactRule) != 0 ? Overline::DoesNotWin : Overline::Wins;
    const Referee& otherwise = (rule & caroRule) != 0 ? caroReferee() : plainReferee();
    const Referee& game = isRenju() ? renjuReferee() : otherwise;

    const int five = std::min(5, std::max(size.width(), size.height()));
    const auto winLength =
        static_cast<int>(std::clamp<std::int64_t>(value("win_length", five), 0, INT32_MAX));
    if (const auto fault = Rules::check(size.width(), size.height(), winLength, overline, game))
        throw BadCommand(fault == RulesFault::Game
                             ? "renju needs five in a row"
                             : "win_length must be from 3 up to the longer side");
    return {size.width(), size.height(), winLength, overline, game};
}

Limits Info::limits() const
{
    constexpr std::int64_t movesAhead = 20;
    // For the program itself, and tables that do not scale.
    constexpr std::int64_t reservedMemory = 12 << 20;
    constexpr std::int64_t mostMemory = std::int64_t{1} << mostMemoryBits;

    Limits limits;
    if (const std::int64_t nodes = value("max_node", 0); nodes > 0)
        limits.nodes = nodes;
    const std::int64_t turn =
        value("timeout_turn", limits.nodes ? unlimited : Limits::usualTime.count());
    const std::int64_t left = leftOfMatch();
    const std::int64_t share = std::min(left / movesAhead + increment(), left / 2);
    limits.time = lessMargin(std::min(turn, share));
    if (share < turn && left < unlimited / 2)
        limits.longestTime = lessMargin(std::min({turn, hardMoveFactor * share, left / 2}));
    limits.threads =
        static_cast<int>(std::clamp<std::int64_t>(value("thread_num", 1), 1, mostThreads));

    const std::int64_t whole = value("max_memory", 0);
    const std::int64_t kilobytes = value("hash_size", 0);
    if (whole > 0 || kilobytes > 0) {
        const std::int64_t tables =
            kilobytes > 0 ? std::min(kilobytes, mostMemory >> 10) << 10 : mostMemory;
        limits.memory = std::clamp<std::int64_t>(
            whole > 0 ? std::min(whole - reservedMemory, tables) : tables, 1 << 20, mostMemory);
    }
    return limits;
}

int Info::maxDepth() const
{
    const std::int64_t depth = value("max_depth", 0);
    return static_cast<int>(depth > 0 ? std::min(depth, unlimited) : unlimited);
}

std::int64_t Info::value(const std::string& key, std::int64_t usual) const
{
    const auto found = m_values.find(key);
    return found == m_values.end() ? usual : found->second;
}

std::int64_t Info::leftOfMatch() const
{
    const std::int64_t match = value("timeout_match", unlimited);
    if (match == 0)
        return unlimited;
    return std::clamp<std::int64_t>(value("time_left", match), 0, unlimited) - m_timeUsed.count();
}

std::int64_t Info::increment() const
{
    return std::clamp<std::int64_t>(value("time_increment", 0), 0, unlimited);
}

} // namespace noughts
