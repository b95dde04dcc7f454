#include "app/gomocup/EngineGame.h"

#include "app/gomocup/Fields.h"
#include "engine/games/rows/Renju.h"
#include "engine/search/Level.h"

namespace noughts {

EngineGame::EngineGame(std::uint64_t seed, Info& info, Inbox& inbox, Say say)
    : m_info(info), m_inbox(inbox), m_say(std::move(say)), m_random(seed)
{
}

const Rules& EngineGame::size() const
{
    if (!m_size)
        throw BadCommand("START must come first");
    return *m_size;
}

std::vector<Cell> EngineGame::forbiddenCells() const
{
    const RowRules rules = m_info.rules(size());
    std::vector<Mark> marks(rules.cellCount(), Mark::None);
    for (const auto& [cell, owner] : m_stones) {
        if (cell != passMove)
            marks[rules.indexOf(cell)] = owner == m_ownerOfX ? Mark::X : Mark::O;
    }
    std::vector<Cell> cells;
    for (int index = 0; rules.isRenju() && index < rules.cellCount(); ++index) {
        if (marks[index] == Mark::None && foulAt(rules, marks, rules.cellAt(index)))
            cells.push_back(rules.cellAt(index));
    }
    return cells;
}

void EngineGame::start(int width, int height)
{
    if (Rules::check(width, height, Rules::minWinLength))
        throw BadCommand("each side must be 3 to 26 cells");
    const Rules next(width, height, Rules::usualWinLength(width, height));
    if (m_size != next)
        unblockAll();
    m_size = next;
    setUp({});
    m_info.restartClock();
}

void EngineGame::setUp(const std::vector<Stone>& stones)
{
    m_stones = stones;
    m_ownerOfX = ownerOfX(m_stones);
}

Cell EngineGame::play(const std::vector<Stone>& stones, int count)
{
    const Rules rules = m_info.rules(size());
    Thought thought(m_info, m_inbox, m_say, rules, m_random);
    const auto board = boardOf(rules, stones);
    if (!board)
        throw BadCommand("the game is over");
    const Cell move = thought.bestMove(searcher(), *board, count, m_blocked);
    setUp(stones);
    m_stones.push_back({move, Owner::Own});
    return move;
}

EngineGame::Swap2Answer EngineGame::playSwap2(const std::vector<Stone>& stones, bool playsOn)
{
    Game game(m_info.rules(size()));
    Opening opening(OpeningRule::Swap2);
    const std::size_t given = stones.size();
    if (!suits(opening.rule(), game.rules()))
        throw BadCommand("Swap2 needs four or more in a row");
    if (given != 0 && given != 3 && given != 5)
        throw BadCommand("Swap2 goes on from 0, 3 or 5 stones");
    for (const Stone& stone : stones) {
        if ((!opening.choices().empty() && opening.play({Step::Kind::AddTwo}, game)) ||
            opening.play({Step::Kind::Move, stone.cell}, game))
            throw BadCommand("that is not a Swap2 opening");
    }

    // The plan has tables of its own, and the memory is not enough for both.
    forgetSearches();
    Thought thought(m_info, m_inbox, m_say, game.rules(), m_random);
    const auto side = thought.act(opening, game, playsOn && given > 0 ? 0.6 : 0.9);
    std::vector<Cell> moves(game.moves().begin(), game.moves().end());
    if (side == Mark::O && playsOn)
        moves.push_back(thought.bestMove(searcher(), game.board(), 1, m_blocked));

    // A TURN that follows is O's, unless we took O.
    m_ownerOfX = side == Mark::O ? Owner::Opponent : Owner::Own;
    m_stones.clear();
    for (const Cell move : moves) {
        const bool isOwn = moverAfter(static_cast<int>(m_stones.size())) == side.value_or(Mark::X);
        m_stones.push_back({move, isOwn ? Owner::Own : Owner::Opponent});
    }
    return {side, {moves.begin() + static_cast<std::ptrdiff_t>(given), moves.end()}};
}

void EngineGame::takeBack(Cell cell)
{
    // From the end, since there may be several passes.
    const auto last = std::ranges::find(m_stones.rbegin(), m_stones.rend(), cell, &Stone::cell);
    if (last == m_stones.rend())
        throw BadCommand("there is no stone on that cell");
    m_stones.erase(std::prev(last.base()));
}

void EngineGame::setBlocked(Cell cell, bool isBlocked)
{
    std::erase(m_blocked, cell);
    if (isBlocked)
        m_blocked.push_back(cell);
}

Searcher& EngineGame::searcher()
{
    // Tables that have grown do not shrink.
    const std::size_t memory = m_info.limits().memory;
    if (!m_searcher || memory < m_searchersMemory)
        m_searcher = makeSearcher(Level::Best);
    m_searchersMemory = memory;
    return *m_searcher;
}

} // namespace noughts
