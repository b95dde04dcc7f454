#include "engine/records/GameText.h"

#include "engine/games/Games.h"
#include "engine/records/Scanner.h"

namespace noughts {
namespace {

/// Takes `word` with the space around it, or nothing.
bool takeSpaced(Scanner& text, std::string_view word)
{
    Scanner ahead = text;
    ahead.skipSpace();
    if (!ahead.take(word))
        return false;
    ahead.skipSpace();
    text = ahead;
    return true;
}

/// The game, or the form of it whose word comes next.
const Referee* takeFormOf(const Referee& game, Scanner& text)
{
    const std::string prefix = std::string(game.traits().name) + ':';
    for (const Referee* form : allGames()) {
        Scanner ahead = text;
        takeSpaced(ahead, ":");
        if (const std::string_view name = form->traits().name;
            name.starts_with(prefix) && takeSpaced(ahead, name.substr(prefix.size()))) {
            text = ahead;
            return form;
        }
    }
    return &game;
}

/// Takes the word of a game, if there is one. Plain k in a row has none.
const Referee* takeGameName(Scanner& text)
{
    for (const Referee* game : allGames()) {
        for (const std::string_view word : {game->traits().name, game->traits().otherSpelling}) {
            if (!word.empty() && takeSpaced(text, word))
                return takeFormOf(*game, text);
        }
    }
    return nullptr;
}

struct RuleWords {
    Overline overline = Overline::Wins;
    const Referee* game = nullptr;

    const Referee& referee() const { return game ? *game : plainReferee(); }
};

/// Adds the words that stand before or after a size, in any order.
RuleWords takeRuleWords(Scanner& text, RuleWords words = {})
{
    for (;; takeSpaced(text, ":")) {
        if (takeSpaced(text, "exact"))
            words.overline = Overline::DoesNotWin;
        else if (const Referee* game = words.game ? nullptr : takeGameName(text))
            words.game = game;
        else
            return words;
    }
}

std::optional<std::pair<int, int>> takeSize(Scanner& text)
{
    const auto width = text.takeNumber();
    if (!width || !(takeSpaced(text, "x") || takeSpaced(text, "\xC3\x97") || takeSpaced(text, "*")))
        return std::nullopt;
    const auto height = text.takeNumber();
    return height ? std::optional(std::pair(*width, *height)) : std::nullopt;
}

std::optional<Rules> takeRules(Scanner& text)
{
    Scanner ahead = text;
    const RuleWords wordsBefore = takeRuleWords(ahead);
    const Scanner beforeSize = ahead;
    const auto size = takeSize(ahead);
    if (!size)
        ahead = beforeSize;
    const bool isGomoku = !size && takeSpaced(ahead, "gomoku");
    std::optional<int> winLength;
    if ((size || isGomoku) && takeSpaced(ahead, ":")) {
        winLength = ahead.takeNumber();
        takeSpaced(ahead, ":");
    }
    const RuleWords words = takeRuleWords(ahead, wordsBefore);
    if (!size && !isGomoku && !words.game && words.overline == Overline::Wins)
        return std::nullopt;

    // A game's name alone is played on its usual board.
    const Rules usual = Rules::usual(isGomoku ? plainReferee() : words.referee());
    const auto [width, height] = size.value_or(std::pair(usual.width(), usual.height()));
    const Rules rules =
        statedRules(width, height,
                    winLength.value_or(size ? Rules::usualWinLength(width, height, words.referee())
                                            : usual.winLength()),
                    words.overline, text.excerpt(), words.referee());
    text = ahead;
    return rules;
}

std::optional<Cell> takeCell(Scanner& text)
{
    if (text.take("pass"))
        return passMove;
    Scanner ahead = text;
    const auto column = ahead.takeLetter();
    const auto row = ahead.takeNumber();
    if (!column || !row)
        return std::nullopt;
    text = ahead;
    return Cell{*column, *row - 1};
}

/// Reads moves. Where marks fall, a column's letter alone is one too. So is its digit, in a game
/// that has only digits.
class MoveScanner {
public:
    MoveScanner(const Rules& rules, const Setup& start)
        : m_heights(rules.traits().layout == Layout::Columns ? rules.width() : 0),
          m_top(rules.height() - 1)
    {
        for (const auto& [cell, mark] : start.marks)
            note(cell);
    }

    std::optional<Cell> take(Scanner& text)
    {
        std::optional<Cell> cell;
        if (!m_hasDigits) {
            cell = takeCell(text);
            cell = cell ? cell : takeColumn(text);
            m_hasLetters = m_hasLetters || cell;
        }
        if (!m_hasLetters) {
            cell = takeDigit(text);
            m_hasDigits = m_hasDigits || cell;
        }
        if (cell)
            note(*cell);
        return cell;
    }

private:
    bool isColumn(int column) const { return column >= 0 && column < std::ssize(m_heights); }

    /// Not the first letter of a word that has other letters than those of columns.
    std::optional<Cell> takeColumn(Scanner& text) const
    {
        constexpr int longestWord = 12;
        Scanner word = text;
        for (int length = 0;
             const auto letter = length < longestWord ? word.takeLetter() : std::nullopt;
             ++length) {
            if (!isColumn(*letter))
                return std::nullopt;
        }
        const auto column = text.takeLetter();
        return column ? std::optional(landingIn(*column)) : std::nullopt;
    }

    /// With ten columns or more, "12" could be one move or two.
    std::optional<Cell> takeDigit(Scanner& text) const
    {
        constexpr int mostColumns = 9;
        if (text.atEnd() || std::ssize(m_heights) > mostColumns ||
            !isColumn(text.rest().front() - '1') || startsWithSize(text.rest()))
            return std::nullopt;
        return landingIn(text.takeByte() - '1');
    }

    Cell landingIn(int column) const { return {column, std::min(m_heights[column], m_top)}; }

    void note(Cell cell)
    {
        if (isColumn(cell.column))
            m_heights[cell.column] = std::max(m_heights[cell.column], cell.row + 1);
    }

    std::vector<int> m_heights;
    int m_top;
    bool m_hasLetters = false;
    bool m_hasDigits = false;
};

/// Skips what people put between moves: punctuation, and move numbers such as "12.".
void skipBetweenMoves(Scanner& text)
{
    for (;;) {
        text.skipSpace();
        Scanner ahead = text;
        const bool isNumbered = ahead.takeNumber().has_value();
        if (!ahead.take(".") &&
            (isNumbered || !(ahead.take(",") || ahead.take(";") || ahead.take("_"))))
            return;
        text = ahead;
    }
}

/// Takes `key` and an equals sign, or nothing.
bool takeKey(Scanner& text, std::string_view key)
{
    Scanner ahead = text;
    if (!ahead.take(key) || !takeSpaced(ahead, "="))
        return false;
    text = ahead;
    return true;
}

/// A side's marks, run together or with commas. Before a later key, spaces may part them too.
void takeMarks(Scanner& text, Mark mark, Setup& setup)
{
    const bool hasLaterKey = text.rest().find('=') != std::string_view::npos;
    for (Scanner ahead = text; const auto cell = takeCell(ahead); ahead = text) {
        if (*cell == passMove || setup.marks.contains(*cell) ||
            setup.marks.size() >= Rules::maxCells)
            throw RecordError(RecordError::Kind::SetupStones, cellName(*cell));
        setup.place(*cell, mark);
        text = ahead;
        text.take(",");
        if (hasLaterKey)
            text.skipSpace();
    }
}

/// A small board is named by any of its cells.
Cell takeRegion(Scanner& text, const Scanner& start)
{
    const auto cell = takeCell(text);
    if (!cell || *cell == passMove || cell->row < 0)
        throw RecordError(RecordError::Kind::NotAMove, start.excerpt());
    return Region::centreOf(*cell);
}

Setup takeSetup(Scanner& text)
{
    Setup setup;
    for (;; skipBetweenMoves(text)) {
        const Scanner start = text;
        if (takeKey(text, "x"))
            takeMarks(text, Mark::X, setup);
        else if (takeKey(text, "o"))
            takeMarks(text, Mark::O, setup);
        else if (takeKey(text, "board"))
            setup.region = takeRegion(text, start);
        else if (!takeKey(text, "turn"))
            return setup;
        else if (text.take("o"))
            setup.turn = Mark::O;
        else if (!text.take("x"))
            throw RecordError(RecordError::Kind::NotAMove, start.excerpt());
    }
}

std::string textOfGame(const Rules& rules, const Setup& setup, std::span<const Cell> moves)
{
    std::array<std::string, 2> cells;
    for (const Mark side : {Mark::X, Mark::O}) {
        for (const Cell cell : setup.cellsOf(side))
            cells.at(static_cast<int>(side)) += cellName(cell);
    }
    std::string text = rulesText(rules) + (cells[0].empty() ? "" : " x=" + cells[0]) +
                       (cells[1].empty() ? "" : " o=" + cells[1]) +
                       (setup.turn == Mark::O ? " turn=o" : "") +
                       (setup.region ? " board=" + cellName(*setup.region) : "");
    for (const Cell move : moves)
        text += ' ' + cellName(move);
    return text;
}

} // namespace

std::string rulesText(const Rules& rules)
{
    const std::string game(rules.traits().name);
    return std::to_string(rules.width()) + 'x' + std::to_string(rules.height()) + ':' +
           std::to_string(rules.winLength()) + (rules.isExact() ? ":exact" : "") +
           (game.empty() ? game : ':' + game);
}

std::string gameText(const Rules& rules, std::span<const Cell> moves)
{
    return textOfGame(rules, {}, moves);
}

std::string gameText(const Board& board)
{
    return textOfGame(board.rules(), board.setup(), board.moves());
}

std::string wholeGameText(const Game& game)
{
    return textOfGame(game.rules(), game.setup(), game.moves());
}

Record readGameText(std::string_view text)
{
    return readGameTextTree(text).record;
}

TreeRecord readGameTextTree(std::string_view text)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const auto stated = takeRules(scanner);
    skipBetweenMoves(scanner);
    if (!stated && scanner.atEnd())
        throw RecordError(RecordError::Kind::Empty);

    const Rules rules = stated.value_or(Rules::gomoku());
    TreeRecord whole{.record = {Game(rules)},
                     .stated = stated ? TreeRecord::Stated::Rules : TreeRecord::Stated::Nothing};
    const Setup setup = takeSetup(scanner);
    if (!setup.isEmpty())
        whole.tree.editNotes(GameTree::root).change = setup;
    MoveScanner moves(rules, setup);
    for (Scanner start = scanner; const auto cell = moves.take(scanner); start = scanner) {
        if (!whole.append(*cell,
                          start.excerpt().substr(0, start.rest().size() - scanner.rest().size())))
            break;
        skipBetweenMoves(scanner);
    }
    whole.referee(rules);
    // Assumed rules may yet change, and make the rest matter.
    const bool isStopped =
        whole.record.illegalMove && (stated || whole.tree.size() > Rules::maxPlies);
    scanner.skipSpace();
    if (isStopped) {
        whole.record.skip(scanner.excerpt());
    } else if (!scanner.atEnd()) {
        whole.record.hasMore = startsWithSize(scanner.rest());
        if (!whole.record.hasMore)
            throw RecordError(RecordError::Kind::NotAMove, scanner.excerpt());
    }
    return whole;
}

bool startsWithSize(std::string_view text)
{
    Scanner start(text);
    start.skipSpace();
    return takeSize(start).has_value();
}

const Referee* gameNamedFirst(std::string_view text)
{
    Scanner start(text);
    start.skipSpace();
    const std::string_view line = start.rest();
    const Referee* game = takeSpaced(start, "gomoku") ? &plainReferee() : takeGameName(start);
    // A space has been taken with the word, unless the word is only the start of another.
    const bool isSpaced = game && line[line.size() - start.rest().size() - 1] == ' ';
    return isSpaced || !start.takeLetter() ? game : nullptr;
}

std::optional<Cell> readMove(std::string_view text, const Board& board)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const auto cell = MoveScanner(board.rules(), board.position()).take(scanner);
    scanner.skipSpace();
    return scanner.atEnd() ? cell : std::nullopt;
}

std::optional<Cell> readCell(std::string_view text)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const auto cell = takeCell(scanner);
    scanner.skipSpace();
    return scanner.atEnd() ? cell : std::nullopt;
}

} // namespace noughts
