#include "engine/games/gravity/book/BookMaker.h"

#include "engine/games/gravity/solver/RootSearch.h"

#include <unordered_set>

namespace noughts::gravity {
namespace {

/// The open positions one move on, without mirror images.
std::vector<Board> successorsOf(const std::vector<Board>& boards)
{
    const std::vector<Symmetry> symmetries = Book::rules().symmetries();
    std::unordered_set<std::uint64_t> seen;
    std::vector<Board> successors;
    for (const Board& board : boards) {
        for (const Cell move : board.allowedCells()) {
            Board next = after(board, move);
            if (!next.isOver() && seen.insert(next.canonicalKey(symmetries)).second)
                successors.push_back(std::move(next));
        }
    }
    return successors;
}

class BookMaker {
public:
    BookMaker(Book& book, std::size_t memory, std::function<void(const std::string&)> onLine)
        : m_book(book), m_prover(Prover::make(Book::rules(), memory)), m_onLine(std::move(onLine))
    {
    }

    /// The last positions come first, since they settle the earlier ones.
    void coverAll(const std::vector<Board>& boards, int mostMarks, bool wantsScores)
    {
        if (boards.front().markCount() > mostMarks)
            return;
        coverAll(successorsOf(boards), mostMarks, wantsScores);
        for (const Board& board : boards)
            cover(board, wantsScores);
    }

    void coverHard(std::vector<Board> boards, int mostMarks)
    {
        for (int marks = 0; marks <= mostMarks; ++marks) {
            if (marks > 0)
                boards = successorsOf(boards);
            coverHardAmong(boards);
        }
    }

    /// Returns the positions in which the lines end.
    std::vector<Board> coverLines(std::vector<Board> boards, int mostMarks)
    {
        while (!boards.empty() && boards.front().markCount() <= mostMarks) {
            std::vector<Board> played;
            for (const Board& board : boards) {
                cover(board, false);
                cover(board, m_book.boundsOf(board).upper < 0);
                played.push_back(after(board, m_book.movesIn(board).front()));
            }
            boards = successorsOf(played);
        }
        return boards;
    }

    void coverHardAmong(const std::vector<Board>& boards)
    {
        for (const Board& board : boards) {
            if (isHard(board))
                cover(board, false);
        }
    }

private:
    /// Whether `best`, knowing only the book, might not find the value in time.
    bool isHard(const Board& board) const
    {
        if (!m_book.movesIn(board).empty())
            return false;
        Budget budget({.nodes = BookPlan::hardNodes}, {});
        const auto prover = Prover::make(Book::rules(), budget.memory() / 2);
        RootSearch root(board, *prover, &m_book);
        root.findValue(budget);
        return !root.bounds().hasValue();
    }

    void cover(const Board& board, bool wantsScore)
    {
        const Bounds known = m_book.boundsOf(board);
        if ((wantsScore ? known.isExact() : known.hasValue()) && !m_book.movesIn(board).empty())
            return;
        Budget budget({}, {});
        RootSearch root(board, *m_prover, &m_book);
        root.findValue(budget);
        if (wantsScore)
            root.findScore(budget);
        const std::string line = Book::lineFor(board, root.bounds(), root.best());
        m_book.read(line);
        m_onLine(line);
    }

    Book& m_book;
    std::unique_ptr<Prover> m_prover;
    std::function<void(const std::string&)> m_onLine;
};

} // namespace

void extendBook(Book& book, const BookPlan& plan, std::size_t memory,
                const std::function<void(const std::string&)>& onLine)
{
    BookMaker maker(book, memory, onLine);
    const std::vector start{Board(Book::rules())};
    maker.coverAll(start, plan.valueMarks, false);
    maker.coverAll(start, plan.exactMarks, true);
    for (const std::vector<Board>& first : {start, successorsOf(start)}) {
        const std::vector<Board> ends = maker.coverLines(first, plan.lineMarks);
        if (plan.hardMarks >= 0)
            maker.coverHardAmong(ends);
    }
    maker.coverHard(start, plan.hardMarks);
}

} // namespace noughts::gravity
