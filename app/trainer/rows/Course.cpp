#include "app/trainer/rows/Course.h"

#include "app/trainer/Parallel.h"
#include "engine/games/rows/nnue/LargeEvaluator.h"

#include <cstring>
#include <list>

namespace noughts::trainer {
namespace {

/// Threads take parts of this many lessons, each with a gradient of its own.
constexpr int partSize = 1024;

int partsOf(std::size_t size)
{
    return static_cast<int>((size + partSize - 1) / partSize);
}

void judgeLesson(Evaluation& evaluation, std::span<const Spot> spots, Lesson& lesson)
{
    lesson.value = PracticeGame::valueOf(evaluation.score());
    std::vector<RatedMove> moves;
    evaluation.rate(spots, moves);
    lesson.judged = {lesson.best < 0 ? 0 : moves[lesson.best].surprise,
                     static_cast<float>(evaluation.doubt()) / Evaluation::scoreUnit};
}

std::vector<Lesson> lessonsOf(std::span<const std::string_view> lines,
                              const std::optional<WeightFile>& judge)
{
    std::vector<Lesson> lessons;
    std::list<PatternBoard> boards;
    for (const std::string_view line : lines) {
        const PracticeGame practice = PracticeGame::fromText(std::string(line));
        const Rules& rules = practice.game.rules();
        if (!isRowGame(rules) || rules.winLength() != 5 || !practice.isPlain())
            throw std::invalid_argument("this is not five in a row from an empty board: " +
                                        std::string(line.substr(0, 60)));
        const auto found = std::ranges::find(boards, rules, &PatternBoard::rules);
        PatternBoard& board = found == boards.end() ? boards.emplace_back(rules) : *found;
        if (judge)
            board.setUp({});
        const auto evaluation = judge ? std::make_unique<LargeEvaluator>(*judge, board) : nullptr;
        forEachLesson(practice, board, [&](Lesson lesson, std::span<const Spot> spots) {
            if (evaluation)
                judgeLesson(*evaluation, spots, lesson);
            lessons.push_back(std::move(lesson));
        });
    }
    return lessons;
}

template <typename Item>
void prefetch(const std::vector<Item>& items)
{
    constexpr std::size_t cacheLine = 64;
    for (std::size_t index = 0; index < items.size(); index += cacheLine / sizeof(Item))
        __builtin_prefetch(&items[index]);
}

} // namespace

void Course::add(std::string_view lines, const std::optional<WeightFile>& judge)
{
    std::vector<std::string_view> games;
    while (!lines.empty()) {
        const std::size_t end = std::min(lines.find('\n'), lines.size() - 1) + 1;
        if (lines.substr(0, end).find_first_not_of(" \r\n") != std::string_view::npos)
            games.push_back(lines.substr(0, end));
        lines.remove_prefix(end);
    }
    const auto read = [&](int thread) {
        const std::size_t first = thread * games.size() / m_threads;
        const std::size_t end = (thread + 1) * games.size() / m_threads;
        return lessonsOf(std::span(games).subspan(first, end - first), judge);
    };
    for (std::vector<Lesson>& lessons : inParallel(m_threads, m_threads, read))
        std::ranges::move(lessons, std::back_inserter(m_lessons));
}

template <typename Work>
void Course::forEachOf(const Batch& batch, Work work)
{
    inParallel(partsOf(batch.size), std::min(m_threads, partsOf(batch.size)), [&](int part) {
        Trunk trunk(*batch.weights, m_gradients[part]);
        const std::int64_t first = std::int64_t{partSize} * part;
        const std::int64_t end = std::min(first + partSize, batch.size);
        for (std::int64_t row = first; row < end; ++row) {
            // The lessons lie all over the memory.
            __builtin_prefetch(&m_lessons[batch.lessons[std::min(row + 2, end - 1)]].segments);
            const Lesson& next = m_lessons[batch.lessons[std::min(row + 1, end - 1)]];
            prefetch(next.cells);
            prefetch(next.segments);
            prefetch(next.stones);
            prefetch(next.moves);
            work(trunk, m_lessons[batch.lessons[row]], row);
        }
        return part;
    });
}

void Course::pool(const Batch& batch)
{
    m_gradients.resize(partsOf(batch.size));
    std::memset(m_gradients.data(), 0, std::span(m_gradients).size_bytes());
    forEachOf(batch, [&](Trunk& trunk, const Lesson& lesson, std::int64_t row) {
        batch.roles[row] = static_cast<int>(lesson.role);
        batch.values[row] = lesson.value;
        batch.judged[row] = lesson.judged;
        batch.pooled[row] = trunk.pool(lesson);
    });
}

void Course::rate(const Batch& batch)
{
    forEachOf(batch, [&](Trunk& trunk, const Lesson& lesson, std::int64_t row) {
        batch.surprises[row] =
            trunk.rate(lesson, batch.queries[row], batch.moveShare, batch.byQueries[row]);
    });
}

void Course::backward(const Batch& batch)
{
    forEachOf(batch, [&](Trunk& trunk, const Lesson& lesson, std::int64_t row) {
        trunk.backward(lesson, batch.byPooled[row]);
    });
    std::vector<float> floats(sizeof(Trunk::Weights) / sizeof(float));
    const std::span total(batch.gradient, floats.size());
    for (const Trunk::Weights& part : m_gradients) {
        std::memcpy(floats.data(), &part, sizeof part);
        std::ranges::transform(total, floats, total.begin(), std::plus());
    }
}

} // namespace noughts::trainer
