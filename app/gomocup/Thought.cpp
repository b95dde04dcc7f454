#include "app/gomocup/Thought.h"

#include "engine/search/OpeningPlan.h"

namespace noughts {
namespace {

bool isAmong(std::span<const Cell> cells, Cell cell)
{
    return std::ranges::find(cells, cell) != cells.end();
}

} // namespace

Cell sendableMove(const Board& board, Cell move, std::span<const Cell> excluded)
{
    std::vector<Cell> cells = board.allowedCells();
    std::erase_if(cells, [&](Cell cell) { return isAmong(excluded, cell); });
    if (isAmong(cells, move))
        return move;
    return cells.empty() ? board.freeCells().front() : cells.front();
}

Thought::Thought(Info& info, Inbox& inbox, const Say& say, const Rules& rules, Rng& random)
    : m_info(info),
      m_random(random),
      m_limits(info.limits()),
      m_watch(inbox, m_limits),
      m_commentary(info, rules, say, inbox.clock()),
      m_begun(inbox.clock()())
{
}

Thought::~Thought()
{
    m_info.spend(std::chrono::ceil<std::chrono::milliseconds>(m_limits.clock() - m_begun));
}

Cell Thought::bestMove(Searcher& searcher, const Board& board, int count,
                       std::span<const Cell> blocked)
{
    const std::vector<Cell> allowed = board.allowedCells();
    if (allowed.empty())
        return sendableMove(board, passMove, {});
    std::ranges::copy_if(allowed, std::back_inserter(m_limits.excluded),
                         [&](Cell cell) { return isAmong(blocked, cell); });
    if (m_limits.excluded.size() == allowed.size())
        m_limits.excluded.clear();
    count = std::min(count, static_cast<int>(allowed.size() - m_limits.excluded.size()));

    const Cell move = count > 1 ? compareMoves(searcher, board, count)
                                : search(searcher, board, limitsLeft(), true).line.front();
    m_commentary.finish();
    return move;
}

std::optional<Mark> Thought::act(Opening& opening, Game& game, double share)
{
    do {
        Limits limits = limitsLeft();
        limits.time = std::chrono::duration_cast<std::chrono::milliseconds>(share * *limits.time);
        for (const Step step : planOpening(opening, game, limits, m_random, m_watch.stop())) {
            if (opening.play(step, game))
                throw std::logic_error("the opening's plan breaks its rule");
            if (opening.isDone())
                return step.kind == Step::Kind::TakeX ? Mark::X : Mark::O;
        }
    } while (opening.phase() == Opening::Phase::Placing);
    return std::nullopt;
}

Limits Thought::limitsLeft() const
{
    Limits limits = m_limits;
    limits.deduct(std::chrono::floor<std::chrono::milliseconds>(limits.clock() - m_begun));
    if (limits.nodes)
        *limits.nodes -= std::min(*limits.nodes, m_nodes);
    return limits;
}

bool Thought::isOver() const
{
    const Limits left = limitsLeft();
    return m_watch.stop().stop_requested() || left.time->count() == 0 || left.nodes == 0U;
}

SearchReport Thought::search(Searcher& searcher, const Board& board, Limits limits, bool isAloud)
{
    std::stop_source stop;
    const std::stop_callback relay(m_watch.stop(), [&] { stop.request_stop(); });
    SearchReport last;
    limits.onReport = [&](const SearchReport& report) {
        if (report.line.empty())
            return;
        last = report;
        if (isAloud)
            m_commentary.update({&last, 1});
        if (report.depth >= m_info.maxDepth())
            stop.request_stop();
    };
    const SearchResult result = searcher.search(board, limits, m_random, stop.get_token());
    m_nodes += result.nodes;
    if (result.move == passMove && !isAmong(limits.excluded, passMove)) {
        limits.excluded.push_back(passMove);
        limits.time = limitsLeft().time;
        limits.longestTime.reset();
        return search(searcher, board, std::move(limits), isAloud);
    }

    const Cell move = sendableMove(board, result.move, limits.excluded);
    if (last.line.empty() || last.line.front() != move) {
        last = {.line = {move}};
        if (isAloud)
            m_commentary.update({&last, 1});
    }
    return last;
}

Cell Thought::compareMoves(Searcher& searcher, const Board& board, int count)
{
    // Rounds of doubling length, so that every move has a value however soon the user stops it.
    std::uint64_t nodesEach =
        std::clamp<std::uint64_t>(m_limits.nodes.value_or(UINT64_MAX) / count, 1, 1000);
    std::vector<SearchReport> best;
    for (bool canGoDeeper = true; canGoDeeper; nodesEach *= 2) {
        canGoDeeper = false;
        std::vector<SearchReport> round;
        std::vector<Cell> excluded = m_limits.excluded;
        do {
            Limits limits = limitsLeft();
            limits.nodes = std::min(limits.nodes.value_or(nodesEach), nodesEach);
            limits.excluded = excluded;
            limits.longestTime.reset();
            const std::uint64_t nodesBefore = m_nodes;
            round.push_back(search(searcher, board, std::move(limits), false));
            excluded.push_back(round.back().line.front());
            canGoDeeper = canGoDeeper || 4 * (m_nodes - nodesBefore) >= nodesEach;
        } while (std::ssize(round) < count && !isOver());

        if (isOver() && !best.empty())
            break;
        best = std::move(round);
        if (std::ranges::all_of(best, hasValue))
            std::ranges::stable_sort(best, std::greater{}, &SearchReport::score);
        m_commentary.update(best);
    }
    return best.front().line.front();
}

} // namespace noughts
