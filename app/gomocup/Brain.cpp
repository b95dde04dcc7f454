#include "app/gomocup/Brain.h"

#include <charconv>
#include <stdexcept>
#include <utility>

namespace noughts {
namespace {

using Refused = std::invalid_argument;

/// In lower case.
std::string takeWord(Scanner& text)
{
    std::string word;
    text.skipSpace();
    while (!text.atEnd() && text.rest().front() > ' ')
        word += static_cast<char>(std::tolower(text.takeByte()));
    text.skipSpace();
    return word;
}

/// A number, and the comma after it if there is one.
int takeField(Scanner& text)
{
    const auto number = text.takeNumber();
    text.skipSpace();
    if (!number || !(text.atEnd() || text.take(",")))
        throw Refused("expected numbers separated by commas");
    text.skipSpace();
    return *number;
}

void addStone(std::vector<Stone>& stones, Stone stone)
{
    if (std::ranges::find(stones, stone.cell, &Stone::cell) != stones.end())
        throw Refused("the cell is taken");
    stones.push_back(stone);
}

} // namespace

std::string Brain::obey(std::string_view line)
{
    try {
        Scanner rest(line);
        rest.skipSpace();
        const Scanner whole = rest;
        const std::string command = takeWord(rest);
        m_hasEnded = command == "end";
        if (m_hasEnded || whole.atEnd())
            return {};
        return m_incoming ? readBoardLine(whole) : dispatch(command, rest);
    } catch (const Refused& refusal) {
        return std::string("ERROR ") + refusal.what();
    }
}

std::string Brain::dispatch(const std::string& command, Scanner rest)
{
    if (command == "info") {
        const std::string key = takeWord(rest);
        const std::string_view text = rest.rest();
        if (std::int64_t value = 0;
            std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc())
            m_info[key] = value;
        return {};
    }
    if (command == "about")
        return R"(name="Noughts", version=")" NOUGHTS_VERSION R"(", author="The Noughts authors")";
    if (command == "start" || command == "rectstart") {
        const int width = takeField(rest);
        return start(width, command == "start" ? width : takeField(rest));
    }
    if (command == "restart") {
        requireStart();
        return start(m_size->width(), m_size->height());
    }
    if (command == "board") {
        m_incoming.emplace();
        m_incomingFault.clear();
        return {};
    }
    if (command == "begin")
        return answer(m_stones);
    if (command == "turn") {
        std::vector<Stone> stones = m_stones;
        addStone(stones, {takeCell(rest), Owner::Opponent});
        return answer(stones);
    }
    return command == "takeback" ? takeBack(takeCell(rest)) : "UNKNOWN command";
}

std::string Brain::start(int width, int height)
{
    if (Rules::check(width, height, Rules::minWinLength))
        throw Refused("each side must be 3 to 26 cells");
    m_size = Rules(width, height, Rules::usualWinLength(width, height));
    m_stones.clear();
    m_timeUsed = {};
    return "OK";
}

std::string Brain::readBoardLine(Scanner line)
{
    if (line.take("done")) {
        std::vector<Stone> stones = *std::exchange(m_incoming, std::nullopt);
        if (!m_incomingFault.empty())
            throw Refused(m_incomingFault);
        return answer(std::move(stones));
    }
    // The manager reads nothing before DONE, so a fault waits until then.
    try {
        const Cell cell = takeCell(line);
        const int field = takeField(line);
        if (field != 1 && field != 2)
            throw Refused("a stone must be 1 (own) or 2 (opponent's)");
        addStone(*m_incoming, {cell, field == 1 ? Owner::Own : Owner::Opponent});
    } catch (const Refused& refusal) {
        if (m_incomingFault.empty())
            m_incomingFault = refusal.what();
    }
    return {};
}

std::string Brain::answer(std::vector<Stone> stones)
{
    const auto begun = std::chrono::steady_clock::now();
    const auto board = boardOf(rules(), stones);
    if (!board)
        throw Refused("the game is over");
    const Cell move = m_searcher->search(*board, limits(), m_random, {}).move;
    m_stones = std::move(stones);
    m_stones.push_back({move, Owner::Own});
    m_timeUsed +=
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - begun);
    return std::to_string(move.column) + ',' + std::to_string(m_size->height() - 1 - move.row);
}

std::string Brain::takeBack(Cell cell)
{
    if (std::erase_if(m_stones, [&](const Stone& stone) { return stone.cell == cell; }) == 0)
        throw Refused("there is no stone on that cell");
    return "OK";
}

Limits Brain::limits() const
{
    constexpr std::int64_t unlimited = INT32_MAX;
    // Kept back for the pipes and the scheduler.
    constexpr std::int64_t margin = 20;
    // A move gets this fraction of what is left of the match.
    constexpr std::int64_t movesAhead = 20;
    // For the program itself, and tables that do not scale.
    constexpr std::int64_t reservedMemory = 12 << 20;

    Limits limits;
    if (const std::int64_t nodes = info("max_node", 0); nodes > 0)
        limits.nodes = nodes;
    const std::int64_t match = info("timeout_match", unlimited);
    const std::int64_t left =
        match == 0 ? unlimited : std::min(info("time_left", unlimited), match - m_timeUsed.count());
    const std::int64_t turn = std::clamp<std::int64_t>(
        std::min(info("timeout_turn", limits.nodes ? unlimited : Limits::usualTime.count()),
                 left / movesAhead),
        0, unlimited);
    limits.time = std::chrono::milliseconds(std::max(turn - margin - turn / 50, turn / 3));
    limits.threads = static_cast<int>(std::clamp<std::int64_t>(info("thread_num", 1), 1, 64));
    if (const std::int64_t memory = info("max_memory", 0); memory > 0)
        limits.memory = std::clamp<std::int64_t>(memory - reservedMemory, 1 << 20, 1 << 30);
    return limits;
}

void Brain::requireStart() const
{
    if (!m_size)
        throw Refused("START must come first");
}

Cell Brain::takeCell(Scanner& text) const
{
    requireStart();
    const int column = takeField(text);
    const Cell cell{column, m_size->height() - 1 - takeField(text)};
    if (!m_size->contains(cell))
        throw Refused("the cell is off the board");
    return cell;
}

Rules Brain::rules() const
{
    requireStart();
    const std::int64_t rule = info("rule", 0);
    if (rule != 0 && rule != 1)
        throw Refused("only rules 0 (five or more) and 1 (exactly five) are supported");
    const int five = std::min(5, std::max(m_size->width(), m_size->height()));
    const auto winLength =
        static_cast<int>(std::clamp<std::int64_t>(info("win_length", five), 0, INT32_MAX));
    if (Rules::check(m_size->width(), m_size->height(), winLength))
        throw Refused("win_length must be from 3 up to the longer side");
    return {m_size->width(), m_size->height(), winLength,
            rule == 1 ? Overline::DoesNotWin : Overline::Wins};
}

std::int64_t Brain::info(const std::string& key, std::int64_t usual) const
{
    const auto found = m_info.find(key);
    return found == m_info.end() ? usual : found->second;
}

} // namespace noughts
