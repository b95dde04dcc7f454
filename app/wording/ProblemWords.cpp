#include "app/wording/ProblemWords.h"

#include "app/session/Names.h"
#include "app/wording/GameWords.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"
#include "ui/words/RegionWords.h"
#include "ui/words/SideWords.h"
#include "ui/words/VariantWords.h"

namespace noughts {

QString ProblemWords::refusal(const QString& move, Refusal refusal)
{
    switch (refusal) {
    case Refusal::OffBoard:
        return tr("%1 is off the board").arg(move);
    case Refusal::Taken:
        return tr("%1 is already taken").arg(move);
    case Refusal::OutOfTurn:
        return tr("%1 is played out of turn").arg(move);
    case Refusal::Unsupported:
        return tr("%1 has nothing beneath it").arg(move);
    case Refusal::FullColumn:
        return tr("column %1 is full").arg(move.left(1));
    case Refusal::ClosedRegion:
        return tr("%1 is in a board that is already won").arg(move);
    case Refusal::WrongRegion:
        return tr("%1 is not in the board that must be played").arg(move);
    case Refusal::NoPass:
        return tr("A pass is allowed only in renju, after the first three moves and any opening");
    case Refusal::Forbidden:
        return tr("%1 is forbidden").arg(move);
    case Refusal::NotAChoice:
        return tr("\"%1\" cannot be chosen now").arg(move);
    case Refusal::OutsideSquare:
        return tr("%1 is too far from the centre").arg(move);
    case Refusal::AlreadyOffered:
        return tr("%1 or its mirror image is on offer already").arg(move);
    case Refusal::NotOffered:
        return tr("%1 is not one of the ten moves on offer").arg(move);
    case Refusal::BothHaveWon:
        return tr("both sides have won in the set-up");
    case Refusal::TooManyMarks:
        return tr("a side has more marks in the set-up than it can keep");
    case Refusal::FloatingMark:
        return tr("a mark in the set-up has nothing beneath it");
    case Refusal::GameOver:
        break;
    }
    return tr("%1 comes after the game is over").arg(move);
}

QString ProblemWords::refusal(Step step, Refusal refusal, const Board& board)
{
    if (refusal == Refusal::FullColumn)
        return tr("That column is full");
    return refusalOn(board, step.cell, QString::fromStdString(stepText(step)), refusal);
}

QString ProblemWords::refusalOn(const Board& board, Cell cell, const QString& move, Refusal refusal)
{
    using enum Refusal;
    if (const auto foul = refusal == Forbidden ? board.foulAt(cell) : std::nullopt)
        return tr("%1 is forbidden: it makes %2").arg(move, GameWords::foul(foul->kind));
    if (refusal == Taken && cell == board.nextToVanish())
        return tr("%1 is not free yet: that mark vanishes only after a move elsewhere").arg(move);
    if (refusal == Unsupported)
        return tr("%1 has nothing beneath it: a disc there falls to %2")
            .arg(move, GameWords::cell(board.landingOf(cell)));
    if (refusal == Taken || refusal == ClosedRegion || refusal == WrongRegion) {
        for (const Region& region : board.regions()) {
            if (region.contains(cell) && !region.isPlayable)
                return refusalIn(region, board, move);
        }
    }
    return ProblemWords::refusal(move, refusal);
}

QString ProblemWords::refusalIn(const Region& region, const Board& board, const QString& move)
{
    if (region.result == Result::Draw)
        return tr("%1 is in a board that is full").arg(move);
    if (region.result != Result::Open)
        return tr("%1 is in a board that %2 has already won")
            .arg(move, SideWords::letter(winnerOf(region.result)));
    const auto due = board.dueRegion();
    return due ? tr("%1 is in the wrong board: %2 was sent to the %3 board")
                     .arg(move, SideWords::letter(board.toMove()), RegionWords::place(*due))
               : refusal(move, Refusal::GameOver);
}

QString ProblemWords::illegalMove(const IllegalMove& move, Game game)
{
    game.seek(move.number - 1);
    const QString text = oneLine(QString::fromStdString(move.text));
    const auto cell = readMove(move.text, game.board());
    return tr("Move %1 is illegal: %2.")
        .arg(QString::number(move.number), cell ? refusalOn(game.board(), *cell, text, move.refusal)
                                                : refusal(text, move.refusal));
}

QStringList ProblemWords::omissions(const Record& record)
{
    QStringList found;
    if (record.illegalMove)
        found << illegalMove(*record.illegalMove, record.game) + u' ' +
                     tr("The game stops before it.");
    if (record.hasMore)
        found << tr("A further game on the same line was left out.");
    if (record.isCutShort)
        found << tr("The file is cut short, so moves may be missing.");
    if (!record.unread.empty())
        found << tr("Part of the record could not be read, at the text \"%1\".")
                     .arg(oneLine(QString::fromStdString(record.unread)));
    return found;
}

QString ProblemWords::recordError(const RecordError& error)
{
    const QString excerpt = oneLine(QString::fromStdString(error.excerpt()));
    switch (error.kind()) {
    case RecordError::Kind::Empty:
        return tr("There is no game in it.");
    case RecordError::Kind::BadSide:
        return tr("Each side of the board must be %1 to %2 cells, but the size is \"%3\".")
            .arg(Rules::minSide)
            .arg(Rules::maxSide)
            .arg(excerpt);
    case RecordError::Kind::BadWinLength:
        return tr("The win length must be from %1 up to the longer side, but the rules are \"%2\".")
            .arg(Rules::minWinLength)
            .arg(excerpt);
    case RecordError::Kind::BadRules:
        return VariantWords::of(error.game()).limits.arg(excerpt);
    case RecordError::Kind::TooManyMarks:
        return tr("A side has more marks in the set-up than it can keep in this game.");
    case RecordError::Kind::FloatingMark:
        return tr("A mark in the set-up has nothing beneath it.");
    case RecordError::Kind::Malformed:
        return tr("The record is damaged at \"%1\".").arg(excerpt);
    case RecordError::Kind::OtherGame:
        return tr("This is a record of another game: %1.").arg(excerpt);
    case RecordError::Kind::SetupStones:
        return excerpt.isEmpty()
                   ? tr("Both sides have already won in the set-up.")
                   : tr("The set-up has \"%1\" twice, or off the board.").arg(excerpt);
    case RecordError::Kind::TooLarge:
        return tr("It is too large. The limits are a million games, five million moves or ten "
                  "million SGF nodes or values in a game, and 200 set-ups in a line of play.");
    case RecordError::Kind::TooManyProperties:
        return tr("It has too many properties in one place. The limits are 10,000 values in an SGF "
                  "node, 100 tags for a game, and 100 attributes or levels in XML.");
    case RecordError::Kind::Binary:
        return tr("It is binary data, in no format that Noughts knows.");
    case RecordError::Kind::BareLink:
        return tr("The link does not have the moves in it, and Noughts fetches nothing. Paste the "
                  "game's text instead.");
    case RecordError::Kind::NotAMove:
        break;
    }
    return tr("\"%1\" is not a move. A game is written like this: 3x3:3 b2 a1").arg(excerpt);
}

QString ProblemWords::oneLine(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return withoutBidiControls(text).simplified();
}

} // namespace noughts
