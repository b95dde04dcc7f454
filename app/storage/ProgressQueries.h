#pragma once

#include "app/session/Round.h"
#include "app/storage/Database.h"
#include "engine/coach/Rating.h"

/// What is asked of one person's finished rounds. Only the newest 50,000 rows of the store are
/// looked at, so a long history costs no time. Every failure throws StoreError.
namespace noughts::progress {

/// Newest first, on any rules unless some are given.
QList<Round> latestRounds(const Database& store, const QString& person, int count,
                          const std::optional<Rules>& rules = {});
/// With the one that was played last first.
std::vector<Rules> rulesPlayed(const Database& store, const QString& person);
/// The latest thousand that counted, and were played against a level without the coach. Oldest
/// first.
std::vector<RatedRound> ratedRounds(const Database& store, const QString& person,
                                    const Rules& rules);

} // namespace noughts::progress
