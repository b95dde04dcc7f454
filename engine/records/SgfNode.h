#pragma once

#include "engine/records/SgfInfo.h"

namespace noughts {

/// What one node says, with its points read as cells.
struct SgfNode {
    struct Stone {
        Cell cell;
        Mark mark = Mark::X;
        std::string written{};
    };

    std::vector<Stone> moves;
    /// Mark::None clears a cell.
    std::vector<Stone> setUp;
    std::optional<Mark> turn;
    /// As Setup::region.
    std::optional<Cell> region;
    bool endsGame = false;
    GameTree::Notes notes;
};

/// Gives meaning to the nodes of one game, in their order. All of it throws RecordError.
class SgfNodeReader {
public:
    SgfNode read(std::vector<SgfProperty> properties, bool isInBranch);
    /// Adds the notes of a node without a move to those of its neighbour. Nothing is lost, and no
    /// node that is written from them has a property twice.
    void merge(GameTree::Notes& into, GameTree::Notes&& from);

    const SgfInfo& info() const { return m_info; }
    void endGame() { m_info.endGame(); }
    /// Those by which points are read. They are settled by the first call.
    const Rules& rules();
    /// Counts a move, a set-up mark or a label towards the limit.
    void count();

private:
    Cell cellOf(std::string_view point);
    void addSetUp(SgfNode& node, std::string_view value, Mark mark);
    void addValue(SgfNode& node, const std::string& name, std::string_view value);
    /// False for one that cannot be shown.
    bool addLabel(SgfNode& node, std::string_view value);

    SgfInfo m_info;
    std::optional<Rules> m_rules;
    int m_counted = 0;
};

} // namespace noughts
