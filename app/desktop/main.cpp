#include "app/desktop/Desktop.h"
#include "app/desktop/ViewController.h"
#include "app/wording/Language.h"
#include "app/wording/ProblemWords.h"
#include "ui/style/FlatStyle.h"

#include <QApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    using namespace noughts;
    QApplication::setApplicationName("noughts");
    QApplication::setApplicationVersion(NOUGHTS_VERSION);
    QApplication::setDesktopFileName("org.noughts.Noughts");
    // The window uses no OpenGL, whose drivers take longer to load than all the rest.
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    if (argc == 2 && QStringList{"-h", "--help", "--version"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "offscreen"); // These need no display.
    const QApplication application(argc, argv);
    QApplication::setStyle(new FlatStyle);

    // After a change of language the window is built again, and resumes from the store.
    for (QStringList words = QApplication::arguments();; words.resize(1)) {
        try {
            const Language language;
            Desktop desktop(Launch::parse(words));
            desktop.window().show();
            if (const int status = QApplication::exec(); status != ViewController::rebuildStatus)
                return status;
        } catch (const UserError& error) {
            std::cerr << "noughts: " << ProblemWords::oneLine(error.message()).toStdString()
                      << '\n';
            return 2;
        }
    }
}
