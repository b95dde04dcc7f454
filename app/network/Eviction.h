#pragma once

#include <QHash>
#include <QHostAddress>

namespace noughts {

/// Who must make room: the index of the oldest connection from the address that has the most.
/// `peers` has the address of each connection, oldest first, and is not empty.
inline qsizetype oldestFromBusiestAddress(const QList<QHostAddress>& peers)
{
    QHash<QHostAddress, int> counts;
    for (const QHostAddress& peer : peers)
        ++counts[peer];
    const auto countOf = [&](const QHostAddress& peer) { return counts.value(peer); };
    return std::ranges::max_element(peers, {}, countOf) - peers.begin();
}

} // namespace noughts
