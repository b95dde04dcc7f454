#pragma once

#include "engine/search/Budget.h"
#include "engine/search/Value.h"
#include "engine/search/general/PositionKeys.h"

#include <unordered_map>

namespace noughts {

/// The exact values of all the positions that can follow some others, in a game where positions
/// come about again. It lists them, and then works back from the ends of the game: retrograde
/// analysis. What is never found to be won or lost is a draw.
class PositionGraph {
public:
    /// Of one position and its moves, roughly.
    static std::size_t bytesPerPosition(const Rules& rules) { return 64 + 4 * rules.cellCount(); }

    /// A position for which `isDrawn` is true counts as a draw, and is not played on from.
    explicit PositionGraph(PositionKeys keys, std::function<bool(const Board&)> isDrawn = {},
                           std::size_t mostPositions = SIZE_MAX);

    /// Takes in all that follows an open position. False where that is too much. False too where
    /// the budget ends first, and then the next call goes on with the work.
    bool cover(const Board& root, Budget& budget);
    /// The value and the plies of a position that a move has led to from a covered one.
    Verdict verdictOf(const Board& board) const;
    /// The same for a covered position itself, with the quickest win or the longest defence.
    Verdict verdictWithMove(Board board) const;

private:
    using Id = std::uint32_t;

    struct Node {
        std::uint32_t firstEdge = 0;
        std::uint16_t edgeCount = 0;
        std::int16_t plies = 0;
        Value value = Value::Unknown;
    };

    /// The node that stands for all the positions that end the game as this one does.
    std::optional<Id> endingOf(const Board& board) const;
    Id idOf(const Board& board);
    /// Lists the moves of the position that the walk has come to.
    void expand(Id id, Budget& budget);
    /// Each goes on with its work, and says whether it is finished.
    bool walk(Budget& budget);
    bool settle(Budget& budget);
    /// Gives a node its value, if it is won or lost in just m_round plies.
    bool decide(Node& node) const;

    PositionKeys m_keys;
    std::function<bool(const Board&)> m_isDrawn;
    std::size_t m_mostPositions;
    std::unordered_map<std::uint64_t, Id> m_ids;
    std::vector<Node> m_nodes;
    std::vector<Id> m_edges;

    /// A depth-first walk: its position, and the moves that are still to be tried at each ply.
    Board m_board;
    std::vector<std::vector<std::pair<Cell, Id>>> m_untried;

    /// The nodes before this one have their values.
    Id m_settled = 0;
    Id m_next = 0;
    int m_round = 1;
    int m_longest = 0;
};

} // namespace noughts
