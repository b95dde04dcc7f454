// For the tests that the engine and the model agree, which call it through ctypes.

#include "app/trainer/rows/Lesson.h"
#include "engine/games/rows/nnue/LargeEvaluator.h"

namespace noughts::trainer {
namespace {

/// The logit, the doubt, and the surprise of the best move.
using Judgement = std::array<float, 3>;

Judgement judgementOf(Evaluation& evaluation, const Lesson& lesson)
{
    std::vector<Spot> spots;
    std::size_t best = 0;
    for (int index = 0; const Lesson::ActiveCell cell : lesson.cells) {
        if (index++ == lesson.best)
            best = spots.size();
        if (cell.isMove != 0)
            spots.push_back(cell.spot());
    }
    std::vector<RatedMove> moves;
    evaluation.rate(spots, moves);
    return {static_cast<float>(evaluation.score()) / Evaluation::scoreUnit,
            static_cast<float>(evaluation.doubt()) / Evaluation::scoreUnit,
            lesson.best < 0 ? 0 : moves[best].surprise};
}

} // namespace

/// What the engine says of each lesson in games that a course has taken, with a whole weight file.
extern "C" void judgeByEngine(const char* lines, const std::uint8_t* weights, int bytes,
                              Judgement* judgements)
{
    const WeightFile file(std::span(weights, bytes));
    forEachGame(lines, [&](const PracticeGame& practice, PatternBoard& board) {
        board.setUp({});
        const auto evaluation = std::make_unique<LargeEvaluator>(file, board);
        forEachLesson(practice, board, [&](const Lesson& lesson) {
            *judgements++ = judgementOf(*evaluation, lesson);
        });
    });
}

} // namespace noughts::trainer
