#include "engine/games/gravity/book/Book.h"

#include "engine/games/gravity/Gravity.h"
#include "engine/games/gravity/board/Position.h"

#include <charconv>
#include <stdexcept>

namespace noughts::gravity {
namespace {

using BookPosition = Position<UsualSize>;

const Grid<UsualSize>& bookGrid()
{
    static const Grid<UsualSize> grid(Book::rules());
    return grid;
}

/// The marks themselves, so it is no hash. A position and its mirror image share it.
std::uint64_t bookKeyOf(const BookPosition& position)
{
    const auto keyOf = [](CellSet own, CellSet other) { return own + (own | other); };
    const CellSet own = position.own.marks;
    const CellSet other = position.other.marks;
    return std::min(keyOf(own, other), keyOf(bookGrid().mirrored(own), bookGrid().mirrored(other)));
}

std::uint64_t bookKeyOf(const Board& board)
{
    return bookKeyOf(BookPosition::of(bookGrid(), board));
}

/// False if a letter is not that of a column with room.
bool dropAll(std::string_view letters, BookPosition& position)
{
    const Grid<UsualSize>& grid = bookGrid();
    for (const char letter : letters) {
        const int column = letter - 'a';
        if (column < 0 || column >= UsualSize::width || !(position.free & grid.column(column)))
            return false;
        position = position.after(grid, onlyFirst(position.free & grid.column(column)));
    }
    return true;
}

/// Takes what comes before a separator, and that too, off a text.
std::string_view takeUpTo(char separator, std::string_view& text)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

bool takeNumber(std::string_view& text, int& number)
{
    const std::string_view word = takeUpTo(' ', text);
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size();
}

} // namespace

const Book* Book::builtInFor(const Board& board)
{
    if (!UsualSize::fits(board.rules()) || board.markCount() > mostMarks)
        return nullptr;
    static const Book book = [] {
        const auto bytes = builtInGravityBook();
        Book whole;
        whole.read({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        return whole;
    }();
    return &book;
}

Rules Book::rules()
{
    return Rules::usual(gravityReferee());
}

std::string Book::lineFor(const Board& board, const Bounds& bounds, Cell move)
{
    std::string letters = board.moves().empty() ? "-" : "";
    for (const Cell played : board.moves())
        letters += cellName(played).front();
    return letters + ' ' + std::to_string(bounds.lower) + ' ' + std::to_string(bounds.upper) + ' ' +
           cellName(move).front() + '\n';
}

void Book::read(std::string_view text)
{
    while (!text.empty()) {
        std::string_view line = takeUpTo('\n', text);
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        if (!readLine(line))
            throw std::invalid_argument("This is not a line of a book: " + std::string(line));
    }
}

bool Book::readLine(std::string_view line)
{
    static const BookPosition start = BookPosition::of(bookGrid(), Board(rules()));
    BookPosition position = start;
    Bounds bounds;
    const std::string_view letters = takeUpTo(' ', line);
    if ((letters != "-" && !dropAll(letters, position)) || !takeNumber(line, bounds.lower) ||
        !takeNumber(line, bounds.upper) || bounds.lower > bounds.upper)
        return false;
    const std::uint64_t key = bookKeyOf(position);
    if (line.size() != 1 || !dropAll(line, position))
        return false;
    const std::uint64_t next = bookKeyOf(position);
    m_entries[key].bounds.narrow(bounds);
    m_entries[key].next = next;
    m_entries[next].bounds.narrow({.upper = -bounds.lower});
    return true;
}

Bounds Book::boundsOf(const Board& board) const
{
    const auto found = m_entries.find(bookKeyOf(board));
    return found == m_entries.end() ? Bounds{} : found->second.bounds;
}

std::vector<Cell> Book::movesIn(const Board& board) const
{
    const auto found = m_entries.find(bookKeyOf(board));
    if (found == m_entries.end())
        return {};
    std::vector<Cell> moves = board.allowedCells();
    std::erase_if(moves,
                  [&](Cell move) { return bookKeyOf(after(board, move)) != found->second.next; });
    return moves;
}

} // namespace noughts::gravity
