#pragma once

#include "app/check/Record.h"

namespace check {

/// Plays a proof against every defence. A defence that has no branch of its own is put on the board
/// all the same, and stays there while the winner follows the branch of the pass.
class Replay {
public:
    Replay(const Record& record, Position position, Stone winner)
        : m_record(record), m_board(std::move(position)), m_winner(winner), m_loser(other(winner))
    {
    }

    /// Whether the winner wins from a node. The game must not be over there.
    bool proves(int node, Stone turn)
    {
        const std::vector<int>& all = m_board.points();
        return turn == m_winner ? attack(node, all) : defend(node, all);
    }

    /// The line that failed, and why.
    const std::string& failure() const { return m_failure; }

private:
    /// The winner is to move. `fresh` has the loser's stones that are new since its last turn.
    template <typename Points>
    bool attack(int node, const Points& fresh)
    {
        const int next = winnersMove(node);
        if (next == none)
            return fail("the proof has no answer to this");
        const int move = m_record.nodes[next].move;
        if (!m_board.isEmpty(move))
            return fail("the winner's move is not on an empty point", move);
        if (m_board.wins(move, m_winner))
            return true;
        if (m_board.isFoul(move, m_winner))
            return fail("the winner's move is a foul", move);
        put(move, m_winner);
        const bool wins = defend(next, fresh);
        takeBack();
        return wins;
    }

    /// The loser is to move.
    template <typename Points>
    bool defend(int node, const Points& fresh)
    {
        if (const int win = losersWin(fresh); win != none)
            return fail("the defender wins", win);
        const int others = child(node, pass);

        // If the answer to any other move is a winning row, only a stone on that point can stop it.
        const int answer = others == none ? none : winnersMove(others);
        const int last = answer == none ? pass : m_record.nodes[answer].move;
        if (m_board.isEmpty(last) && m_board.wins(last, m_winner)) {
            const auto isBeaten = [&](int own) {
                const Node& defence = m_record.nodes[own];
                return !m_board.isEmpty(defence.move) || beats(node, defence.move);
            };
            return std::ranges::all_of(m_record.nodes[node].children, isBeaten) &&
                   (child(node, last) != none || beats(node, last));
        }

        bool isFull = true;
        for (const int point : m_board.points()) {
            isFull = isFull && !m_board.isEmpty(point);
            if (m_board.isEmpty(point) && !beats(node, point))
                return false;
        }
        if (isFull)
            return fail("the board is full");
        return !m_board.allowsPassing() || beats(node, pass);
    }

    /// Whether one defence loses: to the proof, or by being a foul.
    bool beats(int node, int defence)
    {
        const int own = child(node, defence);
        put(defence, m_loser);
        const bool wins = attack(own == none ? child(node, pass) : own, std::array{defence});
        takeBack();
        return wins || (defence != pass && m_board.isFoul(defence, m_loser));
    }

    /// A point on which the loser wins at once. It had none at its last turn, so the row has a
    /// fresh stone in it, and the point is at an end of that stone's row.
    template <typename Points>
    int losersWin(const Points& fresh)
    {
        for (const int stone : fresh) {
            if (m_board[stone] != m_loser)
                continue;
            for (const int step : directions) {
                for (const int way : {step, -step}) {
                    const int end = m_board.end(stone, way, m_loser);
                    if (m_board.isEmpty(end) && m_board.wins(end, m_loser, step))
                        return end;
                }
            }
        }
        return none;
    }

    int child(int node, int defence) const
    {
        for (const int each : m_record.nodes[node].children) {
            if (m_record.nodes[each].mover == m_loser && m_record.nodes[each].move == defence)
                return each;
        }
        return none;
    }

    int winnersMove(int node) const
    {
        if (node == none)
            return none;
        int move = none;
        for (const int each : m_record.nodes[node].children) {
            const Node& next = m_record.nodes[each];
            if (next.mover == m_winner && next.isChosen)
                return each;
            if (next.mover == m_winner && move == none)
                move = each;
        }
        return move;
    }

    void put(int move, Stone side)
    {
        m_line.push_back(move);
        if (move != pass)
            m_board[move] = side;
    }

    void takeBack()
    {
        if (m_line.back() != pass)
            m_board[m_line.back()] = Stone::Empty;
        m_line.pop_back();
    }

    bool fail(const std::string& reason, int lastMove = none)
    {
        m_failure.clear();
        for (const int move : m_line)
            m_failure += ' ' + m_board.name(move);
        m_failure += (lastMove == none ? "" : ' ' + m_board.name(lastMove)) + ": " + reason;
        return false;
    }

    const Record& m_record;
    Position m_board;
    Stone m_winner;
    Stone m_loser;
    std::vector<int> m_line;
    std::string m_failure;
};

} // namespace check
