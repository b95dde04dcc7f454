#include "app/desktop/Desktop.h"
#include "app/desktop/DrawForTerminal.h"
#include "app/desktop/ViewController.h"
#include "app/options/StandardStreams.h"
#include "app/options/Termination.h"
#include "app/paper/DrawRequest.h"
#include "app/wording/Language.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"
#include "ui/style/FlatStyle.h"

#include <QApplication>
#include <QMessageBox>

#include <iostream>

namespace {

void complain(const QString& message)
{
    const QString line = noughts::ProblemWords::oneLine(message);
    if (noughts::hasStandardError()) {
        std::cerr << "noughts: " + line.toStdString() + '\n';
        return;
    }
    const noughts::Language language;
    QMessageBox box(QMessageBox::Warning, "Noughts", line);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

int main(int argc, char* argv[])
{
    using namespace noughts;
    prepareStandardStreams();
    QApplication::setApplicationName("noughts");
    QApplication::setApplicationVersion(NOUGHTS_VERSION);
    QApplication::setDesktopFileName("org.noughts.Noughts");
    if (argc == 4 && qstrcmp(argv[1], DrawRequest::option) == 0) {
        try {
            drawForTerminal(argc, argv);
            return 0;
        } catch (const UserError& error) {
            std::cerr << error.what() << '\n';
            return 2;
        }
    }
    // The window uses no OpenGL, whose drivers take longer to load than all the rest.
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    if (argc == 2 && QStringList{"-h", "--help", "--version"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "offscreen"); // These need no display.
    const QApplication application(argc, argv);
    QApplication::setStyle(new FlatStyle);

    // After a change of language the window is built again.
    for (std::optional<Launch> launch;;) {
        try {
            const Language language;
            Desktop desktop(launch ? *launch : Launch::parse(QApplication::arguments()));
            desktop.window().show();
            exitOnTerminationSignals();
            if (const int status = QApplication::exec(); status != ViewController::rebuildStatus)
                return status;
            launch = desktop.handOver();
        } catch (const UserError& error) {
            complain(error.message());
            return 2;
        }
    }
}
