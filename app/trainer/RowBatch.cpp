#include "app/trainer/RowBatch.h"

#include "engine/game/Hash.h"

#include <cmath>
#include <numeric>

namespace noughts {
namespace {

/// A sparse matrix of ones, made row by row.
class Incidence {
public:
    void add(int column) { m_columns.push_back(column); }
    void endRow() { m_starts.push_back(entryCount()); }
    int entryCount() const { return static_cast<int>(m_columns.size()); }
    int rowCount() const { return static_cast<int>(m_starts.size()) - 1; }

    /// By rows and then by columns, since gradients flow through its transpose. Returns the entries
    /// in the order of the transpose.
    Column write(int columnCount, std::ostream& out) const
    {
        Column starts(columnCount + 1);
        for (const int column : m_columns)
            ++starts[column + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        Column next = starts;
        Column rows(m_columns.size());
        Column entries(m_columns.size());
        for (int row = 0; row < rowCount(); ++row) {
            for (int entry = m_starts[row]; entry < m_starts[row + 1]; ++entry) {
                const int place = next[m_columns[entry]]++;
                rows[place] = row;
                entries[place] = entry;
            }
        }
        writeColumn(m_starts, out);
        writeColumn(m_columns, out);
        writeColumn(starts, out);
        writeColumn(rows, out);
        return entries;
    }

private:
    Column m_starts{0};
    Column m_columns;
};

/// Numbers the different sums of four embeddings. Tables of 256 embeddings lie one after another.
class Kinds {
public:
    /// The first pair is looked up in `firstTable`, and the others in `table`.
    int numberOf(CellShapes shapes, int firstTable, int table)
    {
        const std::uint64_t key = std::uint64_t{shapes} << 8 | firstTable;
        Seen& seen = m_seen[scrambled(key) % cacheSize];
        if (seen.number < 0 || seen.key != key) {
            seen = {key, count()};
            for (int pair = 0; pair < 4; ++pair)
                m_embeddings.add(256 * (pair == 0 ? firstTable : table) +
                                 static_cast<int>(shapes >> 8 * pair & 0xFF));
            m_embeddings.endRow();
        }
        return seen.number;
    }

    int count() const { return m_embeddings.rowCount(); }
    void write(int tableCount, std::ostream& out) const
    {
        m_embeddings.write(256 * tableCount, out);
    }

private:
    struct Seen {
        std::uint64_t key = 0;
        int number = -1;
    };

    /// A cache will do, and is far quicker than a map: a kind that is numbered twice is no error.
    static constexpr std::size_t cacheSize = 1 << 16;

    std::vector<Seen> m_seen{cacheSize};
    Incidence m_embeddings;
};

void writeTargets(std::span<const Sample> samples, std::ostream& out)
{
    Column roles;
    Column values;
    Column bestMoves;
    int firstMove = 0;
    for (const Sample& sample : samples) {
        roles.push_back(static_cast<int>(sample.roles.front()));
        values.push_back(static_cast<int>(std::lround(columnUnit * sample.value)));
        bestMoves.push_back(sample.best < 0 ? -1 : firstMove + sample.best);
        firstMove += static_cast<int>(sample.moves.size());
    }
    for (const Column* column : {&roles, &values, &bestMoves})
        writeColumn(*column, out);
}

void writeCells(std::span<const Sample> samples, std::ostream& out)
{
    Kinds kinds;
    Incidence cells;
    Incidence moves;
    Column distances;
    for (const Sample& sample : samples) {
        const int role = static_cast<int>(sample.roles.front());
        for (const CellShapes shapes : sample.cells)
            cells.add(kinds.numberOf(shapes, role, role));
        cells.endRow();
        for (const Sample::Move& move : sample.moves) {
            moves.add(kinds.numberOf(move.shapes, role, role));
            distances.push_back(Nearness::distances * move.distances[0] + move.distances[1]);
        }
        moves.endRow();
    }
    kinds.write(LargeNetwork::roleCount, out);
    cells.write(kinds.count(), out);
    writeColumn(moves.write(kinds.count(), out), out);
    writeColumn(distances, out);
}

void writeSegments(std::span<const Sample> samples, std::ostream& out)
{
    Kinds kinds;
    Incidence gaps;
    Incidence sides;
    Column gapMoves;
    Column gapSegments;
    const auto add = [&](const Sample::OwnedSegment& segment, int role, int firstMove) {
        const int across = LargeNetwork::bearingCount * role;
        for (const CellShapes shapes : segment.gaps)
            gaps.add(kinds.numberOf(shapes, across + static_cast<int>(segment.along), across));
        for (const int move : segment.moves) {
            if (move >= 0) {
                gapMoves.push_back(firstMove + move);
                gapSegments.push_back(gaps.rowCount());
            }
        }
        sides.add(gaps.rowCount());
        gaps.endRow();
    };
    int firstMove = 0;
    for (const Sample& sample : samples) {
        for (const int side : {0, 1}) {
            for (const Sample::OwnedSegment& segment : sample.segments[side])
                add(segment, static_cast<int>(sample.roles[side]), firstMove);
            sides.endRow();
        }
        firstMove += static_cast<int>(sample.moves.size());
    }
    kinds.write(LargeNetwork::bearingCount * LargeNetwork::roleCount, out);
    gaps.write(kinds.count(), out);
    sides.write(gaps.rowCount(), out);
    writeColumn(gapMoves, out);
    writeColumn(gapSegments, out);
}

} // namespace

void writeBatch(std::span<const Sample> samples, std::ostream& out)
{
    writeTargets(samples, out);
    writeCells(samples, out);
    writeSegments(samples, out);
}

} // namespace noughts
