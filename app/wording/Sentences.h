#pragma once

#include <QStringList>

namespace noughts {

/// Those that are not empty, as one paragraph.
inline QString sentences(QStringList all)
{
    all.removeAll(QString());
    return all.join(u' ');
}

} // namespace noughts
