#include "engine/games/ultimate/UltimateMinimax.h"

#include "engine/games/ultimate/UltimateGlance.h"

namespace noughts::ultimate {
namespace {

using Bound = TranspositionTable::Bound;

/// A win scores this, less the plies from the root to its end.
constexpr int scoreOfWin = 30'000;
constexpr int leastWin = scoreOfWin - 2 * Move::count;
constexpr int beyondAnyScore = scoreOfWin + 1;
constexpr float eighths = 8;

/// The table counts the plies of a win from its own position, and the search from the root.
int withPliesAdded(int score, int plies)
{
    if (std::abs(score) < leastWin)
        return score;
    return score > 0 ? score - plies : score + plies;
}

/// How much worse one move looks than another, as far as that still tells anything.
float shortfall(int better, int worse)
{
    return static_cast<float>(std::clamp(better - worse, 0, 3 * Opinion::scoreUnit));
}

Opinion opinionOf(Move move, int score)
{
    if (std::abs(score) < leastWin)
        return {move.cell(), score};
    return {move.cell(), score, scoreOfWin - std::abs(score)};
}

} // namespace

Opinion UltimateMinimax::think(const Board& board, Budget& budget, Rng& random)
{
    constexpr std::uint64_t bytesPerNode = 32;
    constexpr std::size_t mostBytes = std::size_t{32} << 20;
    m_table.prepare(std::min<std::uint64_t>(
        {budget.memory() / 4, mostBytes, bytesPerNode * budget.likelyNodes()}));
    m_budget = &budget;
    m_ply = 0;
    const Accumulator root(*m_network, Position(board));

    std::vector<Cell> cells = board.allowedCells();
    std::ranges::shuffle(cells, random);
    RatedMoves rated;
    for (const Cell cell : cells) {
        const int looks = glanceAfter(root, Move::at(cell));
        rated.add(Move::at(cell), budget.excludes(cell) ? -beyondAnyScore : looks);
    }
    std::vector moves{rated.move(0)};
    for (int rank = 1; rank < rated.count() && rated.rating(rank) > -beyondAnyScore; ++rank)
        moves.push_back(rated.move(rank));

    Opinion best = opinionOf(moves.front(), glanceAfter(root, moves.front()));
    report(root.position(), best, 1);
    // Moves that look bad cost several plies, so the end is seen only at a greater depth.
    constexpr int depthPerPly = 4;
    for (int depth = 2; !budget.isExhausted() &&
                        depth <= depthPerPly * best.pliesToEnd.value_or(root.position().room());
         ++depth) {
        if (const auto score = deepen(root, moves, depth, best.score)) {
            best = opinionOf(moves.front(), *score);
            report(root.position(), best, depth);
        }
    }
    return best;
}

/// Searches in a narrow window about the last score, and widens it as it must.
std::optional<int> UltimateMinimax::deepen(const Accumulator& root, std::vector<Move>& moves,
                                           int depth, int lastScore)
{
    auto step = static_cast<int>(m_shaping.window);
    Window window{lastScore - step, lastScore + step};
    std::optional<int> found;
    while (const auto score = searchRoot(root, moves, depth, window)) {
        step *= 2;
        if (*score <= window.alpha) {
            window.alpha = std::max(*score - step, -beyondAnyScore);
            continue;
        }
        const bool isExact = *score < window.beta && !m_budget->isExhausted();
        // Until every move has been tried, there may be one that does not lose.
        if (isExact || *score > -leastWin)
            found = score;
        if (isExact)
            break;
        window.beta = std::min(*score + step, beyondAnyScore);
    }
    return found;
}

std::optional<int> UltimateMinimax::searchRoot(const Accumulator& root, std::vector<Move>& moves,
                                               int depth, Window window)
{
    const float full = static_cast<float>(depth) - 1;
    std::optional<int> best;
    int firstLooks = 0;
    for (auto move = moves.begin(); move != moves.end() && best < window.beta; ++move) {
        const int looks = glanceAfter(root, *move);
        firstLooks = best ? firstLooks : looks;
        const float cost = shortfall(firstLooks, looks) / (2 * m_shaping.scorePerPly);
        const int score = best ? scoreOfLater(root, *move, looks, full - cost, full, window)
                               : scoreAfter(root, *move, looks, full, window);
        if (m_budget->isExhausted())
            break;
        best = std::max(score, best.value_or(score));
        if (score > window.alpha) {
            window.alpha = score;
            std::rotate(moves.begin(), move, move + 1);
        }
    }
    return best;
}

int UltimateMinimax::glanceAfter(const Accumulator& node, Move move) const
{
    const Position next = node.position().after(move);
    if (next.isOver())
        return -next.result() * (scoreOfWin - m_ply - 1);
    const bool mayBeCounted = next.countsBoards() && std::has_single_bit(next.open());
    if (mayBeCounted ? canWinAtOnce(next) : next.moveToRow().has_value())
        return -(scoreOfWin - m_ply - 2);
    return -node.scoreOfNext(move, next);
}

int UltimateMinimax::scoreAfter(const Accumulator& node, Move move, int looks, float depth,
                                Window window)
{
    if (depth <= 0 || std::abs(looks) >= leastWin)
        return looks;
    // So far out of the window, the move is unlikely to come back into it.
    const auto distance = static_cast<float>(window.alpha - looks);
    if (distance > m_shaping.marginBase + m_shaping.marginPerPly * depth && window.alpha < leastWin)
        return looks;
    const float hope = m_shaping.hopeBase + m_shaping.hopePerPly * depth;
    if (static_cast<float>(looks - window.beta) > hope && window.beta > -leastWin)
        return looks;

    const Position next = node.position().after(move);
    if (next.isOver())
        return looks;
    m_table.prefetch(next.key());
    const Accumulator child(node, move, next);
    ++m_ply;
    const int score = -search(child, depth, {-window.beta, -window.alpha});
    --m_ply;
    return score;
}

int UltimateMinimax::scoreOfLater(const Accumulator& node, Move move, int looks, float reduced,
                                  float depth, Window window)
{
    const Window narrow{window.alpha, window.alpha + 1};
    int score = scoreAfter(node, move, looks, reduced, narrow);
    if (score > window.alpha && reduced < depth - 0.5F)
        score = scoreAfter(node, move, looks, depth, narrow);
    if (score > window.alpha && score < window.beta)
        score = scoreAfter(node, move, looks, depth, window);
    return score;
}

int UltimateMinimax::search(const Accumulator& node, float depth, Window window)
{
    if (!m_budget->spend())
        return 0;
    if (depth <= m_shaping.costOfBest)
        return searchLastPly(node, window.beta);

    const std::uint64_t key = node.position().key();
    const auto stored = static_cast<std::int16_t>(eighths * depth);
    const TranspositionTable::Entry known = m_table.find(key);
    const int knownScore = withPliesAdded(known.score, m_ply);
    if (known.depth >= stored && (known.bound == Bound::Exact ||
                                  (known.bound == Bound::Lower && knownScore >= window.beta) ||
                                  (known.bound == Bound::Upper && knownScore <= window.alpha)))
        return knownScore;

    std::optional<Move> favourite;
    if (known.move >= 0 && node.position().allows(Move::numbered(known.move)))
        favourite = Move::numbered(known.move);
    const Choice best = searchMoves(node, favourite, depth, window);
    if (m_budget->isExhausted())
        return 0;
    Bound bound = Bound::Upper;
    if (best.move)
        bound = best.score >= window.beta ? Bound::Lower : Bound::Exact;
    m_table.store(key,
                  {.score = static_cast<std::int16_t>(withPliesAdded(best.score, -m_ply)),
                   .move = best.move ? static_cast<std::int16_t>(best.move->number()) : known.move,
                   .depth = stored,
                   .bound = bound});
    return best.score;
}

int UltimateMinimax::searchLastPly(const Accumulator& node, int beta)
{
    int best = -beyondAnyScore;
    node.position().forEachMove([&](Move move) {
        if (best < beta)
            best = std::max(best, glanceAfter(node, move));
    });
    return best;
}

UltimateMinimax::Choice UltimateMinimax::searchMoves(const Accumulator& node,
                                                     std::optional<Move> favourite, float depth,
                                                     Window window)
{
    constexpr float meritRate = 1.0F / 64;
    const Position& position = node.position();
    const float full = depth - m_shaping.costOfBest;
    Choice best{-beyondAnyScore};
    const auto isCutoff = [&](Move move, int score) {
        best.score = std::max(best.score, score);
        float& merit = meritOf(position, move);
        merit += meritRate * ((score > window.alpha ? 1.0F : -1.0F) - merit);
        if (score > window.alpha) {
            window.alpha = score;
            best.move = move;
        }
        return score >= window.beta || m_budget->isExhausted();
    };
    std::array<int, Move::count> looks;
    int highest = -beyondAnyScore;
    if (favourite) {
        highest = glanceAfter(node, *favourite);
        if (isCutoff(*favourite, scoreAfter(node, *favourite, highest, full, window)))
            return best;
    }

    RatedMoves rated;
    position.forEachMove([&](Move move) {
        if (move == favourite)
            return;
        looks[move.number()] = glanceAfter(node, move);
        rated.add(move, looks[move.number()] +
                            static_cast<int>(m_shaping.meritWeight * meritOf(position, move)));
    });
    const float pliesPerPoint =
        1 / m_shaping.scorePerPly + m_shaping.sharePerUnit * depth / Opinion::scoreUnit;
    for (int rank = 0; rank < rated.count(); ++rank) {
        const Move move = rated.move(rank);
        const int own = looks[move.number()];
        highest = std::max(highest, rated.rating(rank));
        const float cost =
            m_shaping.costOfOther + pliesPerPoint * shortfall(highest, rated.rating(rank));
        const int score = rank == 0 && !favourite
                              ? scoreAfter(node, move, own, full, window)
                              : scoreOfLater(node, move, own, depth - cost, full, window);
        if (isCutoff(move, score))
            break;
    }
    return best;
}

void UltimateMinimax::report(const Position& root, const Opinion& opinion, int depth) const
{
    if (!m_budget->hasListener())
        return;
    SearchReport report = opinion.report(depth, m_budget->nodes());
    Position position = root;
    for (int number = Move::at(opinion.move).number();
         number >= 0 && std::ssize(report.line) < depth && !position.isOver() &&
         position.allows(Move::numbered(number));
         number = m_table.find(position.key()).move) {
        report.line.push_back(Move::numbered(number).cell());
        position = position.after(Move::numbered(number));
    }
    m_budget->report(report);
}

} // namespace noughts::ultimate
