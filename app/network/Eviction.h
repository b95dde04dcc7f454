#pragma once

#include <QHash>
#include <QHostAddress>

namespace noughts {

/// The index of the connection to drop: the oldest from the address that has the most.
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
