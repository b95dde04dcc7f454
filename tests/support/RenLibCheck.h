#pragma once

#include "engine/game/GameTree.h"

#include <map>
#include <utility>

namespace noughts::test {

/// Reads a library by the steps that RenLib's own loader takes, and shares nothing with our reader.
class RenLibCheck {
public:
    struct Entry {
        bool isMove = false;
        std::string comment{};
        std::string label{};

        bool operator==(const Entry&) const = default;
    };
    /// By the place bytes of the way to each.
    using Entries = std::map<std::string, Entry>;

    /// Empty where RenLib would refuse the file. Throws where it is cut short.
    static Entries read(const std::string& bytes)
    {
        if (!bytes.starts_with("\xFFRenLib\xFF") || bytes.at(8) != 3 || bytes.at(9) > 4)
            return {};
        Entries entries{{"", {true}}};
        std::string way;
        std::vector<std::string> forks;
        bool maySkipRoot = true;
        for (std::size_t at = 20; at < bytes.size();) {
            const auto place = static_cast<unsigned char>(bytes.at(at++));
            const auto flags = static_cast<unsigned char>(bytes.at(at++));
            const bool hasLabel = (flags & 1) != 0 && (bytes.at(at + 1) & 1) != 0;
            at += (flags & 1) != 0 ? 2 : 0;
            if (place != 0 && (place % 16 == 0 || place / 16 > 14))
                return {};
            // The first zero anywhere in the file is taken for the root.
            if (place != 0 || !std::exchange(maySkipRoot, false))
                way += static_cast<char>(place);
            Entry& entry = entries[way];
            entry.isMove = entry.isMove || (flags & 2) == 0;
            if ((flags & 8) != 0)
                entry.comment = textAt(bytes, at);
            if (hasLabel)
                entry.label = textAt(bytes, at);
            if ((flags & 0x80) != 0)
                forks.push_back(way.substr(0, way.size() - 1));
            if ((flags & 0x40) != 0 && !forks.empty()) {
                way = forks.back();
                forks.pop_back();
            }
        }
        return entries;
    }

    /// For a tree with no set-up, whose comments have one short line.
    static Entries expected(const GameTree& tree)
    {
        Entries entries;
        std::vector<std::string> ways(tree.size());
        for (GameTree::Node node = GameTree::root; node != GameTree::none;
             node = tree.following(node)) {
            if (node != GameTree::root)
                ways[node] = ways[tree.parent(node)] + byteOf(tree.move(node));
            Entry& entry = entries[ways[node]];
            entry.isMove = true;
            if (!tree.notes(node).comment.empty())
                entry.comment = tree.notes(node).comment;
            for (const auto& [cell, label] : tree.notes(node).labels)
                entries[ways[node] + byteOf(cell)].label = label;
        }
        return entries;
    }

private:
    static char byteOf(Cell cell)
    {
        return static_cast<char>(cell == passMove ? 0 : 16 * (14 - cell.row) + cell.column + 1);
    }

    /// Text is read in pairs of bytes, up to the pair that has a zero.
    static std::string textAt(const std::string& bytes, std::size_t& at)
    {
        std::string text = bytes.substr(at, bytes.find('\0', at) - at);
        at += text.size() / 2 * 2 + 2;
        return text;
    }
};

} // namespace noughts::test
