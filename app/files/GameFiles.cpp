#include "app/files/GameFiles.h"

#include "app/files/Links.h"
#include "app/files/Pipes.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"
#include "engine/records/Sgf.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace noughts {
namespace {

QString extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

QByteArray GameFiles::readBytes(const QString& path)
{
    QFile file(path);
    if (!openWithoutHanging(file))
        throw UserError(cannotOpen(path, file.errorString()));
    // A pipe has no size, so the reading is bounded too.
    QByteArray bytes = file.size() > largestFile ? QByteArray() : file.read(largestFile + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > largestFile)
        throw UserError(cannotOpen(
            path, tr("The file is larger than the limit of %1 MiB.").arg(largestFile >> 20)));
    return bytes;
}

QString GameFiles::cannotOpen(const QString& path, const QString& reason)
{
    return tr("Cannot open %1: %2").arg(path, reason);
}

bool GameFiles::isPath(const QString& argument)
{
    return QFileInfo::exists(argument) ||
           (QDir::fromNativeSeparators(argument).contains(u'/') && !isLink(argument)) ||
           extensionOf(argument) == "txt" || isNamedAsRecord(argument);
}

bool GameFiles::isNamedAsRecord(const QString& path)
{
    return QStringList{"sgf", "psq", "lib", "pos", "rif", "sav", "rec"}.contains(extensionOf(path));
}

QStringList GameFiles::warnings(const Record& record)
{
    return ProblemWords::omissions(record);
}

void GameFiles::writeCollection(const std::vector<TreeRecord>& games, const QString& path)
{
    QByteArray bytes;
    for (const TreeRecord& game : games)
        bytes += QByteArray::fromStdString(writeSgfTree(game));
    writeBytes(bytes, path);
}

void GameFiles::writeBytes(const QByteArray& bytes, const QString& path)
{
    QSaveFile file(path);
    // Qt 6.4's commit() misses an error that comes only with the flush, as a full disk's does.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw UserError(tr("Cannot write %1: %2").arg(path, file.errorString()));
}

Record GameFiles::recordOf(const Round& round)
{
    const Contest played = round.played();
    return {.game = played.game,
            .xName = GameWords::plainName(round.players, Mark::X).toStdString(),
            .oName = GameWords::plainName(round.players, Mark::O).toStdString(),
            .date = round.started.toLocalTime().date().toString(Qt::ISODate).toStdString(),
            .declared = round.contest.declared,
            .opening = played.opening,
            .clock = round.contest.clock.control,
            .hasComputer = round.players.x.isComputer() || round.players.o.isComputer()};
}

} // namespace noughts
