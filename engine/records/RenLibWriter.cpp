#include "engine/records/RenLibWriter.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/RenLibLayout.h"

#include <utility>

namespace noughts {
namespace {

class RenLibWriter {
public:
    RenLibWriter(const TreeRecord& whole, const Encoder& encode)
        : m_tree(whole.tree), m_rules(whole.rules()), m_encode(encode)
    {
    }

    std::string write()
    {
        const GameTree::Notes& atRoot = m_tree.notes(GameTree::root);
        std::vector<Cell> start = setUpMoves();
        std::vector<Entry> due = entriesAfter(GameTree::root);
        // Version 3.0, which more programs read, has no root and no pass, and begins in the centre.
        const bool isOld = start.empty() && due.size() == 1 && due.front().node != GameTree::none &&
                           due.front().cell == Cell{renlib::side / 2, renlib::side / 2} &&
                           atRoot.comment.empty() && !hasPass();
        m_bytes = renlib::magic;
        putPair(3, isOld ? 0 : 4);
        m_bytes.resize(renlib::headerSize, '\xFF');
        if (!isOld) {
            // The root has the place of a pass.
            start.insert(start.begin(), passMove);
            for (std::size_t index = 0; index + 1 < start.size(); ++index)
                putPair(placeOf(start[index]), 0);
            due = {{start.back(), GameTree::root}};
        }
        while (!due.empty()) {
            const Entry entry = due.back();
            due.pop_back();
            const auto next =
                entry.node == GameTree::none ? std::vector<Entry>() : entriesAfter(entry.node);
            put(entry, next.empty());
            due.insert(due.end(), next.rbegin(), next.rend());
        }
        return std::move(m_bytes);
    }

    int longestLine() const
    {
        int longest = 0;
        std::vector<std::pair<GameTree::Node, int>> due;
        due.emplace_back(GameTree::root, static_cast<int>(setUpMoves().size()));
        while (!due.empty()) {
            const auto [node, length] = due.back();
            due.pop_back();
            longest = std::max(longest, length);
            if (node == GameTree::none)
                continue;
            for (const Entry& entry : entriesAfter(node))
                due.emplace_back(entry.node, length + 1);
        }
        return longest;
    }

private:
    struct Entry {
        Cell cell;
        /// None for a label on a cell that is no move.
        GameTree::Node node = GameTree::none;
        std::string_view label{};
        bool hasSibling = false;
    };

    static int placeOf(Cell cell)
    {
        return cell == passMove ? 0 : 16 * (renlib::side - 1 - cell.row) + cell.column + 1;
    }

    std::vector<Cell> setUpMoves() const
    {
        return movesFromEmpty(
            Board(m_rules, m_tree.notes(GameTree::root).change.value_or(Setup())));
    }

    bool hasPass() const
    {
        for (GameTree::Node node = GameTree::root; node != GameTree::none;
             node = m_tree.following(node)) {
            if (m_tree.move(node) == passMove)
                return true;
        }
        return false;
    }

    /// A label belongs to the move on its cell.
    std::vector<Entry> entriesAfter(GameTree::Node parent) const
    {
        std::vector<Entry> entries;
        for (const GameTree::Node child : m_tree.children(parent)) {
            if (renLibCanHold(m_tree, child))
                entries.push_back({m_tree.move(child), child});
        }
        for (const auto& [cell, label] : m_tree.notes(parent).labels) {
            if (const auto move = std::ranges::find(entries, cell, &Entry::cell);
                move != entries.end())
                move->label = label;
            else if (m_rules.contains(cell) && !label.empty())
                entries.push_back({cell, GameTree::none, label});
        }
        for (Entry& entry : entries)
            entry.hasSibling = &entry != &entries.back();
        return entries;
    }

    void put(const Entry& entry, bool endsLine)
    {
        static const GameTree::Notes blank;
        const GameTree::Notes& notes =
            entry.node == GameTree::none ? blank : m_tree.notes(entry.node);
        const auto has = [&](std::string_view property) {
            return notes.otherProperties.find(property) != std::string::npos;
        };
        int flags = 0;
        for (const auto& [flag, isSet] : {std::pair{renlib::hasSibling, entry.hasSibling},
                                          {renlib::endsLine, endsLine},
                                          {renlib::isMarked, has(renlib::markProperty)},
                                          {renlib::hasComment, !notes.comment.empty()},
                                          {renlib::isStart, has(renlib::startProperty)},
                                          {renlib::isNoMove, entry.node == GameTree::none},
                                          {renlib::hasMoreFlags, !entry.label.empty()}})
            flags |= isSet ? flag : 0;
        putPair(placeOf(entry.cell), flags);
        if (!entry.label.empty())
            putPair(0, renlib::hasLabel);
        if (!notes.comment.empty())
            putText(commentText(m_encode(notes.comment), !has(renlib::noTitleProperty)));
        if (!entry.label.empty())
            putText(m_encode(entry.label));
    }

    /// RenLib shows a title of one line, which a backspace ends, and then lines as Windows has
    /// them.
    static std::string commentText(std::string_view comment, bool mayHaveTitle)
    {
        constexpr std::size_t longestTitle = 120;
        bool isInTitle =
            mayHaveTitle && std::min(comment.find('\n'), comment.size()) <= longestTitle;
        std::string text = isInTitle ? "" : "\b";
        for (const char letter : comment) {
            if (letter == '\n')
                text += std::exchange(isInTitle, false) ? "\b" : "\r\n";
            else if (letter != '\r' && letter != '\b')
                text += letter;
        }
        return text;
    }

    void putText(std::string bytes)
    {
        std::erase(bytes, '\0');
        bytes.resize((bytes.size() + 2) / 2 * 2);
        m_bytes += bytes;
    }

    void putPair(int first, int second)
    {
        m_bytes += static_cast<char>(first);
        m_bytes += static_cast<char>(second);
    }

    const GameTree& m_tree;
    const Rules& m_rules;
    const Encoder& m_encode;
    std::string m_bytes;
};

} // namespace

bool renLibCanHold(const Rules& rules)
{
    return isRowGame(rules) && rules.width() == renlib::side && rules.isSquare() &&
           rules.winLength() == renjuWinLength;
}

bool renLibCanHold(const GameTree& tree, GameTree::Node node)
{
    const GameTree::Node parent = tree.parent(node);
    const auto& change = tree.notes(parent).change;
    const Mark due = change ? change->turn : opponent(tree.mover(parent));
    return tree.mover(node) == due &&
           (tree.move(node) == passMove || Rules::gomoku().contains(tree.move(node)));
}

int longestRenLibLine(const TreeRecord& whole)
{
    const Encoder unused;
    return RenLibWriter(whole, unused).longestLine();
}

std::string writeRenLib(const TreeRecord& whole, const Encoder& encode)
{
    return RenLibWriter(whole, encode).write();
}

} // namespace noughts
