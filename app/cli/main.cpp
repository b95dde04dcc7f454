#include "app/cli/Command.h"

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("noughts");
    QCoreApplication::setApplicationVersion(NOUGHTS_VERSION);
    return noughts::Cli::run(QCoreApplication::arguments());
}
