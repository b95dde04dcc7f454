#pragma once

#include <QDateTime>
#include <QTimeZone>

namespace noughts {

/// The time that many milliseconds after the start of 1970.
inline QDateTime utcTimeAt(qint64 milliseconds)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QDateTime::fromMSecsSinceEpoch(milliseconds, QTimeZone::UTC);
#else
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC);
#endif
}

} // namespace noughts
