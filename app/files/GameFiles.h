#pragma once

#include "app/session/Round.h"
#include "engine/records/TreeRecord.h"

#include <QCoreApplication>

namespace noughts {

/// Games to and from files and text. Whatever cannot be done throws UserError.
class GameFiles {
    Q_DECLARE_TR_FUNCTIONS(noughts::GameFiles)

public:
    static constexpr qint64 largestFile = 128 << 20;
    /// The window reads up to this many bytes on its own thread, within a few hundredths of a
    /// second.
    static constexpr qint64 largestAtOnce = 64 << 10;
    /// For what is typed or pasted.
    static constexpr qint64 largestText = 16 << 20;

    /// Whether GAME on a command line means a file rather than game text.
    static bool isPath(const QString& argument);
    /// Whether the extension is that of a format other than game text.
    static bool isNamedAsRecord(const QString& path);
    /// What was left out in reading, in words. Usually empty.
    static QStringList warnings(const Record& record);

    static QByteArray readBytes(const QString& path);
    static QString cannotOpen(const QString& path, const QString& reason);

    /// Writes them as one SGF file, in the place of any file of that name.
    static void writeCollection(const std::vector<TreeRecord>& games, const QString& path);
    /// Replaces the file whole, or leaves it as it was.
    static void writeBytes(const QByteArray& bytes, const QString& path);

    /// Moves that Undo took back are left out.
    static Record recordOf(const Round& round);
};

} // namespace noughts
