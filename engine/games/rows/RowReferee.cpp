#include "engine/games/rows/DeadPosition.h"
#include "engine/games/rows/Renju.h"

namespace noughts {
namespace {

class RowReferee final : public Referee {
public:
    constexpr RowReferee(const Traits& traits, RowRules::Kind kind) : Referee(traits), m_kind(kind)
    {
    }

    bool fits(int /*width*/, int /*height*/, int winLength) const override
    {
        return m_kind != RowRules::Kind::Renju || winLength == renjuWinLength;
    }

    std::vector<Symmetry> symmetries(const Rules& rules) const override
    {
        return gridSymmetries(rules.isSquare());
    }

    std::optional<Foul> foulAt(const Board& board, Cell cell) const override
    {
        return board.toMove() == Mark::X ? noughts::foulAt(rulesOf(board), board.marks(), cell)
                                         : std::nullopt;
    }

    Outcome outcomeAt(const Board& board, Cell cell) const override
    {
        Outcome outcome;
        for (const Direction direction : lineDirections) {
            if (const Run run = board.runThrough(cell, direction);
                isLong(board, run) && wins(board, run)) {
                outcome.result = winFor(board.at(cell));
                outcome.lines.push_back(run);
            }
        }
        return outcome;
    }

    std::vector<Run> failedRowsAt(const Board& board, Cell cell) const override
    {
        std::vector<Run> rows;
        for (const Direction direction : lineDirections) {
            if (const Run run = board.runThrough(cell, direction);
                isLong(board, run) && !wins(board, run))
                rows.push_back(run);
        }
        return rows;
    }

    bool isDead(const Board& board) const override
    {
        return noLineIsPossible(board, rulesOf(board));
    }

private:
    RowRules rulesOf(const Board& board) const { return {board.rules(), m_kind}; }

    static bool isLong(const Board& board, const Run& run)
    {
        return run.length >= board.rules().winLength();
    }

    bool wins(const Board& board, const Run& run) const
    {
        const Mark mark = board.at(run.first);
        const auto isEnemy = [&](Cell end) {
            return board.rules().contains(end) && board.at(end) == opponent(mark);
        };
        return rulesOf(board).runWins(mark, run.length,
                                      isEnemy(run.before()) && isEnemy(run.beyond()));
    }

    RowRules::Kind m_kind;
};

} // namespace

const Referee& plainReferee()
{
    static constexpr RowReferee referee({.hasExactForm = true}, RowRules::Kind::Plain);
    return referee;
}

const Referee& renjuReferee()
{
    static constexpr RowReferee referee({.name = "renju", .hasFouls = true, .pliesBeforePass = 3},
                                        RowRules::Kind::Renju);
    return referee;
}

const Referee& caroReferee()
{
    static constexpr RowReferee referee({.name = "caro", .hasExactForm = true},
                                        RowRules::Kind::Caro);
    return referee;
}

} // namespace noughts
