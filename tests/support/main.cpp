#include "tests/support/Suite.h"

#include <QApplication>
#include <QTemporaryFile>

namespace {

bool choosesItsLog(const QStringList& arguments)
{
    const QStringList options{"-o",        "-txt",      "-csv", "-junitxml",
                              "-lightxml", "-teamcity", "-tap", "-xml"};
    return std::ranges::any_of(options,
                               [&](const QString& option) { return arguments.contains(option); });
}

/// The exit status: 1 for any failure, or else SKIPPED_STATUS for any skip.
int statusOfRun(QObject& test, QStringList arguments)
{
    // Qt Test tells of skips only in its log.
    QTemporaryFile log;
    if (!log.open())
        qFatal("cannot make a temporary file");
    if (!choosesItsLog(arguments))
        arguments << "-o" << "-,txt" << "-o" << log.fileName() + ",txt";
    if (QTest::qExec(&test, arguments) != 0)
        return 1;
    return log.readAll().contains("\nSKIP ") ? SKIPPED_STATUS : 0;
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // There, the offscreen platform knows no fonts but those of this folder.
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
    // Without a console, Qt Test would write to the debugger alone.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
#endif
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto& tests = noughts::test::registeredTests();
    const auto make = tests.value(arguments.value(1));
    if (!make) {
        qCritical("Name a test: %s", qPrintable(tests.keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    return statusOfRun(*make(), arguments);
}
