#pragma once

#include "engine/records/TreeRecord.h"

#include <QString>

namespace noughts {

bool isXml(const QString& text);

/// The games of renju.net's database, with their players and tournaments. One that is damaged gives
/// the games before the damage. Throws RecordError.
GameList listRif(const QString& text);

} // namespace noughts
