#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto& tests = noughts::test::registeredTests();
    const auto make = tests.value(arguments.value(1));
    if (!make) {
        qCritical("Name a test: %s", qPrintable(tests.keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}
