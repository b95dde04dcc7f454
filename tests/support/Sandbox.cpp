#include "tests/support/Sandbox.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace noughts::test {

Sandbox::Sandbox()
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(path("config")));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(m_folder.path()));
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QCoreApplication::setApplicationName("noughts");
}

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name + PROGRAM_SUFFIX;
}

ProgramRun runProgram(const QString& name, const QStringList& arguments, const QByteArray& input)
{
    constexpr int patience = 300'000;
    QProcess process;
    process.start(programPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded =
        process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    const QByteArray err = process.readAllStandardError();
    if (!hasEnded)
        QTest::qFail(qPrintable(name + " crashed or hung: " + err), __FILE__, __LINE__);
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(err)};
}

ProgramRun cli(const QStringList& arguments, const QByteArray& input)
{
    return runProgram("noughts-cli", arguments, input);
}

QJsonObject ProgramRun::json(int line) const
{
    return QJsonDocument::fromJson(out.section(u'\n', line, line).toUtf8()).object();
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace noughts::test
