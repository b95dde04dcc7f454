#include "app/trainer/rows/Course.h"

#include "app/trainer/Parallel.h"

#include <numeric>

namespace noughts::trainer {
namespace {

template <typename Item>
void prefetch(const std::vector<Item>& items)
{
    constexpr std::size_t cacheLine = 64;
    for (std::size_t index = 0; index < items.size(); index += cacheLine / sizeof(Item))
        __builtin_prefetch(&items[index]);
}

/// Just past the end of the line that has this place.
std::size_t endOfLine(std::string_view lines, std::size_t place)
{
    const std::size_t end = lines.find('\n', place);
    return end == std::string_view::npos ? lines.size() : end + 1;
}

} // namespace

void Course::add(std::string_view lines)
{
    const auto startOf = [&](int part) {
        return part == 0 ? 0 : endOfLine(lines, part * lines.size() / parts);
    };
    const auto read = [&](int part) {
        std::vector<Lesson> lessons;
        forEachGame(lines.substr(startOf(part), startOf(part + 1) - startOf(part)),
                    [&](const PracticeGame& practice, PatternBoard& board) {
                        forEachLesson(practice, board,
                                      [&](Lesson lesson) { lessons.push_back(std::move(lesson)); });
                    });
        return lessons;
    };
    for (std::vector<Lesson>& lessons : inParallel(parts, m_threads, read))
        std::ranges::move(lessons, std::back_inserter(m_lessons));
}

void Course::learn(const Batch& batch) const
{
    inParallel(parts, m_threads, [&](int part) {
        learnPart(batch, part);
        return part;
    });
}

void Course::learnPart(const Batch& batch, int part) const
{
    const auto lessonAt = [&](std::int64_t row) -> const Lesson& {
        return m_lessons[batch.lessons[row]];
    };
    const std::int64_t first = part * batch.size / parts;
    std::vector<std::int64_t> rows((part + 1) * batch.size / parts - first);
    std::iota(rows.begin(), rows.end(), first);
    for (const std::int64_t row : rows)
        __builtin_prefetch(&lessonAt(row));
    // One role's embeddings fit in the processor's cache, and all do not.
    std::ranges::stable_sort(rows, {}, [&](std::int64_t row) { return lessonAt(row).role; });

    const std::vector<Symmetry> symmetries = gridSymmetries(true);
    const auto learner = std::make_unique<Learner>(*batch.weights, *batch.normalisation,
                                                   batch.gradients[part], batch.statistics[part]);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        // The lessons lie all over the memory.
        const Lesson& next = lessonAt(rows[std::min(index + 1, rows.size() - 1)]);
        prefetch(next.cells);
        prefetch(next.stars);
        prefetch(next.segments);
        prefetch(next.stones);
        const std::int64_t row = rows[index];
        batch.outcomes[row] = learner->forward(lessonAt(row), symmetries[batch.symmetries[row]]);
        if (batch.shares.value > 0)
            learner->backward(batch.shares);
    }
}

} // namespace noughts::trainer
