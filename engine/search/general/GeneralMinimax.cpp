#include "engine/search/general/GeneralMinimax.h"

#include "engine/search/general/GeneralGlance.h"
#include "engine/search/general/Probe.h"

#include <tuple>

namespace noughts {
namespace {

using Bound = TranspositionTable::Bound;

/// A win scores this, less the ply of the game at which it ends.
constexpr int scoreOfWin = 30'000;
constexpr int leastScoreOfWin = scoreOfWin - 2 * Rules::maxPlies;
constexpr int beyondAnyScore = scoreOfWin + 1;
/// With more moves than this, the least appealing are not searched.
constexpr int widest = 14;

/// The allowed cells that can decide anything soon. On a large board those touch a mark.
std::vector<Cell> cellsInPlay(const Board& board)
{
    std::vector<Cell> cells = board.allowedCells();
    if (std::ssize(cells) > 2 * widest)
        std::erase_if(cells, [&](Cell cell) { return !hasMarkWithin(board, cell, 1); });
    return cells;
}

void sortByAppeal(std::vector<Cell>& cells, const Board& board)
{
    std::vector<std::pair<int, Cell>> rated;
    rated.reserve(cells.size());
    for (const Cell cell : cells)
        rated.emplace_back(GeneralGlance::appealOf(board, cell), cell);
    std::ranges::stable_sort(rated, std::greater{}, &std::pair<int, Cell>::first);
    std::ranges::transform(rated, cells.begin(), &std::pair<int, Cell>::second);
}

} // namespace

Opinion GeneralMinimax::think(const Board& board, Budget& budget, Rng& random)
{
    constexpr std::uint64_t bytesPerNode = 4;
    constexpr int deepest = 60;
    if (board.mustPass())
        return {passMove};
    if (board.rules() != m_board.rules())
        m_table.clear();
    m_table.prepare(
        std::min<std::uint64_t>(budget.memory() / 4, bytesPerNode * budget.likelyNodes()));
    m_board = board;
    m_budget = &budget;

    std::vector<Cell> moves = rootMoves(random);
    const int lastDepth =
        board.rules().traits().removesMarks ? deepest : std::min(deepest, board.freeCount());
    Opinion best;
    for (int depth = 1; depth <= lastDepth; ++depth) {
        const auto score = searchRoot(moves, depth);
        best.move = moves.front();
        if (score) {
            best = opinionOf(moves.front(), *score);
            report(best, depth);
        }
        if (budget.isExhausted() || best.pliesToEnd)
            break;
    }
    return best;
}

std::vector<Cell> GeneralMinimax::rootMoves(Rng& random) const
{
    const GeneralGlance glance(m_board);
    const std::vector<Cell> allowed = m_board.allowedCells();
    for (std::vector<Cell> moves : {glance.forcedCells(), glance.withoutLosses(allowed), allowed}) {
        std::erase_if(moves, [this](Cell move) { return m_budget->excludes(move); });
        std::ranges::shuffle(moves, random);
        sortByAppeal(moves, m_board);
        moves.resize(std::min<std::size_t>(moves.size(), std::size_t{2} * widest));
        if (!moves.empty())
            return moves;
    }
    return {allowed.front()};
}

std::optional<int> GeneralMinimax::searchRoot(std::vector<Cell>& moves, int depth)
{
    std::optional<int> best;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int score =
            scoreAfter(*move, depth - 1, best.value_or(-beyondAnyScore), beyondAnyScore);
        // The first depth needs no budget, so that there is always an opinion.
        if (depth > 1 && m_budget->isExhausted()) {
            if (best > -leastScoreOfWin)
                return best;
            // Those before it lose, and it may not.
            std::rotate(moves.begin(), move, move + 1);
            return std::nullopt;
        }
        if (score > best) {
            best = score;
            std::rotate(moves.begin(), move, move + 1);
        }
        if (m_budget->isOverdue())
            break;
    }
    return best;
}

int GeneralMinimax::scoreAfter(Cell move, int depth, int alpha, int beta)
{
    const Mark mover = m_board.toMove();
    std::ignore = m_board.play(move);
    int score = 0;
    if (!m_board.isOver())
        score = depth == 0 ? -evaluate() : -search(depth, -beta, -alpha);
    else if (const Mark winner = winnerOf(m_board.outcome().result); winner != Mark::None)
        score = winner == mover ? winScoreIn(0) : -winScoreIn(0);
    m_board.takeBack();
    return score;
}

int GeneralMinimax::search(int depth, int alpha, int beta)
{
    // Scores of wins count the plies of the game, so the same position at another ply is another.
    const std::uint64_t key = m_board.key() + m_board.ply();
    const TranspositionTable::Entry known = m_table.find(key);
    if (known.depth >= depth &&
        (known.bound == Bound::Exact || (known.bound == Bound::Lower && known.score >= beta) ||
         (known.bound == Bound::Upper && known.score <= alpha)))
        return known.score;

    TranspositionTable::Entry found{.score = static_cast<std::int16_t>(-winScoreIn(1)),
                                    .depth = static_cast<std::int16_t>(depth),
                                    .bound = Bound::Upper};
    for (const Cell move : likelyMoves(known.move)) {
        const int score = scoreAfter(move, depth - 1, std::max<int>(alpha, found.score), beta);
        if (m_budget->isExhausted())
            return 0;
        if (score > found.score) {
            found.score = static_cast<std::int16_t>(score);
            found.move =
                static_cast<std::int16_t>(move == passMove ? -1 : m_board.rules().indexOf(move));
        }
        if (score >= beta)
            break;
    }
    if (found.score > alpha)
        found.bound = found.score >= beta ? Bound::Lower : Bound::Exact;
    m_table.store(key, found);
    return found.score;
}

std::vector<Cell> GeneralMinimax::likelyMoves(int favourite)
{
    if (m_board.mustPass())
        return {passMove};
    std::vector<Cell> cells = m_board.allowedCells();
    m_budget->spend(1 + cells.size() / triesPerNode);
    sortByAppeal(cells, m_board);
    std::ranges::stable_partition(
        cells, [&](Cell cell) { return m_board.rules().indexOf(cell) == favourite; });
    std::vector<Cell> moves;
    for (auto cell = cells.begin(); cell != cells.end() && std::ssize(moves) < widest; ++cell) {
        const Mark winner = winnerAfter(m_board, *cell);
        if (winner == m_board.toMove())
            return {*cell};
        if (winner == Mark::None)
            moves.push_back(*cell);
    }
    return moves;
}

int GeneralMinimax::evaluate()
{
    constexpr int worthOfThreat = Opinion::scoreUnit / 2;
    constexpr int worthOfRoom = Opinion::scoreUnit / 3;
    const Mark own = m_board.toMove();
    const std::vector<Cell> cells = cellsInPlay(m_board);
    m_budget->spend(1 + 2 * cells.size() / triesPerNode);
    int score = 0;
    for (const Cell cell : cells) {
        const Mark winner = winnerAfter(m_board, cell);
        if (winner == own)
            return winScoreIn(1);
        score -= winner == Mark::None ? 0 : worthOfRoom;
    }
    // A pass shows what the other side could do on each cell.
    m_board.explore(passMove);
    int threats = 0;
    for (const Cell cell : cells) {
        const Mark winner = m_board.check(cell) ? Mark::None : winnerAfter(m_board, cell);
        threats += static_cast<int>(winner == opponent(own));
        score += winner == own ? worthOfRoom : 0;
    }
    m_board.takeBack();
    return std::clamp(score - worthOfThreat * threats * threats * threats, -Opinion::highestScore,
                      Opinion::highestScore);
}

int GeneralMinimax::winScoreIn(int plies) const
{
    return scoreOfWin - m_board.ply() - plies;
}

Opinion GeneralMinimax::opinionOf(Cell move, int score) const
{
    if (std::abs(score) < leastScoreOfWin)
        return {move, score};
    return {move, score, winScoreIn(0) - std::abs(score)};
}

void GeneralMinimax::report(const Opinion& opinion, int depth)
{
    if (!m_budget->hasListener())
        return;
    SearchReport report = opinion.report(depth, m_budget->nodes());
    Board board = m_board;
    for (Cell move = opinion.move; std::ssize(report.line) < depth && !board.play(move);) {
        report.line.push_back(move);
        move = board.rules().cellAt(m_table.find(board.key() + board.ply()).move);
    }
    m_budget->report(report);
}

} // namespace noughts
