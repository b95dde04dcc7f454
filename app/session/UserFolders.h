#pragma once

#include <QDir>
#include <QStandardPaths>

/// Where the user's files are kept. The XDG variables move them on every system, Windows included.
namespace noughts::userFolders {

inline QString within(const char* variable, QStandardPaths::StandardLocation usual)
{
    const QString chosen = qEnvironmentVariable(variable);
    return QDir(QDir::isAbsolutePath(chosen) ? chosen : QStandardPaths::writableLocation(usual))
        .filePath("noughts");
}

inline QString data()
{
    return within("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

inline QString settings()
{
    return within("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation);
}

} // namespace noughts::userFolders
