#include "tests/bench/Bench.h"
#include "ui/style/FlatStyle.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    using namespace noughts::test;
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("noughts"); // It names the store's folder.
    QApplication::setStyle(new noughts::FlatStyle);
    const QStringList chosen = QApplication::arguments().mid(1);
    if (chosen.contains("start-up"))
        startOnce();
    for (const auto& [name, run] :
         {std::pair{"window", &benchWindow}, {"store", &benchStore}, {"study", &benchStudy}}) {
        if (chosen.isEmpty() || chosen.contains(name))
            run();
    }
    // These take minutes or more, so they run only by name.
    for (const auto& [name, run] : {std::pair{"lessons", &benchLessons},
                                    {"explorer", &benchExplorer},
                                    {"opinion", &benchOpinion},
                                    {"deciding", &benchDeciding},
                                    {"deciding-briefly", &benchDecidingBriefly}}) {
        if (chosen.contains(name))
            run();
    }
}
