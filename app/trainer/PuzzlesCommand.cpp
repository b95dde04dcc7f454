#include "app/trainer/Commands.h"
#include "app/wording/UserError.h"
#include "engine/coach/ForbiddenBlock.h"
#include "engine/coach/PuzzleBook.h"
#include "engine/coach/PuzzleGames.h"
#include "engine/records/GameText.h"

#include <iostream>
#include <set>

namespace noughts::trainer {
namespace {

/// A win in so many moves, or the only defence against one.
struct PuzzleKind {
    int moves = 1;
    bool isDefence = false;
    /// A win for O by a four that X is forbidden to block.
    bool isFoul = false;

    auto operator<=>(const PuzzleKind&) const = default;
};

struct PuzzlePlan {
    const char* rules;
    /// How many of each kind the path has, in order.
    std::vector<std::pair<PuzzleKind, int>> path;
    /// The days take turns among these, for as long as each lasts. Only the last game may have
    /// none.
    std::vector<PuzzleKind> days;
};

std::vector<PuzzlePlan> puzzlePlans()
{
    const auto win = [](int moves) { return PuzzleKind{moves}; };
    const auto hold = [](int moves) { return PuzzleKind{moves, true}; };
    const auto foul = [](int moves) { return PuzzleKind{moves, false, true}; };
    return {
        {"3x3",
         {{win(1), 7}, {hold(1), 3}, {win(2), 10}, {hold(2), 4}, {win(3), 6}},
         {win(2), hold(1), hold(2), win(3)}},
        {"vanishing",
         {{win(1), 6}, {hold(1), 3}, {win(2), 8}, {hold(2), 2}, {win(3), 7}, {win(4), 4}},
         {win(2), hold(2), win(3)}},
        {"misere",
         {{win(1), 8}, {hold(1), 3}, {win(2), 9}, {hold(2), 4}, {win(3), 6}},
         {win(1), win(2), hold(2)}},
        {"gravity",
         {{win(1), 7}, {win(2), 10}, {win(3), 8}, {win(4), 5}},
         {win(2), win(2), win(3)}},
        {"ultimate", {{win(1), 8}, {win(2), 11}, {win(3), 8}, {win(4), 3}}, {win(1), win(2)}},
        {"15x15", {{win(1), 6}, {win(2), 10}, {win(3), 10}, {win(4), 4}}, {win(2), win(2), win(3)}},
        {"renju",
         {{win(1), 5}, {win(2), 6}, {foul(2), 4}, {win(3), 7}, {foul(3), 4}, {win(4), 4}},
         {}},
    };
}

struct PuzzleFind {
    PuzzleKind kind;
    Board board;
    std::vector<Cell> solution;
    int answers = 1;

    /// Within a kind, a crowded board and many wrong moves make a puzzle harder.
    int difficulty() const
    {
        return 2 * board.markCount() + static_cast<int>(board.allowedCells().size()) / answers;
    }
};

/// Collects puzzles of one game from casual play. Only seeds and node limits steer it.
class PuzzleCollector {
public:
    explicit PuzzleCollector(const PuzzlePlan& plan)
        : m_plan(plan), m_rules(readGameText(plan.rules).game.rules())
    {
        for (const auto& [kind, count] : plan.path)
            m_wanted[kind] += count;
        // A small game may run out of one kind, and the others then make up for it.
        for (const PuzzleKind& kind : plan.days)
            m_wanted[kind] +=
                puzzleBook::daysOfEachGame / (isTiny() ? 1 : static_cast<int>(plan.days.size())) +
                1;
    }

    std::vector<PuzzleFind> collect()
    {
        constexpr int mostGames = 20'000;
        const auto isShort = [this](const auto& wanted) { return wants(wanted.first); };
        for (int games = 0; games < mostGames && std::ranges::any_of(m_wanted, isShort); ++games)
            lookThrough(casualGame(m_rules, m_budget, m_random));

        std::vector<PuzzleFind> all;
        for (const auto& [kind, count] : m_plan.path) {
            for (int taken = 0; taken < count; ++taken)
                take(kind, all);
            std::ranges::stable_sort(all.end() - count, all.end(), {}, &PuzzleFind::difficulty);
        }
        const auto hasSome = [this](const PuzzleKind& kind) { return !m_found[kind].empty(); };
        const std::size_t count =
            puzzleBook::pathLength + (m_plan.days.empty() ? 0 : puzzleBook::daysOfEachGame);
        for (std::size_t turn = 0; all.size() < count; ++turn) {
            if (const PuzzleKind kind = m_plan.days[turn % m_plan.days.size()];
                hasSome(kind) || std::ranges::none_of(m_plan.days, hasSome))
                take(kind, all);
        }
        return all;
    }

private:
    static constexpr int mostMoves = 4;

    bool isTiny() const { return m_rules.cellCount() == Rules().cellCount(); }
    bool wants(const PuzzleKind& kind) { return std::ssize(m_found[kind]) < m_wanted[kind]; }
    int pliesOf(int moves) const { return 2 * moves - (m_rules.traits().winnerMovesLast ? 1 : 0); }

    void take(const PuzzleKind& kind, std::vector<PuzzleFind>& all)
    {
        std::vector<PuzzleFind>& found = m_found[kind];
        if (found.empty())
            throw UserError(QString("%1 has too few %2 in %3.")
                                .arg(m_plan.rules, kind.isDefence ? "defences" : "wins")
                                .arg(kind.moves));
        all.push_back(found.front());
        found.erase(found.begin());
    }

    /// A game gives one puzzle at most, since a second would give the first away.
    void lookThrough(Game game)
    {
        // What takes longer to prove would keep a player waiting.
        constexpr std::uint64_t nodes = 100'000;
        constexpr int mostMarksOnAGrid = 30;
        const bool isLarge = !isTiny();
        const int length = isLarge ? game.length() : std::min(game.length(), 14);
        game.seek(game.length() - 2);
        const bool isFoul = forbiddenBlock(game.board()).has_value();
        if (std::ranges::none_of(m_wanted, [&](const auto& wanted) {
                return wanted.first.isFoul == isFoul && wants(wanted.first);
            }))
            return;
        const Mark solver = isFoul ? Mark::O : Mark::X;
        for (int ply = std::max(1, isLarge ? length - 12 : 0); ply < length; ++ply) {
            game.seek(ply);
            const Board& board = game.board();
            // Where both sides keep as many marks, O's puzzles are X's in other colours.
            if (((isLarge || m_rules.traits().removesMarks) && board.toMove() != solver) ||
                (m_rules.traits().layout == Layout::Grid && board.markCount() > mostMarksOnAGrid) ||
                !m_seen.insert(board.canonicalKey(m_rules.symmetries())).second)
                continue;
            const auto found = m_budget.within(1, nodes, [&] {
                const auto puzzle = puzzleAt(board, isFoul);
                return m_budget.isExhausted() ? std::nullopt : puzzle;
            });
            if (found && wants(found->kind)) {
                m_found[found->kind].push_back(*found);
                return;
            }
        }
    }

    std::optional<PuzzleFind> puzzleAt(const Board& board, bool isFoul)
    {
        for (int moves = 1; moves <= mostMoves; ++moves) {
            if (m_solver.winsWithin(board, board.toMove(), pliesOf(moves), m_budget).isWin)
                return wants({moves, false, isFoul}) ? winAt(board, {moves, false, isFoul})
                                                     : std::nullopt;
        }
        return isTiny() ? defenceAt(board) : std::nullopt;
    }

    std::vector<Cell> movesThatWin(const Board& board, int plies)
    {
        std::vector<Cell> cells = board.allowedCells();
        std::erase_if(cells, [&](Cell cell) {
            const Board next = after(board, cell);
            if (next.isOver() || plies == 1)
                return winnerOf(next.outcome().result) != board.toMove();
            return !m_solver.winsWithin(next, board.toMove(), plies - 1, m_budget).isWin;
        });
        return cells;
    }

    std::optional<PuzzleFind> winAt(const Board& board, const PuzzleKind& kind)
    {
        const int moves = kind.moves;
        const auto answers = std::ssize(movesThatWin(board, pliesOf(moves)));
        const auto choices = std::ssize(board.allowedCells());
        if (answers > (isTiny() ? 3 : 2) || choices < (isTiny() ? 2 : 3) * answers)
            return std::nullopt;
        PuzzleFind found{kind, board, {}, static_cast<int>(answers)};
        Board now = board;
        for (int left = pliesOf(moves); left > 0; --left) {
            if (now.isOver())
                return std::nullopt;
            const std::vector<Cell> right =
                now.toMove() == board.toMove()
                    ? movesThatWin(now, left)
                    : std::vector{puzzleBook::longestDefence(now, left, m_solver, m_budget)};
            if (right.empty())
                return std::nullopt;
            found.solution.push_back(right.front());
            now = after(now, right.front());
        }
        if (kind.isFoul && continuationOf(board, found.solution).kind != WinKind::Foul)
            return std::nullopt;
        return found;
    }

    std::optional<PuzzleFind> defenceAt(const Board& board)
    {
        if (board.allowedCells().size() < 3 || m_solver.solve(board, m_budget).value != Value::Draw)
            return std::nullopt;
        PuzzleFind found{{0, true}, board, {}};
        for (const Cell cell : board.allowedCells()) {
            const Board next = after(board, cell);
            const Verdict reply = m_solver.solve(next, m_budget);
            if (reply.value == Value::Draw)
                found.solution.push_back(cell);
            else if (!next.isOver())
                found.kind.moves =
                    std::max(found.kind.moves,
                             (m_solver.measure(next, reply, m_budget).plies.value_or(99) + 1) / 2);
        }
        return found.solution.size() == 1 ? std::optional(found) : std::nullopt;
    }

    const PuzzlePlan& m_plan;
    Rules m_rules;
    Solver m_solver;
    Budget m_budget{{}, {}};
    Rng m_random{1};
    std::set<std::uint64_t> m_seen;
    std::map<PuzzleKind, int> m_wanted;
    std::map<PuzzleKind, std::vector<PuzzleFind>> m_found;
};

void declarePuzzles(Arguments& arguments)
{
    arguments.addOption("rules", "Only those of this game.", "RULES");
}

void runPuzzles(const Arguments& arguments)
{
    const std::optional<Rules> only = arguments.rules();
    for (const PuzzlePlan& plan : puzzlePlans()) {
        if (only && only != readGameText(plan.rules).game.rules())
            continue;
        for (const PuzzleFind& found : PuzzleCollector(plan).collect()) {
            std::cout << gameText(found.board);
            for (char separator = '\t'; const Cell move : found.solution)
                std::cout << std::exchange(separator, ' ') << cellName(move);
            std::cout << '\n' << std::flush;
        }
    }
}

} // namespace

TrainerCommand puzzlesCommand()
{
    return {"puzzles", "Print the puzzles of the paths and the days.", declarePuzzles, runPuzzles};
}

} // namespace noughts::trainer
