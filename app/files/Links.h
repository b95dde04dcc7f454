#pragma once

#include "engine/records/TreeRecord.h"

#include <QString>

namespace noughts {

bool isLink(const QString& text);

/// The game that a gomocalc or PlayOK link has in it. Nothing is fetched. None where the text is no
/// link. Throws RecordError.
std::optional<GameList> gamesInLink(const QString& text);

} // namespace noughts
