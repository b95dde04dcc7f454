#pragma once

#include <QMap>
#include <QString>

#include <optional>

/// The files and folders that the user has added. They have a file of their own, so that the index
/// can be thrown away.
namespace noughts::sourceList {

/// By absolute path: the rules to assume for games that name none, as game text. Usually empty.
using Sources = QMap<QString, QString>;

/// None where the file is missing or damaged.
std::optional<Sources> read(const QString& path);
/// Throws UserError.
void write(const QString& path, const Sources& sources);

} // namespace noughts::sourceList
