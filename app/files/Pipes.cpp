#include "app/files/Pipes.h"

#include "app/files/GameFiles.h"
#include "app/wording/UserError.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#endif

namespace noughts {

bool openWithoutHanging(QFile& file)
{
#ifdef Q_OS_UNIX
    if (const QFileInfo info(file); !info.isFile() && !info.isDir()) {
        constexpr int millisecondsForAWriter = 1000;
        pollfd pipe{::open(QFile::encodeName(file.fileName()).constData(),
                           O_RDONLY | O_NONBLOCK | O_CLOEXEC),
                    POLLIN, 0};
        if (pipe.fd >= 0) {
            ::poll(&pipe, 1, millisecondsForAWriter);
            ::fcntl(pipe.fd, F_SETFL, O_RDONLY);
            return file.open(pipe.fd, QIODevice::ReadOnly, QFile::AutoCloseHandle);
        }
    }
#endif
    return file.open(QIODevice::ReadOnly);
}

void requireOrdinaryFile(const QString& path)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        throw UserError(GameFiles::tr("Cannot open %1: it is not an ordinary file.").arg(path));
}

} // namespace noughts
