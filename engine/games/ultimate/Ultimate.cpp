#include "engine/games/ultimate/Ultimate.h"

#include "engine/game/Board.h"
#include "engine/games/ultimate/Nine.h"

#include <bit>

namespace noughts {
namespace ultimate {
namespace {

Result resultIn(const Board& board, int small)
{
    const auto [x, o] = marksIn(board, small);
    if (hasRow(x) || hasRow(o))
        return hasRow(x) ? Result::XWins : Result::OWins;
    return (x | o) == allNine ? Result::Draw : Result::Open;
}

/// The small boards that have each Result.
class Standings {
public:
    explicit Standings(const Board& board)
    {
        for (int small = 0; small < placeCount; ++small)
            m_boards.at(static_cast<int>(resultIn(board, small))) |= only(small);
    }

    Nine with(Result result) const { return m_boards.at(static_cast<int>(result)); }

private:
    std::array<Nine, 4> m_boards{};
};

Run runOfCentres(Nine row)
{
    const Cell first = centreOf(std::countr_zero(row));
    const Cell last = centreOf(static_cast<int>(std::bit_width(row)) - 1);
    return {first, {(last.column - first.column) / 2, (last.row - first.row) / 2}, Region::side};
}

class UltimateReferee final : public Referee {
public:
    constexpr UltimateReferee(std::string_view name, std::string_view otherSpelling,
                              bool countsBoards)
        : Referee({.name = name,
                   .otherSpelling = otherSpelling,
                   .usualWidth = placeCount,
                   .usualHeight = placeCount,
                   .usualWinLength = Region::side,
                   .longestUnstatedWin = Region::side,
                   .layout = Layout::Regions}),
          m_countsBoards(countsBoards)
    {
    }

    bool fits(int width, int height, int winLength) const override
    {
        return width == placeCount && height == placeCount && winLength == Region::side;
    }

    std::vector<Symmetry> symmetries(const Rules& /*rules*/) const override
    {
        return gridSymmetries(true);
    }

    std::optional<Refusal> checkSetup(const Board& board) const override
    {
        const Standings boards(board);
        bool haveBothWon = hasRow(boards.with(Result::XWins)) && hasRow(boards.with(Result::OWins));
        for (int small = 0; small < placeCount; ++small)
            haveBothWon = haveBothWon || std::ranges::all_of(marksIn(board, small), hasRow);
        return haveBothWon ? std::optional(Refusal::BothHaveWon) : std::nullopt;
    }

    std::optional<Refusal> check(const Board& board, Cell cell) const override
    {
        if (resultIn(board, boardOf(cell)) != Result::Open)
            return Refusal::ClosedRegion;
        const auto due = dueRegion(board);
        return due && boardOf(*due) != boardOf(cell) ? std::optional(Refusal::WrongRegion)
                                                     : std::nullopt;
    }

    Outcome outcomeAt(const Board& board, Cell cell) const override
    {
        if (resultIn(board, boardOf(cell)) == Result::Open)
            return {};
        const Standings boards(board);
        Outcome outcome;
        for (const Result win : {Result::XWins, Result::OWins}) {
            for (const Nine row : rowsOfThree) {
                if ((boards.with(win) & row) == row) {
                    outcome.result = win;
                    outcome.lines.push_back(runOfCentres(row));
                }
            }
        }
        if (outcome.lines.empty() && boards.with(Result::Open) == 0)
            outcome.result = resultWithoutRow(boards);
        return outcome;
    }

    std::vector<Region> regions(const Board& board) const override
    {
        const auto due = dueRegion(board);
        std::vector<Region> all(placeCount);
        for (int small = 0; small < placeCount; ++small) {
            const Result result = resultIn(board, small);
            all[small] = {centreOf(small), result,
                          result == Result::Open && !board.isOver() &&
                              (!due || boardOf(*due) == small)};
        }
        return all;
    }

    /// A pass, which only a record or a search makes, sends the opponent nowhere.
    std::optional<Cell> dueRegion(const Board& board) const override
    {
        if (board.followsPass() || board.isOver())
            return std::nullopt;
        const auto sent =
            board.ply() > 0 ? destinationOf(board.moves().back()) : board.setup().region;
        return sent && resultIn(board, boardOf(*sent)) == Result::Open
                   ? std::optional(Region::centreOf(*sent))
                   : std::nullopt;
    }

    std::optional<Cell> destinationOf(Cell cell) const override { return centreOf(placeOf(cell)); }

    bool isDead(const Board& board) const override
    {
        const Standings boards(board);
        return !m_countsBoards &&
               std::ranges::none_of(std::array{Result::XWins, Result::OWins}, [&](Result win) {
                   return hasRow(boards.with(win) | boards.with(Result::Open));
               });
    }

private:
    Result resultWithoutRow(const Standings& boards) const
    {
        const int lead =
            std::popcount(boards.with(Result::XWins)) - std::popcount(boards.with(Result::OWins));
        if (!m_countsBoards || lead == 0)
            return Result::Draw;
        return lead > 0 ? Result::XWins : Result::OWins;
    }

    bool m_countsBoards;
};

} // namespace
} // namespace ultimate

const Referee& ultimateReferee()
{
    static constexpr ultimate::UltimateReferee referee("ultimate", "", false);
    return referee;
}

const Referee& majorityReferee()
{
    static constexpr ultimate::UltimateReferee referee("ultimate:majority", "majority", true);
    return referee;
}

} // namespace noughts
