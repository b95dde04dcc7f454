#include "engine/records/GameLines.h"

#include "engine/records/GameText.h"
#include "engine/records/Scanner.h"

#include <set>

namespace noughts {
namespace {

/// Calls `visit` with each line that is not blank, for as long as it returns true.
template <typename Visit>
bool allLines(std::string_view text, Visit visit)
{
    Scanner rest(text);
    for (rest.skipSpace(); !rest.atEnd(); rest.skipSpace()) {
        if (!visit(rest.takeLine().rest()))
            return false;
    }
    return true;
}

std::vector<Cell> cellsIn(Scanner line)
{
    std::vector<Cell> cells;
    while (!line.atEnd() && std::ssize(cells) <= Rules::maxPlies) {
        if (const auto column = line.takeLetter(); !column)
            line.takeByte();
        else if (const auto row = line.takeNumber())
            cells.push_back({*column, *row});
    }
    return cells;
}

bool hasGameOnEachLine(std::string_view text)
{
    constexpr int fewestMoves = 3;
    // Editors and mail wrap at about this many columns.
    constexpr int narrowest = 60;
    constexpr int widest = 100;
    constexpr int longestMove = 4;
    std::set<Cell> seen;
    bool repeats = false;
    bool isWrapped = true;
    std::ptrdiff_t firstWidth = 0;
    std::ptrdiff_t lastWidth = 0;
    const bool mayBeGames = allLines(text, [&](std::string_view line) {
        if (firstWidth == 0)
            firstWidth = std::ssize(line);
        else
            isWrapped = isWrapped && std::abs(lastWidth - firstWidth) <= longestMove;
        lastWidth = std::ssize(line);
        const std::vector<Cell> cells = cellsIn(Scanner(line));
        // No game has more distinct cells than the largest board.
        repeats = repeats || std::ssize(seen) > Rules::maxCells ||
                  std::ranges::any_of(cells, [&](Cell cell) { return seen.contains(cell); });
        if (!repeats)
            seen.insert(cells.begin(), cells.end());
        const bool goesOn = Scanner(line).takeNumber() > 1 && !startsWithSize(line);
        return !goesOn && (std::ssize(cells) >= fewestMoves || repeats);
    });
    isWrapped = isWrapped && firstWidth >= narrowest && firstWidth <= widest &&
                lastWidth <= firstWidth + longestMove;
    return mayBeGames && (repeats || !isWrapped);
}

} // namespace

GameList listGameLines(std::string_view text)
{
    constexpr std::size_t shownOfEach = 60;
    GameList list;
    for (const std::string_view game : splitGameLines(text))
        addGame(list,
                {.read = [whole = std::string(game)] { return readGameTextTree(whole); },
                 .about = std::string(Scanner(game.substr(0, shownOfEach)).takeLine().rest())});
    return list;
}

std::vector<std::string_view> splitGameLines(std::string_view text)
{
    // A cell that comes again begins another game, unless marks can be removed.
    const Referee* named = gameNamedFirst(text);
    const bool isOneToALine = !startsWithSize(text) && !(named && named->traits().removesMarks) &&
                              hasGameOnEachLine(text);
    std::vector<std::string_view> games;
    const char* start = nullptr;
    const auto endGameAt = [&](const char* end) {
        if (games.size() == mostGames)
            throw RecordError(RecordError::Kind::TooLarge);
        games.emplace_back(start ? start : text.data(), end);
    };
    allLines(text, [&](std::string_view line) {
        if (start && !isOneToALine && !startsWithSize(line) && !gameNamedFirst(line))
            return true;
        if (start)
            endGameAt(line.data());
        start = line.data();
        return true;
    });
    endGameAt(text.data() + text.size());
    return games;
}

std::optional<Record> readOffsets(std::string_view line, const Rules& rules)
{
    Scanner text(line);
    const auto takeOffset = [&] {
        const auto offset = text.takeSpacedNumber();
        text.take(",");
        text.skipSpace();
        return offset;
    };
    Record record{Game(rules)};
    while (!text.atEnd()) {
        const auto across = takeOffset();
        const auto down = takeOffset();
        if (!across || !down)
            return std::nullopt;
        record.replay(
            {rules.width() / 2 + *across, rules.height() - 1 - rules.height() / 2 - *down},
            std::to_string(*across) + ',' + std::to_string(*down));
    }
    return record;
}

} // namespace noughts
