#include "engine/games/ultimate/UltimateSolver.h"

#include "engine/games/ultimate/RatedMoves.h"
#include "engine/search/Instinct.h"

namespace noughts::ultimate {
namespace {

/// More marks or plies than any game has.
constexpr int never = 100;

/// For each pattern, the fewest marks with which its viewer could win the board.
std::span<const std::uint8_t> marksToWin()
{
    static const auto table = [] {
        std::vector<std::uint8_t> fewest(patternCount, never);
        for (Pattern pattern = 0; pattern < patternCount; ++pattern) {
            const auto [own, other] = marksOf(pattern);
            for (const Nine row : rowsOfThree) {
                if ((row & other) == 0)
                    fewest[pattern] = std::min<std::uint8_t>(fewest[pattern], countOf(row & ~own));
            }
        }
        return fewest;
    }();
    return table;
}

/// False only where the side could not win within the plies, even with the other's help.
bool couldWin(const Position& position, int side, int plies)
{
    const std::span<const std::uint8_t> table = marksToWin();
    std::array<int, placeCount> needs{};
    int winnable = 0;
    for (int board = 0; board < placeCount; ++board) {
        needs[board] = table[position.pattern(board, side)];
        winnable += static_cast<int>(needs[board] < never);
    }
    const int marks = (plies + static_cast<int>(position.mover() == side)) / 2;
    const auto& [a, b, c, d, e, f, g, h, i] = needs;
    if (std::min({a + b + c, d + e + f, g + h + i, a + d + g, b + e + h, c + f + i, a + e + i,
                  c + e + g}) <= marks)
        return true;
    if (!position.countsBoards() || winnable <= countOf(position.won(1 - side)))
        return false;
    // A majority counts only once every board is closed.
    forEachPlace(position.open(), [&](int board) {
        plies -= std::min<int>({needs[board], table[position.pattern(board, 1 - side)],
                                countOf(position.freeIn(board))});
    });
    return plies >= 0;
}

/// What is known of a position, as the score of an entry in the table.
struct Bounds {
    std::int8_t failsWithin = 0;
    std::int8_t winsWithin = never;
};

/// Where every move loses at once, a person still blocks.
Cell defenceAgainst(int plies, std::optional<Cell> longest, const Board& board)
{
    return longest && plies > 2 ? *longest : naturalMove(board);
}

} // namespace

bool UltimateSolver::canSolveAll(const Board& board) const
{
    constexpr int littleRoom = 24;
    return board.isOver() || Position(board).room() <= littleRoom;
}

Verdict UltimateSolver::solveOpen(const Board& board, Budget& budget)
{
    const Accumulator root(*Network::builtIn(), Position(board));
    const int room = root.position().room();
    const Mark mover = board.toMove();
    // One proof of a win is enough, so the side that looks better goes first.
    const bool looksGood = root.position().moveToRow() || root.score() >= 0;
    std::optional<Cell> defence;
    for (const int horizon : {1, 2, 5, 9, 13, never}) {
        const int plies = std::min(horizon, room);
        const auto exact = horizon <= 2 ? std::optional(plies) : std::nullopt;
        for (const bool isMover : {looksGood, !looksGood}) {
            const BoundedWin found =
                winsWithin(board, isMover ? mover : opponent(mover), plies, budget);
            if (found.isWin && isMover)
                return {Value::Win, found.move, exact, plies};
            if (found.isWin)
                return {Value::Loss, defenceAgainst(plies, defence, board), exact, plies};
            if (budget.isExhausted())
                return {};
            defence = isMover ? defence : found.move;
        }
        if (plies == room)
            break;
    }
    return {Value::Draw, defence};
}

BoundedWin UltimateSolver::winsWithin(const Board& board, Mark attacker, int plies, Budget& budget)
{
    constexpr std::uint64_t bytesPerNode = 64;
    const Accumulator root(*Network::builtIn(), Position(board));
    const int room = root.position().room();
    m_table.prepare(std::min<std::uint64_t>(
        {m_memory, bytesPerNode * budget.likelyNodes(),
         bytesPerNode << std::clamp(std::min(room, plies) * 2 / 3, 0, 30)}));
    m_attacker = static_cast<int>(attacker);
    m_budget = &budget;
    if (plies < 1)
        return {};
    budget.spend();
    const std::optional<Move> way = findWay(root, std::min(plies, room), -1);
    const bool isMover = attacker == board.toMove();
    if (!way)
        return {!isMover && !budget.isExhausted()};
    return {isMover, way->cell()};
}

std::optional<bool> UltimateSolver::winsOnSight(const Position& position, int plies) const
{
    const bool isMover = position.mover() == m_attacker;
    if (position.isOver())
        return position.result() == (isMover ? 1 : -1);
    if (plies == 0)
        return false;
    if (position.moveToRow())
        return isMover;
    return couldWin(position, m_attacker, plies) ? std::nullopt : std::optional(false);
}

bool UltimateSolver::wins(const Accumulator& node, int plies)
{
    if (!m_budget->spend())
        return false;
    const Position& position = node.position();
    plies = std::min(plies, position.room());
    const std::uint64_t key = position.key() + m_attacker * passKey;
    const TranspositionTable::Entry known = m_table.find(key);
    Bounds bounds = known.bound == TranspositionTable::Bound::None
                        ? Bounds()
                        : std::bit_cast<Bounds>(known.score);
    if (plies >= bounds.winsWithin || plies <= bounds.failsWithin)
        return plies >= bounds.winsWithin;

    const std::optional<Move> way = findWay(node, plies, known.move);
    if (m_budget->isExhausted())
        return false;
    const bool isWin = way.has_value() == (position.mover() == m_attacker);
    (isWin ? bounds.winsWithin : bounds.failsWithin) = static_cast<std::int8_t>(plies);
    m_table.store(key, {.score = std::bit_cast<std::int16_t>(bounds),
                        .move = way ? static_cast<std::int16_t>(way->number()) : known.move,
                        .depth = static_cast<std::int16_t>(plies),
                        .bound = TranspositionTable::Bound::Exact});
    return isWin;
}

std::optional<Move> UltimateSolver::findWay(const Accumulator& node, int plies, int favourite)
{
    // A move that leaves few replies has a smaller proof.
    constexpr int costOfFreeChoice = 100;
    constexpr int costOfReply = 20;
    const Position& position = node.position();
    const bool wantsWin = position.mover() == m_attacker;
    std::optional<Move> way;
    RatedMoves rated;
    position.forEachMove([&](Move move) {
        if (way)
            return;
        const Position next = position.after(move);
        if (const auto isWin = winsOnSight(next, plies - 1)) {
            way = isWin == wantsWin ? std::optional(move) : std::nullopt;
            return;
        }
        m_table.prefetch(next.key() + m_attacker * passKey);
        const int cost = next.due() == Position::anyBoard
                             ? costOfFreeChoice
                             : costOfReply * countOf(next.freeIn(next.due()));
        rated.add(move,
                  move.number() == favourite ? INT16_MAX : -node.scoreOfNext(move, next) - cost);
    });
    for (int rank = 0; !way && rank < rated.count(); ++rank) {
        const Move move = rated.move(rank);
        const bool isWin = wins(Accumulator(node, move, position.after(move)), plies - 1);
        if (m_budget->isExhausted())
            break;
        if (isWin == wantsWin)
            way = move;
    }
    return way;
}

} // namespace noughts::ultimate
