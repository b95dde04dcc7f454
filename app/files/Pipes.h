#pragma once

#include <QFile>

namespace noughts {

/// Opens a file or a pipe to read. Unlike QFile::open(), it gives up on a pipe to which nothing
/// writes, and that then reads as empty.
bool openWithoutHanging(QFile& file);

} // namespace noughts
