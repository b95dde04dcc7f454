#include "app/cli/Subcommand.h"
#include "app/options/StandardStreams.h"

int main(int argc, char* argv[])
{
    noughts::prepareStandardStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("noughts");
    QCoreApplication::setApplicationVersion(NOUGHTS_VERSION);
    return noughts::Cli::run(QCoreApplication::arguments());
}
