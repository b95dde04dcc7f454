#pragma once

#include <QFile>

namespace noughts {

/// Opens a file or a pipe to read. Unlike QFile::open(), it gives up on a pipe to which nothing
/// writes, and that then reads as empty.
bool openWithoutHanging(QFile& file);

/// Throws UserError for a pipe, a device or a folder. The window reads only ordinary files, since a
/// pipe could hold up its reader for ever.
void requireOrdinaryFile(const QString& path);

} // namespace noughts
