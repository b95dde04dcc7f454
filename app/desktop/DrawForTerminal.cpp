#include "app/desktop/DrawForTerminal.h"

#include "app/files/GameFiles.h"
#include "app/paper/DrawRequest.h"
#include "ui/paper/DiagramPicture.h"
#include "ui/paper/SheetPdf.h"

#include <QGuiApplication>

namespace noughts {

void drawForTerminal(int& argc, char** argv)
{
#ifdef Q_OS_WIN
    // Only its own platform finds the fonts.
    qunsetenv("QT_QPA_PLATFORM");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme would look for the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const QGuiApplication application(argc, argv);
    const QStringList words = QGuiApplication::arguments();
    const DrawRequest request = DrawRequest::read(GameFiles::readBytes(words.value(2)));
    const auto* diagram = std::get_if<Diagram>(&request.subject);
    GameFiles::writeBytes(diagram ? diagramFile(*diagram, request.format)
                                  : sheetPdf(std::get<ProblemSheet>(request.subject)),
                          words.value(3));
}

} // namespace noughts
