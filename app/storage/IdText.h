#pragma once

#include <QUuid>

namespace noughts {

/// An id as the store spells it, in rows and in the names of locks.
inline QString idText(const QUuid& id)
{
    return id.toString(QUuid::WithoutBraces);
}

} // namespace noughts
