// A Gomocup program that follows script.txt in its working folder. Each line there is a step: the
// start of a command, or MOVE for any that asks for a move, then a verb and its text. The step
// "imitate KIND" adds an ImitatedEngine. All that it is sent is added to heard.txt.

#include "tests/support/ImitatedEngine.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocalSocket>
#include <QProcess>
#include <QThread>

#include <iostream>
#include <optional>

namespace {

/// False if the file was there already.
bool createFile(const QString& name)
{
    return QFile(name).open(QIODevice::NewOnly);
}

void takeStep(const QString& verb, const QString& text)
{
    if (verb == "say") {
        std::cout << text.toStdString() << '\n' << std::flush;
    } else if (verb == "write") {
        std::cout << text.toStdString() << std::flush;
    } else if (verb == "create") {
        createFile(text);
    } else if (verb == "fail" || (verb == "fail-once" && createFile("failed"))) {
        std::cerr << text.toStdString() << std::flush;
        std::_Exit(EXIT_FAILURE);
    } else if (verb == "await") {
        while (!QFile::exists(text))
            QThread::msleep(5);
    } else if (verb == "flood") {
        while (std::cout << std::string(4096, 'x')) {
        }
    } else if (verb == "start-child") {
        QProcess::execute(QCoreApplication::applicationFilePath(), {text});
    }
}

/// A child stays connected to a local server, which so learns when it ends.
int runAsChild(const QString& server)
{
    QLocalSocket socket;
    socket.connectToServer(server);
    return socket.waitForConnected() && socket.waitForDisconnected(-1) ? 0 : 1;
}

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the main() that CMake writes calls it.
int runScriptedEngine(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        return runAsChild(QCoreApplication::arguments().at(1));
    QFile script("script.txt");
    if (!script.open(QIODevice::ReadOnly))
        return 1;
    const QStringList steps = QString::fromUtf8(script.readAll()).split(u'\n');
    std::optional<noughts::test::ImitatedEngine> imitated;
    for (const QString& step : steps.filter("imitate "))
        imitated.emplace(step.section(u' ', 1));
    QFile heard("heard.txt");
    if (!heard.open(QIODevice::Append | QIODevice::Unbuffered))
        return 1;
    for (std::string line; std::getline(std::cin, line);) {
        const QString trimmed = QString::fromStdString(line).trimmed();
        heard.write(trimmed.toUtf8() + '\n');
        if (imitated)
            imitated->hear(trimmed);
        const bool asksForMove =
            line.starts_with("BEGIN") || line.starts_with("DONE") || line.starts_with("TURN");
        const QString command = asksForMove ? "MOVE" : QString::fromStdString(line);
        for (const QString& step : steps) {
            // An underscore stands for a space in the command.
            if (command.startsWith(step.section(u' ', 0, 0).replace(u'_', u' ')))
                takeStep(step.section(u' ', 1, 1), step.section(u' ', 2));
        }
    }
    return 0;
}
