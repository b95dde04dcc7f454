#pragma once

#include <QJsonObject>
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

    QJsonObject json(int line = 0) const;
};

/// The path of one of the built programs.
QString programPath(const QString& name);
/// Fails the test if the program crashes, as a sanitizer makes it do.
ProgramRun runProgram(const QString& name, const QStringList& arguments,
                      const QByteArray& input = {});

ProgramRun cli(const QStringList& arguments, const QByteArray& input = {});

QByteArray readFile(const QString& path);
/// Makes the folder too.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace noughts::test
