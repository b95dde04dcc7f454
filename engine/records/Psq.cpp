#include "engine/records/Psq.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/GameInfo.h"
#include "engine/records/RecordError.h"
#include "engine/records/SgfInfo.h"

#include <algorithm>

namespace noughts {
namespace {

constexpr int psqWinLength = 5;

Rules readPsqHeader(Scanner line)
{
    const bool isPsq = line.take("piskvorky");
    line.skipSpace();
    const std::string size = line.excerpt();
    const auto width = line.takeNumber();
    const auto height = line.take("x") ? line.takeNumber() : std::nullopt;
    if (!isPsq || !width || !height)
        throw RecordError(RecordError::Kind::BadSide, size);
    return statedRules(*width, *height, psqWinLength, Overline::Wins, size);
}

/// "column,row" or "column,row,milliseconds", counted from `first` at the top left.
std::optional<Cell> readPsqMove(Scanner line, const Rules& rules, int first)
{
    const auto column = line.takeNumber();
    line.skipSpace();
    const bool hasComma = line.take(",");
    line.skipSpace();
    const auto row = line.takeNumber();
    line.skipSpace();
    if (!column || !hasComma || !row || !(line.atEnd() || line.take(",")))
        return std::nullopt;
    return Cell{*column - first, rules.height() - 1 + first - *row};
}

std::string takeTrimmedLine(Scanner& lines)
{
    lines.skipSpace();
    const std::string_view line = lines.takeLine().rest();
    return std::string(line.substr(0, line.find_last_not_of(" \t\x1A") + 1));
}

/// Adds the moves, and returns the lines after them.
std::vector<std::string> takePsqMoves(Scanner lines, TreeRecord& whole, int first)
{
    // The first line that is no move begins the trailer: two names, a code and "digit,tournament".
    // Anything else after it means that it was a damaged move.
    constexpr std::size_t longestTrailer = 4;
    std::vector<std::string> trailer;
    for (lines.skipSpace(); !lines.atEnd(); lines.skipSpace()) {
        std::string line = takeTrimmedLine(lines);
        const auto move = readPsqMove(Scanner(line), whole.rules(), first);
        if (move && trailer.empty()) {
            if (whole.append(*move, Scanner(line).excerpt()))
                continue;
            whole.record.skip(Scanner(takeTrimmedLine(lines)).excerpt());
            break;
        }
        const bool isTimedMove = move && std::ranges::count(line, ',') > 1;
        trailer.push_back(std::move(line));
        if (trailer.size() > longestTrailer || isTimedMove)
            throw RecordError(RecordError::Kind::Malformed, Scanner(trailer.front()).excerpt());
    }
    if (trailer.size() == 1 && trailer.front().ends_with(',')) {
        whole.record.isCutShort = true;
        trailer.clear();
    }
    return trailer;
}

/// Whether a move has the coordinate 0, which psq's own counting lacks.
bool countsFromZero(Scanner lines, const Rules& rules)
{
    for (int ply = 0; ply < rules.cellCount(); ++ply) {
        const auto move = readPsqMove(Scanner(takeTrimmedLine(lines)), rules, 0);
        if (move && (move->column == 0 || move->row == rules.height() - 1))
            return true;
    }
    return false;
}

/// Takes "digit,tournament" off the end of the trailer. The tournament is the only sign of the
/// rule.
std::optional<Rules> takeTournament(std::vector<std::string>& trailer, TreeRecord& whole)
{
    Scanner last(trailer.size() < 2 ? std::string_view() : trailer.back());
    if (!last.takeNumber() || !last.take(","))
        return std::nullopt;
    whole.tree.editNotes(GameTree::root).otherProperties =
        sgfInfo({.event = std::string(last.rest())});
    // A year is no rule number.
    last.takeNumber();
    const auto rules = rulesNamed(last.rest(), whole.rules());
    trailer.pop_back();
    // Gomocup's caro is its rule 9.
    return rules && rules->isOf(caroReferee()) ? rulesNamed("9", whole.rules()) : rules;
}

/// Takes Piskvork's error code off the end of the trailer. The second of two lines may be a name.
void dropCode(std::vector<std::string>& trailer)
{
    Scanner last(trailer.empty() ? std::string_view() : trailer.back());
    const auto code = last.takeSpacedNumber();
    if (code && last.atEnd() && (trailer.size() != 2 || *code < 0))
        trailer.pop_back();
}

/// On one line, and never like a move.
std::string psqName(std::string name)
{
    std::ranges::replace_if(name, [](char c) { return c == ',' || c == '\r' || c == '\n'; }, ' ');
    Scanner text(name);
    text.skipSpace();
    return (text.atEnd() ? "?" : name) + "\r\n";
}

} // namespace

TreeRecord readPsq(std::string_view text)
{
    Scanner lines(text);
    lines.skipSpace();
    // "Piskvorky WxH, a:b, s": a:b is 0:0 for two people, and s the seat that began.
    std::string header(lines.takeLine().rest());
    const Rules size = readPsqHeader(Scanner(header));
    TreeRecord whole{{Game(size)}};
    std::erase_if(header, [](char c) { return c == ' ' || c == '\t'; });
    whole.record.hasComputer = header.find(",0:0") == std::string::npos;

    std::vector<std::string> trailer = takePsqMoves(lines, whole, 1);
    const auto named = takeTournament(trailer, whole);
    dropCode(trailer);
    if (trailer.size() == 1 || trailer.size() > 2)
        whole.record.skip(Scanner(trailer.back()).excerpt());
    if (trailer.size() >= 2) {
        std::ranges::replace(trailer, std::string("?"), std::string());
        const int first = header.ends_with(",1") ? 1 : 0;
        whole.record.xName = trailer[first];
        whole.record.oName = trailer[1 - first];
    }
    whole.stated = named ? TreeRecord::Stated::Rules : TreeRecord::Stated::Size;
    whole.referee(named.value_or(size));
    return whole;
}

bool isGomocupRec(std::string_view text)
{
    constexpr std::size_t longestStart = 1000;
    Scanner lines(text.substr(0, longestStart));
    const auto isMove = [](const std::string& line) {
        return readPsqMove(Scanner(line), {}, 0).has_value();
    };
    const auto isName = [&](const std::string& line) {
        return !isMove(line) && !line.starts_with("(;") && !Scanner(line).mentions("piskvorky");
    };
    return isName(takeTrimmedLine(lines)) && isName(takeTrimmedLine(lines)) &&
           isMove(takeTrimmedLine(lines));
}

TreeRecord readGomocupRec(std::string_view text)
{
    constexpr int side = 20;
    Scanner lines(text);
    TreeRecord whole{.record = {Game({side, side, psqWinLength})},
                     .stated = TreeRecord::Stated::Size};
    whole.record.xName = takeTrimmedLine(lines);
    whole.record.oName = takeTrimmedLine(lines);
    whole.record.hasComputer = true;
    std::vector<std::string> trailer =
        takePsqMoves(lines, whole, countsFromZero(lines, whole.rules()) ? 0 : 1);
    dropCode(trailer);
    if (!trailer.empty())
        whole.record.skip(Scanner(trailer.front()).excerpt());
    whole.referee();
    return whole;
}

bool psqCanHold(const Rules& rules)
{
    return rules.winLength() == psqWinLength && !rules.isExact() && rules.isOf(plainReferee());
}

bool psqCanHoldGame(const Game& game)
{
    return psqCanHold(game.rules()) && game.setup().isEmpty() &&
           std::ranges::count(game.moves(), passMove) == 0;
}

std::string writePsq(const Record& record)
{
    const Rules& rules = record.game.rules();
    std::string text = "Piskvorky " + std::to_string(rules.width()) + 'x' +
                       std::to_string(rules.height()) +
                       (record.hasComputer ? ", 11:11, 0\r\n" : ", 0:0, 0\r\n");
    for (const Cell move : record.game.moves())
        text += std::to_string(move.column + 1) + ',' + std::to_string(rules.height() - move.row) +
                ",0\r\n";
    if (!record.xName.empty() || !record.oName.empty())
        text += psqName(record.xName) + psqName(record.oName);
    return text + "-1\r\n";
}

} // namespace noughts
