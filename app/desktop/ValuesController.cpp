#include "app/desktop/ValuesController.h"

#include "app/wording/CoachWords.h"

namespace noughts {
namespace {

/// Among many free cells, only the best few moves and those that are nearly as good matter.
std::optional<double> shadeOf(const MoveValue& move, int rank, const std::vector<MoveValue>& moves)
{
    constexpr int fewCells = 25;
    constexpr int alwaysShown = 3;
    constexpr int mostShown = 8;
    constexpr double nearlyAsGood = 0.15;
    const MoveValue& best = moves.front();
    const double gap = best.chance - move.chance;
    const bool isHopeless = move.value == Value::Loss && best.value != Value::Loss;
    const bool isRival = gap < nearlyAsGood * best.chance && move.value == best.value;
    // A loss that is as quick as most of the others is not worth a badge.
    const bool isLikeTheRest =
        move.value == Value::Loss && move.plies == moves[moves.size() / 2].plies && rank > 0;
    if (std::ssize(moves) <= fewCells ||
        (rank < (isRival ? mostShown : alwaysShown) && !isHopeless && !isLikeTheRest))
        return std::nullopt;
    return move.value == Value::Loss ? 1 : gap / std::max(best.chance, 0.01);
}

ValueNotes notesOf(const std::vector<MoveValue>& moves, const Board& board)
{
    constexpr double nearlyBest = 0.04;
    ValueNotes notes;
    for (int rank = 0; const MoveValue& move : moves) {
        static_assert(static_cast<int>(ValueNote::Kind::Win) == static_cast<int>(Value::Win));
        notes[move.move] = {static_cast<ValueNote::Kind>(move.value),
                            CoachWords::value(move),
                            CoachWords::shortValue(move),
                            move.value == Value::Unknown &&
                                move.chance >= moves.front().chance - nearlyBest,
                            move.line,
                            shadeOf(move, rank++, moves)};
    }
    for (const Cell cell : board.forbiddenCells())
        notes.erase(cell);
    notes.erase(passMove);
    return notes;
}

} // namespace

ValuesController::ValuesController(BoardModel& board, std::uint64_t seed, const Clock& clock)
    : m_board(board), m_worker(seed, clock)
{
}

void ValuesController::follow(const QUuid& subject, const std::optional<Board>& position)
{
    if (subject == m_subject && position == m_position)
        return;
    m_subject = subject;
    m_position = position;
    m_worker.cancel();
    m_board.setValues({});
    if (!position)
        return;
    using Values = std::vector<MoveValue>;
    const auto job = [board = *position](QPromise<Values>& promise, CoachWorker::Tools& tools) {
        analyse(board, tools.judge, tools.budget,
                [&](const Values& moves) { promise.addResult(moves); });
    };
    whenReady(m_worker.start<Values>(std::chrono::seconds(20), job), this,
              [this](const Values& moves) {
                  m_board.setValues(notesOf(moves, *m_position));
                  emit valuesShown();
              });
}

} // namespace noughts
