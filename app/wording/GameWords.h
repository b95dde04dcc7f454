#pragma once

#include "app/session/Round.h"
#include "app/session/Table.h"
#include "ui/words/SideWords.h"

#include <QCoreApplication>

namespace noughts {

/// What the window and the terminal both say about a game.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::GameWords)

public:
    /// "X", or "Black" where there are stones.
    static QString mark(Mark mark, const Rules& rules) { return SideWords::name(mark, rules); }
    /// As game text has it.
    static QString cell(Cell cell);
    /// For a sentence: a pass is translated.
    static QString move(Cell cell);
    /// "Fox" where the levels have faces, and else the plain name.
    static QString level(Level level, const Terms& terms);
    /// "Medium", as files and other programs are told.
    static QString plainLevel(Level level);
    /// "4 in a row on 5x5"
    static QString rules(const Rules& rules);
    /// "5x5, 4 in a row", for where there is little room.
    static QString board(const Rules& rules);
    /// How the game is played, in a sentence or two. Empty for plain k in a row.
    static QString ruleOf(const Rules& rules);
    /// "5 min + 3 s a move"
    static QString clock(const TimeControl& control);
    /// The rules, and any opening rule and clock.
    static QString terms(const Terms& terms);
    /// "4:59"
    static QString time(std::chrono::milliseconds left);
    static QString lowTime(Mark side, const Rules& rules);
    /// "a double three"
    static QString foul(Foul::Kind kind);
    static QString pairing(const QString& first, const QString& second);
    /// The name that the user gave, or else one that fits the lineup.
    static QString name(const Lineup& players, Mark mark, const Terms& terms);
    static QString name(const Round& round, Mark mark);
    /// The same with the plain name of a level.
    static QString plainName(const Lineup& players, Mark mark);
    static QString defaultName(const Lineup& players, Mark mark, const Terms& terms);
    /// Whose turn it is, or how the game ended, with no names.
    static QString position(const Board& board);
    /// The same, with the players' names.
    static QString status(const Table& table, const Round& round);
    /// The same for a round between people that is at no table here.
    static QString status(const Round& round);
    /// "O resigned", "X wins" or "Unfinished".
    static QString ending(const Ending& ending, const Rules& rules);
    /// Why the game ended. Empty where a winning line or a full board shows it, or nobody said.
    static QString reason(const Ending& ending, const Board& board);
    /// Why a round that counts for nobody does not move the score.
    static QString practice();
    static QString result(const Round& round, Result result);
    /// "3–1", beginning with this side's.
    static QString wins(const Score& score, Mark side);
    static QString matchResult(const Round& round, Mark winner, const Score& score);
    /// Why the last move did not win although it looks as if it should, that it was a pass,
    /// which mark vanishes next, or in which small board to play. Usually empty.
    static QString remark(const Board& board);
    /// The same, but nothing after a resignation or the like, which no move follows.
    static QString remark(const Contest& contest);
    /// "O played b2", or empty before the first move.
    static QString lastMove(const Board& board);

private:
    static QString status(Table::State state, const Contest& contest, const Round& round);
    /// `levelName` is what the player is called if it is a level.
    static QString nameInLineup(const Lineup& players, Mark mark, const QString& levelName);
    static QString countOfRegions(const Board& board);
    static bool isYou(const Lineup& players, Mark mark);
};

} // namespace noughts
