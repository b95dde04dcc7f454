#include "engine/records/PlayOk.h"

#include "engine/records/GameInfo.h"
#include "engine/records/GameText.h"
#include "engine/records/Scanner.h"
#include "engine/records/TermsText.h"

#include <algorithm>

namespace noughts {
namespace {

/// Names and the result go by seat. The first seat opens, and may end up with either side.
struct PlayOkGame {
    std::map<std::string, std::string> tags;
    std::string_view moves;

    std::string tag(const std::string& name) const
    {
        const auto found = tags.find(name);
        return found == tags.end() || found->second == "?" || found->second == "-" ? std::string()
                                                                                   : found->second;
    }

    std::string date() const
    {
        std::string text = tag("Date");
        std::ranges::replace(text, '.', '-');
        return text;
    }
};

/// Takes the tags, and the lines up to the next tag.
PlayOkGame takePlayOkGame(Scanner& text)
{
    constexpr int mostTags = 100;
    PlayOkGame game;
    int count = 0;
    for (text.skipSpace(); startsWithTag(text.rest()); text.skipSpace()) {
        if (++count > mostTags)
            throw RecordError(RecordError::Kind::TooManyProperties);
        const Scanner start = text;
        // A tag ends at its bracket, since pasted text may have lost its line ends.
        const std::string_view rest = text.rest();
        const std::size_t open = rest.find('"');
        std::size_t close = open + 1;
        while (close < rest.size() && rest[close] != '\r' && rest[close] != '\n' &&
               rest.substr(close, 2) != "\"]")
            ++close;
        const std::string_view value = rest.substr(open + 1, close - open - 1);
        text = Scanner(rest.substr(close));
        const std::string name(rest.substr(1, rest.find_first_of(" \t\"") - 1));
        const bool isClosed = text.take("\"]");
        // The same tag again follows a game that has no moves.
        if (!game.tags.try_emplace(name, isClosed ? value : value.substr(0, value.rfind('"')))
                 .second) {
            text = start;
            return game;
        }
    }
    const std::string_view rest = text.rest();
    for (; !text.atEnd() && !startsWithTag(text.rest()); text.skipSpace())
        text.takeLine();
    game.moves = rest.substr(0, rest.size() - text.rest().size());
    return game;
}

/// Takes the next word that is more than a move number. Empty at the end.
std::string_view takePlayOkWord(Scanner& text)
{
    for (text.skipSpace(); !text.atEnd(); text.skipSpace()) {
        const std::string_view rest = text.rest();
        // Any space that is not ASCII ends a word too.
        const auto end =
            std::ranges::find_if(rest.substr(1),
                                 [](char c) { return (c & 0xFF) <= ' ' || (c & 0xFF) >= 0xC0; }) -
            rest.begin();
        text = Scanner(rest.substr(end));
        const std::string_view word = rest.substr(0, end);
        if (!word.ends_with('.'))
            return word.substr(word.rfind('.') + 1);
    }
    return {};
}

bool isPlayOkResult(std::string_view word)
{
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

/// A piece's move, a capture or castling.
bool isChessWord(std::string_view word)
{
    const auto isFile = [](char c) { return c >= 'a' && c <= 'h'; };
    return word.starts_with("O-O") ||
           (word.size() >= 3 && word.find_first_of("KQRBN") == 0 &&
            (isFile(word[1]) || word[1] == 'x')) ||
           (word.size() >= 4 && isFile(word[0]) && word[1] == 'x');
}

/// Chess has no GameType. With pawn moves alone, it is told by the ranks that they start on.
bool isChess(const PlayOkGame& game)
{
    if (game.tags.empty() || game.tags.contains("GameType"))
        return false;
    if (game.tags.contains("FEN") || game.tags.contains("ECO"))
        return true;
    Scanner text(game.moves);
    int pawnMoves = 0;
    for (int words = 0; words < Rules::maxPlies && !text.atEnd(); ++words) {
        const std::string_view word = takePlayOkWord(text);
        if (isChessWord(word))
            return true;
        const auto cell = readCell(word);
        if (!cell)
            continue;
        constexpr Cell farCorner{7, 7};
        const bool isFirstStep = cell->row / 2 == pawnMoves + 1;
        if (cell->column > farCorner.column || cell->row > farCorner.row ||
            (pawnMoves < 2 && !isFirstStep))
            return false;
        ++pawnMoves;
    }
    return pawnMoves > 0;
}

/// An empty record with the game's rules.
TreeRecord playOkStart(const PlayOkGame& game)
{
    // The first does not say whether an overline wins.
    constexpr int plain = 60;
    constexpr int swap2 = 61;
    const std::string gameType = game.tag("GameType");
    Scanner text(gameType);
    const std::string excerpt = text.excerpt();
    const int type = text.takeSpacedNumber().value_or(gameType.empty() ? swap2 : 0);
    if (isChess(game))
        throw RecordError(RecordError::Kind::OtherGame, "chess");
    if (type != plain && type != swap2)
        throw RecordError(RecordError::Kind::OtherGame, "GameType " + excerpt);
    const int side = text.take(",") ? text.takeSpacedNumber().value_or(0) : Rules::gomoku().width();
    const Overline overline = type == plain ? Overline::Wins : Overline::DoesNotWin;
    return {.record = {Game(statedRules(side, side, 5, overline, excerpt))},
            .stated = type == plain ? TreeRecord::Stated::Size : TreeRecord::Stated::Rules};
}

/// The steps of Swap2, where a side is taken after these marks.
std::string swap2Text(const GameTree& marks, Mark taken)
{
    std::string text = "swap2";
    for (GameTree::Node node = 1; node < marks.size(); ++node)
        text += (node == 4 ? " two " : " ") + cellName(marks.move(node));
    return text + (taken == Mark::X ? " x" : " o");
}

void describePlayOk(TreeRecord& whole, const PlayOkGame& game, std::string_view result,
                    Mark firstSeat)
{
    const std::string x = firstSeat == Mark::X ? "Black" : "White";
    const std::string o = firstSeat == Mark::X ? "White" : "Black";
    whole.record.xName = game.tag(x);
    whole.record.oName = game.tag(o);
    whole.record.date = game.date();
    whole.tree.editNotes(GameTree::root).otherProperties =
        sgfInfo({.event = game.tag("Event"),
                 .round = game.tag("Round"),
                 .place = game.tag("Site"),
                 .xRating = game.tag(x + "Elo"),
                 .oRating = game.tag(o + "Elo")});
    if (result == "1-0" || result == "0-1")
        whole.declare(Ending::unstated(winFor(result == "1-0" ? firstSeat : opponent(firstSeat))));
    else if (result == "1/2-1/2")
        whole.declare(Ending::unstated(Result::Draw));
}

TreeRecord readPlayOk(Scanner text)
{
    constexpr int mostOpeningMarks = 5;
    const PlayOkGame game = takePlayOkGame(text);
    TreeRecord whole = playOkStart(game);
    std::string result = game.tag("Result");
    Mark firstSeat = Mark::X;
    Scanner words(game.moves);
    // The seats take turns at every word but the numbers, whether it is a move or not.
    for (int turn = 0; turn < Rules::maxPlies; ++turn) {
        const std::string_view word = takePlayOkWord(words);
        if (word.empty() || isPlayOkResult(word)) {
            result = word.size() > 1 ? word : result;
            break;
        }
        if (word == "black" || word == "white") {
            const Mark taken = word == "black" ? Mark::X : Mark::O;
            firstSeat = turn % 2 == 0 ? taken : opponent(taken);
            whole.opening = swap2Text(whole.tree, taken);
        } else if (const auto cell = readCell(word)) {
            whole.append(*cell, Scanner(word).excerpt());
        } else if (word != "--") {
            throw RecordError(RecordError::Kind::Malformed, Scanner(word).excerpt());
        } else if (whole.tree.size() - 1 > mostOpeningMarks) {
            whole.append(passMove, word);
        }
    }
    words.skipSpace();
    whole.record.skip(words.excerpt());
    describePlayOk(whole, game, result, firstSeat);
    whole.referee();
    whole.opening = openingText(whole.record.opening);
    return whole;
}

} // namespace

bool startsWithTag(std::string_view text)
{
    Scanner start(text);
    start.skipSpace();
    if (!start.take("[") || !start.takeLetter())
        return false;
    while (start.takeLetter()) {
    }
    start.skipSpace();
    return start.take("\"");
}

GameList listPlayOk(std::string_view text)
{
    GameList list;
    Scanner rest(text);
    do {
        const std::string_view start = rest.rest();
        const PlayOkGame game = takePlayOkGame(rest);
        std::string own(start.substr(0, start.size() - rest.rest().size()));
        addGame(list, {[whole = std::move(own)] { return readPlayOk(Scanner(whole)); },
                       game.tag("Black"), game.tag("White"), game.date(), game.tag("Event")});
    } while (!rest.atEnd());
    return list;
}

} // namespace noughts
