#pragma once

#include <QTemporaryDir>

namespace noughts::test {

/// Points the data and settings of this process, and of its children, at an empty folder.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

struct ProgramRun {
    int status = -1;
    QString out;
    QString err;
};

/// The path of one of the built programs.
QString programPath(const QString& name);
ProgramRun runProgram(const QString& name, const QStringList& arguments,
                      const QByteArray& input = {});

} // namespace noughts::test
