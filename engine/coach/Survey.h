#pragma once

#include "engine/coach/Judge.h"
#include "engine/game/Game.h"

#include <set>

namespace noughts {

/// What is known of each position of a game, and how hard it has been looked at. Position `ply` is
/// the one in which move `ply` was made, and the last is the one after the last move.
class Survey {
public:
    /// The judge and the budget must outlive it.
    Survey(Game game, int openingMarks, Judge& judge, Budget& budget);

    /// It is at least as good as the move that was played in it.
    const Assessment& at(int ply) const { return m_positions[ply].withHindsight; }
    bool isProved(int ply) const { return at(ply).verdict.value != Value::Unknown; }
    /// Whether there was time for more than a first impression.
    bool isSeen(int ply) const { return isProved(ply) || m_positions[ply].isSeen; }
    /// Whether a move was made there, and not by an opening rule.
    bool isChosen(int ply) const { return ply >= m_openingMarks && ply < m_game.length(); }
    /// The search's own choice was played and turned out worse, so another may be better.
    bool isDisappointed(int ply) const;

    /// The nodes that a better move must stand up to: as many as the move that was played got.
    std::uint64_t nodesToCheck(int ply) const;
    /// Those that the position's best move has stood up to.
    std::uint64_t nodesChecked(int ply) const;

    /// Shares the budget among these positions. Each of a game of usual length gets a first
    /// impression, however little is left. `onProgress` is given the share of the game that has
    /// been gone through.
    void lookAt(const std::set<int>& plies, const std::function<void(double)>& onProgress);
    /// Gives the budget to the solver alone. If that fails, nothing changes.
    bool prove(int ply);
    /// Searches on from the best other move, and from the one that was played, with this many
    /// nodes each.
    void check(int ply, std::uint64_t nodes);

private:
    struct Position {
        Assessment searched{};
        Assessment withHindsight{};
        std::uint64_t nodes = 0;
        bool isSeen = false;
        /// The move that was played, and those that have been found to lose.
        std::vector<Cell> ruledOut{};
        std::optional<Cell> checkedMove{};
        std::uint64_t nodesChecked = 0;
    };

    const Board& boardAt(int ply);
    void look(int ply, double share, std::uint64_t nodes = Budget::anyNodes);
    void search(int ply);
    /// On a small board a proof has no length, so one is sought.
    Assessment measuredBriefly(const Board& board, const Assessment& found);
    void takeInPlayedMove(int ply);
    void takeInMovesUpTo(int ply);

    Game m_game;
    int m_openingMarks;
    Judge& m_judge;
    Budget& m_budget;
    std::vector<Position> m_positions;
};

} // namespace noughts
