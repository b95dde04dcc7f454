#pragma once

#include "app/activities/Activity.h"
#include "app/session/Round.h"
#include "app/session/Table.h"

// What the activities' scenes have in common.

namespace noughts {

/// A board with its last move and any remark on it. The parts of `detail` that are not empty
/// go under the headline. `declared` is an ending that the board does not show.
Scene boardScene(const Game& game, const QString& headline, QStringList detail,
                 const Ending& declared = {});
/// The players' cards, with no score.
Scorecard scorecardOf(const GameCopy& copy, const Board& shown);
/// A round in play, with its score if that is known.
Scene tableScene(const Table& table, const Round& round, const std::optional<Score>& score);

/// The steps that a person on turn can take other than by a click: an opening's choices and a pass.
Activity::Handlers stepHandlers(const Table& table);
std::optional<Refusal> checkClick(const Table& table, Cell cell);
std::optional<Refusal> checkClick(const Contest& contest, Cell cell);
/// Has the activity warn when the clock of a person at the table runs low. All three must live as
/// long as each other.
void warnOfLowTime(Activity& activity, const Table& table, const Round& round);
/// Of a finished round: a loss only where a person here has lost to someone who is not here.
LocalResult localResultOf(const Round& round);
GameCopy copyOf(const Round& round);

} // namespace noughts
