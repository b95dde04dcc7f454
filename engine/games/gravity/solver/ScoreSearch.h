#pragma once

#include "engine/games/gravity/board/MoveOrder.h"
#include "engine/games/gravity/solver/BoundTable.h"
#include "engine/games/gravity/solver/FollowUp.h"
#include "engine/games/gravity/solver/Prover.h"

namespace noughts::gravity {

/// Alpha-beta search to the end of the game, with a null window.
template <typename Size>
class ScoreSearch final : public Prover {
public:
    using Bits = typename Size::Bits;

    ScoreSearch(const Rules& rules, std::size_t memory)
        : m_grid(rules), m_order(m_grid), m_table(memory), m_branches(rules.cellCount() + 1)
    {
    }

    std::optional<int> bound(const Board& board, int target, Budget& budget) override
    {
        Branch root{.position = Position<Size>::of(m_grid, board), .target = target};
        if (root.position.wins(m_grid))
            return winWith(board.freeCount());
        if (const auto known = settle(root))
            return known;
        if (const auto known = lookUp(root))
            return root.sign * *known;
        if (budget.isExhausted())
            return std::nullopt;
        m_budget = &budget;
        const int score = search(root);
        return budget.isExhausted() ? std::nullopt : std::optional(root.sign * score);
    }

    int promiseOf(const Board& board, Cell cell) const override
    {
        const auto position = Position<Size>::of(m_grid, board);
        const Bits move = m_grid.bitOf(cell);
        return m_order.rate(m_grid, position, move, position.after(m_grid, move).other.threats);
    }

private:
    /// Where a move leads, once the moves that it forces have been played.
    struct Branch {
        Position<Size> position{};
        /// For the side to move there.
        int target = 0;
        /// Turns a score of that side into one of the side that asks.
        int sign = 1;
        /// Its safe moves, of which it has several.
        Bits choices{};
        std::uint64_t key = 0;

        Bits move{};
        /// The mover's, just after the move.
        Bits threats{};
        int rating = 0;
    };

    using BranchList = std::array<Branch*, Rules::maxSide>;

    /// Plays the forced moves. Returns the answer for the side that asks, if it needs no search.
    /// The side to move has no win at once.
    std::optional<int> settle(Branch& branch) const
    {
        Position<Size>& position = branch.position;
        for (;;) {
            branch.choices = position.safeMoves(m_grid);
            if (!branch.choices)
                return branch.sign * -winWith(position.freeCount - 1);
            const int upper = position.own.room ? winWith(position.freeCount - 2) : 0;
            if (upper < branch.target)
                return branch.sign * upper;
            const int lower = position.other.room ? -winWith(position.freeCount - 3) : 0;
            if (lower >= branch.target)
                return branch.sign * lower;
            if (withoutFirst(branch.choices))
                break;
            position = position.after(m_grid, branch.choices);
            branch.target = 1 - branch.target;
            branch.sign = -branch.sign;
        }
        if (const int upper = FollowUp<Size>::upperBound(m_grid, position, branch.target);
            upper < branch.target)
            return branch.sign * upper;
        branch.key = position.key(m_grid);
        m_table.prefetch(branch.key);
        return std::nullopt;
    }

    /// For the side to move in the branch.
    std::optional<int> lookUp(const Branch& branch) const
    {
        return m_table.find(branch.key).answerTo(branch.target);
    }

    /// For the side to move in a settled branch. It means nothing once the budget is exhausted.
    int search(const Branch& node)
    {
        // Four visits on 7x6 cost about as much as a node of other searches.
        constexpr int effortOfNode = 4 * UsualSize::width;
        const int effort = m_grid.width * wordsIn<Bits> * (wordsIn<Bits> > 1 ? 2 : 1);
        const std::uint64_t start = m_visits++;
        if (!m_budget->spend(m_visits * effort / effortOfNode - start * effort / effortOfNode))
            return 0;
        BranchList open;
        int count = 0;
        int best = expand(node, open, count);
        if (best < node.target) {
            if (count > 1)
                sort(node.position, open, count);
            best = std::max(best, searchInTurn(node, open, count));
        }
        if (!m_budget->isExhausted())
            m_table.store(node.key, best, best >= node.target, m_visits - start);
        return best;
    }

    /// Lists the branches that need a search, and returns the best answer of the others. It stops
    /// at one that reaches the target.
    int expand(const Branch& node, BranchList& open, int& count)
    {
        std::vector<Branch>& branches = m_branches[node.position.freeCount];
        branches.resize(m_grid.width);
        int best = -Bounds::widest;
        Branch* last = branches.data();
        for (Bits moves = node.choices; moves && best < node.target; moves = withoutFirst(moves)) {
            last->move = onlyFirst(moves);
            last->position = node.position.after(m_grid, last->move);
            last->threats = last->position.other.threats;
            last->target = 1 - node.target;
            last->sign = -1;
            if (const auto known = settle(*last))
                best = std::max(best, *known);
            else
                ++last;
        }
        // By now their entries of the table are on the way.
        for (Branch* branch = branches.data(); branch != last && best < node.target; ++branch) {
            if (const auto known = lookUp(*branch))
                best = std::max(best, branch->sign * *known);
            else
                open[count++] = branch;
        }
        return best;
    }

    void sort(const Position<Size>& position, BranchList& open, int count) const
    {
        constexpr int costOfChoice = 20;
        for (int place = 0; place < count; ++place) {
            Branch& branch = *open[place];
            branch.rating = m_order.rate(m_grid, position, branch.move, branch.threats) -
                            costOfChoice * sizeOf(branch.choices);
            insertByRating(open.data(), &open[place],
                           [](const Branch* each) { return each->rating; });
        }
    }

    int searchInTurn(const Branch& node, const BranchList& open, int count)
    {
        int best = -Bounds::widest;
        for (int place = 0; place < count; ++place) {
            const Branch& branch = *open[place];
            // The search of an earlier branch may have come through this one.
            const auto known = place > 0 ? lookUp(branch) : std::nullopt;
            best = std::max(best, branch.sign * (known ? *known : search(branch)));
            if (m_budget->isExhausted())
                break;
            if (best >= node.target) {
                m_order.learn(node.position, branch.move, place);
                for (int failed = 0; failed < place; ++failed)
                    m_order.learn(node.position, open[failed]->move, -1);
                break;
            }
        }
        return best;
    }

    Grid<Size> m_grid;
    MoveOrder<Size> m_order;
    BoundTable m_table;
    /// Those of each node on the way from the root, by its free cells.
    std::vector<std::vector<Branch>> m_branches;
    Budget* m_budget = nullptr;
    std::uint64_t m_visits = 0;
};

} // namespace noughts::gravity
