#include "app/storage/StoreWords.h"

#include <QDir>

namespace noughts {

QString StoreWords::whyNotSaved(const StoreError& error)
{
    if (error.kind() == StoreError::Kind::TooNew)
        return tr("Your stored games are from a newer version of Noughts. They are left "
                  "untouched, and games played now are not saved.");
    if (error.kind() == StoreError::Kind::Busy)
        return tr("Another program has locked your stored games. New ones will be saved as "
                  "soon as it lets go.");
    return tr("Games are not being saved: the disk may be full or the folder read-only (%1).")
        .arg(QString::fromUtf8(error.what()));
}

QString StoreWords::whyNotRead(const StoreError& error)
{
    if (error.kind() == StoreError::Kind::TooNew || error.kind() == StoreError::Kind::Busy)
        return whyNotSaved(error);
    return tr("Your stored games cannot be read (%1).").arg(QString::fromUtf8(error.what()));
}

QString StoreWords::replacement()
{
    return tr("The file of your stored games was deleted or replaced. Games are being saved to the "
              "one that is there now.");
}

QString StoreWords::damage(const Salvaged& salvaged)
{
    const auto share = [](const Salvaged::Count& count) {
        return count.lost == 0 ? QString::number(count.kept)
                               : tr("%1 of %2").arg(count.kept).arg(count.kept + count.lost);
    };
    return tr("Your stored games were damaged. Rounds recovered: %1. Studies: %2. Players: %3. "
              "The old file is kept as %4.")
        .arg(share(salvaged.rounds), share(salvaged.studies), QString::number(salvaged.people),
             QDir::toNativeSeparators(salvaged.oldFile));
}

} // namespace noughts
