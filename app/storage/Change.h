#pragma once

#include "app/session/Round.h"
#include "app/storage/CoachTables.h"
#include "app/storage/MatchTable.h"
#include "app/storage/PuzzleTables.h"
#include "app/storage/StudyTable.h"

#include <variant>

namespace noughts {

/// What can be done to the store.
namespace change {

/// Adds the round, or replaces the one with its id.
struct SaveRound {
    Round round;
};
/// Removes a round that History would not list.
struct DropIfUnlisted {
    QUuid id;
};
/// Marks a round as played with the coach's help, if Round::canBeHelped().
struct NoteHelp {
    QUuid round;
};
struct RemoveRounds {
    QList<QUuid> ids;
};
/// Clears the rounds of a score, but for `except`, and marks them with `reset`.
struct ResetScore {
    QUuid reset;
    Pairing pairing;
    QUuid except;
};
struct UndoReset {
    QUuid reset;
    Pairing pairing;
};
struct SetValue {
    QString key;
    QString value;
};

/// Names a player, also in the rounds that they played under the name that they had.
struct Rename {
    QString id;
    QString name;
};
/// Leaves a player whom the store knows as they are.
struct AddPlayer {
    QString id;
    QString name;
};
/// A result rather than the rating after it, so that two windows both count.
struct NotePuzzle {
    QString person;
    QString rules;
    std::optional<int> rating;
    bool isSolved = false;
};
/// The best is kept, in whatever order two windows write.
struct EarnStars {
    QString person;
    PuzzleId puzzle;
    int stars = 1;
};
struct SetLessons {
    QString digest;
    QList<StoredLesson> lessons;
};
struct NoteMended {
    QString digest;
    int ply = 0;
    QString person;
};

struct SaveStudy {
    StoredStudy study;
};
struct RenameStudy {
    QUuid id;
    QString title;
};
struct RemoveStudy {
    QUuid id;
};

/// With no match, it removes the one that has the key.
struct SetMatch {
    MatchKey key;
    std::optional<StoredMatch> match{};
};
struct SetWindowMatch {
    std::optional<WindowMatch> match{};
};

} // namespace change

using Change =
    std::variant<change::SaveRound, change::DropIfUnlisted, change::NoteHelp, change::RemoveRounds,
                 change::ResetScore, change::UndoReset, change::SetValue, change::Rename,
                 change::AddPlayer, change::NotePuzzle, change::EarnStars, change::SetLessons,
                 change::NoteMended, change::SaveStudy, change::RenameStudy, change::RemoveStudy,
                 change::SetMatch, change::SetWindowMatch>;

} // namespace noughts
