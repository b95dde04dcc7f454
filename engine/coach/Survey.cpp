#include "engine/coach/Survey.h"

#include "engine/coach/BetterMove.h"

namespace noughts {

Survey::Survey(Game game, int openingMarks, Judge& judge, Budget& budget)
    : m_game(std::move(game)),
      m_openingMarks(openingMarks),
      m_judge(judge),
      m_budget(budget),
      m_positions(m_game.length() + 1)
{
}

bool Survey::isDisappointed(int ply) const
{
    // In Assessment::lead().
    constexpr double surprise = 0.4;
    const Assessment& opinion = m_positions[ply].searched;
    return isChosen(ply) && opinion.verdict.value == Value::Unknown &&
           opinion.best == m_game.moves()[ply] && opinion.lead() + at(ply + 1).lead() > surprise;
}

std::uint64_t Survey::nodesToCheck(int ply) const
{
    std::uint64_t nodes = m_positions[ply + 1].nodes;
    // Where the game's next move is the refutation, the search that followed it counts too.
    if (isChosen(ply + 1) && at(ply + 1).seemsWon() && !m_positions[ply + 1].searched.seemsWon())
        nodes += m_positions[ply + 2].nodes;
    return std::max(nodes, leastNodesToJudge);
}

std::uint64_t Survey::nodesChecked(int ply) const
{
    return m_positions[ply].checkedMove == at(ply).best ? m_positions[ply].nodesChecked : 0;
}

void Survey::lookAt(const std::set<int>& plies, const std::function<void(double)>& onProgress)
{
    // If one position got much more, there would be too little left to check a move as hard.
    constexpr int fewestShares = 8;
    constexpr int mostImpressions = Rules::maxCells;
    int left = std::max(static_cast<int>(plies.size()), fewestShares);
    // From the end, since what is known of a position helps with the one before it.
    for (int ply = m_game.length(); ply >= 0; --ply) {
        const bool isNew = m_positions[ply].nodes == 0 && !m_positions[ply].searched.best;
        // Even first impressions take too long of thousands of moves.
        if (isNew && m_budget.isOverdue() && m_game.length() - ply > mostImpressions)
            m_positions[ply].searched.best = m_game.moves()[ply];
        else if (plies.contains(ply) && (isNew || !m_budget.isExhausted()))
            look(ply, 1.0 / left--);
        else if (!m_budget.isExhausted() && isDisappointed(ply))
            look(ply, 1.0 / (left + 2));
        takeInPlayedMove(ply);
        onProgress(1 - ply / (m_game.length() + 1.0));
    }
}

bool Survey::prove(int ply)
{
    const std::uint64_t start = m_budget.nodes();
    const Verdict verdict = m_judge.solver().solve(boardAt(ply), m_budget);
    if (verdict.value == Value::Unknown)
        return false;
    m_positions[ply].nodes += m_budget.nodes() - start;
    m_positions[ply].searched = measuredBriefly(boardAt(ply), assessmentOf(verdict));
    takeInMovesUpTo(ply);
    return true;
}

void Survey::check(int ply, std::uint64_t nodes)
{
    Position& position = m_positions[ply];
    if (!isProved(ply)) {
        if (position.ruledOut.empty())
            position.ruledOut = {m_game.moves()[ply]};
        const auto [opinion, isChecked] = checkBetterMove(
            boardAt(ply), position.searched, position.ruledOut, nodes, m_judge, m_budget);
        position.searched = opinion;
        if (isChecked) {
            position.checkedMove = opinion.best;
            position.nodesChecked = nodes;
            position.isSeen = true;
        } else if (std::ranges::count(position.ruledOut, position.checkedMove) > 0) {
            position.checkedMove.reset();
        }
    }
    // A position whose own best move has been checked is known better than a new look would tell.
    Position& next = m_positions[ply + 1];
    const bool isSettled = isProved(ply + 1) || at(ply + 1).seemsWon() || next.checkedMove;
    if ((!isSeen(ply + 1) || (!isSettled && next.nodes < nodes)) && m_budget.nodesLeft() >= nodes &&
        !m_budget.isOverdue()) {
        const Position before = next;
        look(ply + 1, 1, nodes);
        if (m_budget.isOverdue()) {
            next = before;
        } else {
            next.nodes = std::max(before.nodes, std::min(next.nodes, nodes));
            next.isSeen = true;
        }
    }
    takeInMovesUpTo(ply + 1);
}

const Board& Survey::boardAt(int ply)
{
    m_game.seek(ply);
    return m_game.board();
}

void Survey::look(int ply, double share, std::uint64_t nodes)
{
    // A search may end early for want of anything more to look at.
    constexpr std::uint64_t plenty = 10 * leastNodesToJudge;
    Position& position = m_positions[ply];
    const std::uint64_t start = m_budget.nodes();
    const bool hadPlenty = m_budget.within(share, nodes, [&] {
        const bool hasPlenty = m_budget.likelyNodes() >= plenty;
        search(ply);
        return hasPlenty && !m_budget.isOverdue();
    });
    position.nodes += m_budget.nodes() - start;
    position.isSeen = position.isSeen || hadPlenty || position.nodes >= leastNodesToJudge;
}

void Survey::search(int ply)
{
    // Where the move that was played wins, only a much quicker win is of interest.
    constexpr std::uint64_t nodesForQuickWin = 5000;
    const Board& board = boardAt(ply);
    const bool isWon = isChosen(ply) && at(ply + 1).verdict.value == Value::Loss;
    Assessment& found = m_positions[ply].searched;
    found = m_budget.within(0.8, isWon ? nodesForQuickWin : Budget::anyNodes,
                            [&] { return m_judge.assess(board, m_budget); });
    found = measuredBriefly(board, found);
    if (isDisappointed(ply) && !m_budget.isExhausted() && board.allowedCells().size() > 1)
        found = m_judge.assessWithout(board, m_game.moves()[ply], m_budget);
}

Assessment Survey::measuredBriefly(const Board& board, const Assessment& found)
{
    constexpr std::uint64_t nodes = 50'000;
    if (found.verdict.value == Value::Unknown || !isSmall(board.rules()))
        return found;
    return m_budget.within(1, nodes, [&] { return m_judge.measured(board, found, m_budget); });
}

void Survey::takeInPlayedMove(int ply)
{
    Position& position = m_positions[ply];
    position.withHindsight = position.searched;
    if (ply == m_game.length() || position.searched.verdict.value != Value::Unknown)
        return;
    const Cell move = m_game.moves()[ply];
    // A record can hold a pass that the rules do not offer.
    if (!isChosen(ply) || (move == passMove && !m_game.rules().allowsPassing()))
        return;
    const Assessment played = at(ply + 1).behind(move);
    if (played.verdict.value == Value::Win || position.searched.best == move ||
        played.lead() >= position.searched.lead())
        position.withHindsight = played;
}

void Survey::takeInMovesUpTo(int ply)
{
    for (; ply >= 0; --ply)
        takeInPlayedMove(ply);
}

} // namespace noughts
