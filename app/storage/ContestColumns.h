#pragma once

#include "engine/game/Contest.h"

#include <QSqlQuery>
#include <QVariantMap>

/// The columns in which `rounds` and `matches` both keep a Contest.
namespace noughts::contestColumns {

QVariantMap of(const Contest& contest);
/// Throws RecordError where the row holds no game.
Contest read(const QSqlQuery& row);

} // namespace noughts::contestColumns
