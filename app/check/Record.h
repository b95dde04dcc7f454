#pragma once

#include "app/check/Position.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <stdexcept>
#include <string_view>

namespace check {

inline constexpr int none = -1;

struct Node {
    int parent = none;
    std::vector<int> children{};
    /// Stone::Empty for a node that has no move.
    Stone mover = Stone::Empty;
    int move = pass;
    /// NP: a proof that this side wins begins after this node.
    Stone winner = Stone::Empty;
    /// NM: this is the winner's move, though it is not the first child.
    bool isChosen = false;
};

/// One game of an SGF file.
struct Record {
    std::vector<Node> nodes{Node{}};
    /// The properties of the first node.
    std::map<std::string, std::string> header{};
    /// By node: the stones that are set up or taken away, and the side that is then to move.
    std::multimap<int, std::pair<int, Stone>> setUp{};
    std::map<int, Stone> turns{};
    /// Whether a move or a stone is not on a point.
    bool hasBadPoint = false;
};

/// Reads SGF, and throws std::runtime_error at anything else.
class Reader {
public:
    explicit Reader(std::string_view text) : m_text(text) {}

    /// Goes to the next game. Other text may stand before it, but no other bracket.
    bool findGame()
    {
        m_text.remove_prefix(std::min(m_text.find('('), m_text.size()));
        if (!take('('))
            return false;
        if (peek() != ';')
            throw std::runtime_error("it has a bracket that begins no SGF game");
        return true;
    }

    /// The one that has just been found.
    Record game()
    {
        Record record;
        std::vector<int> open{0};
        int node = 0;
        do {
            if (take('(')) {
                open.push_back(node);
            } else if (take(')')) {
                node = open.back();
                open.pop_back();
            } else if (take(';')) {
                node = readNode(record, node);
            } else {
                throw std::runtime_error("the SGF is damaged or cut short");
            }
        } while (!open.empty());
        return record;
    }

private:
    char peek()
    {
        m_text.remove_prefix(std::min(m_text.find_first_not_of(" \t\r\n"), m_text.size()));
        return m_text.empty() ? '\0' : m_text.front();
    }

    bool take(char wanted)
    {
        const bool isThere = peek() == wanted;
        m_text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    /// Old files spell "B" as "Black" or "b".
    std::string propertyName()
    {
        std::string name;
        for (; std::isalnum(static_cast<unsigned char>(peek())); m_text.remove_prefix(1))
            name += m_text.front();
        if (std::ranges::any_of(name, [](char letter) { return std::isupper(letter) != 0; }))
            std::erase_if(name, [](char letter) { return std::islower(letter) != 0; });
        for (char& letter : name)
            letter = static_cast<char>(std::toupper(letter));
        return name;
    }

    /// What follows a '['.
    std::string value()
    {
        std::size_t end = 0;
        while (end < m_text.size() && m_text[end] != ']')
            end += m_text[end] == '\\' ? 2 : 1;
        std::string text(m_text.substr(0, end));
        m_text.remove_prefix(std::min(end + 1, m_text.size()));
        return text;
    }

    static int point(Record& record, const std::string& text)
    {
        const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
        if (!text.empty() && (text.size() != 2 || !std::ranges::all_of(text, isLetter)))
            record.hasBadPoint = true;
        return text.size() != 2 ? pass : pointAt(text[0] - 'a', text[1] - 'a');
    }

    static Stone colour(std::string_view text)
    {
        if (text.ends_with('B'))
            return Stone::Black;
        return text.ends_with('W') ? Stone::White : Stone::Empty;
    }

    static void claim(Node& node, Stone winner)
    {
        if (winner == Stone::Empty || node.winner == other(winner))
            throw std::runtime_error("a proof does not name one winner");
        node.winner = winner;
    }

    /// A node with neither a move nor a set-up is taken as a part of its parent.
    int readNode(Record& record, int parent)
    {
        const bool isFirst = record.nodes.size() == 1;
        const int id = static_cast<int>(record.nodes.size());
        Node node{parent};
        while (std::isalnum(static_cast<unsigned char>(peek()))) {
            const std::string name = propertyName();
            while (take('[')) {
                const std::string text = value();
                if (isFirst)
                    record.header[name] = text;
                note(record, node, name, text);
            }
        }
        if (node.mover == Stone::Empty && !record.setUp.contains(id) &&
            !record.turns.contains(id)) {
            if (node.winner != Stone::Empty)
                claim(record.nodes[parent], node.winner);
            return parent;
        }
        record.nodes[parent].children.push_back(id);
        record.nodes.push_back(node);
        return id;
    }

    static void note(Record& record, Node& node, const std::string& name, const std::string& text)
    {
        const int id = static_cast<int>(record.nodes.size());
        if (name == "B" || name == "W") {
            node.mover = colour(name);
            node.move = point(record, text);
        } else if (name == "AB" || name == "AW" || name == "AE") {
            record.setUp.insert({id, {point(record, text), colour(name)}});
        } else if (name == "PL") {
            record.turns[id] = colour(text);
        } else if (name == "NP") {
            claim(node, colour(text));
        } else if (name == "NM") {
            node.isChosen = true;
        }
    }

    std::string_view m_text;
};

} // namespace check
