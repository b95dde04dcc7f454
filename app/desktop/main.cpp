#include "app/desktop/Desktop.h"
#include "app/wording/ProblemWords.h"
#include "ui/style/FlatStyle.h"

#include <QApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    QApplication::setApplicationName("noughts");
    QApplication::setApplicationVersion(NOUGHTS_VERSION);
    QApplication::setDesktopFileName("noughts");
    const QApplication application(argc, argv);
    QApplication::setStyle(new noughts::FlatStyle);
    try {
        noughts::Desktop desktop(noughts::Launch::parse(QApplication::arguments()));
        desktop.window().show();
        return QApplication::exec();
    } catch (const noughts::UserError& error) {
        std::cerr << "noughts: " << error.what() << '\n';
        return 2;
    }
}
