#pragma once

#include "engine/games/gravity/book/Book.h"

#include <functional>

namespace noughts::gravity {

/// Which positions a book has, by the most marks on the board. -1 is none.
struct BookPlan {
    /// Every position has its exact score.
    int exactMarks = -1;
    /// Every position has its value.
    int valueMarks = -1;
    /// So has every position in which a side is to move that has kept to the book. A lost one has
    /// its exact score, so that there is one defence to keep to.
    int lineMarks = -1;
    /// So has every position whose value takes more than `hardNodes`, with an empty table. Those in
    /// which the lines end are tried too.
    int hardMarks = -1;

    /// Less than half of what `best` gets in its usual second.
    static constexpr std::uint64_t hardNodes = 250'000;
};

/// Solves what the book lacks of the plan, and adds it. `onLine` is given each new line of text, so
/// work that is cut short can be taken up again.
void extendBook(Book& book, const BookPlan& plan, std::size_t memory,
                const std::function<void(const std::string&)>& onLine);

} // namespace noughts::gravity
