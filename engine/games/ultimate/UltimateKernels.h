#pragma once

#include "engine/games/ultimate/Network.h"

// The network's inner loops, in the widest instructions that the processor has. They use whole
// numbers, so all give the same results.
namespace noughts::ultimate {

/// The rows whose total the network judges.
struct Terms {
    const Network::Row* sum;
    const Network::Row* less;
    const Network::Row* more;
    const Network::Row* due;
    const Network::Row* dueBias;
};

/// result = sum - less + more
void replaceRow(const Network::Row& sum, const Network::Row& less, const Network::Row& more,
                Network::Row& result);

/// In hiddenUnit * outputUnit.
int outputOf(const Terms& terms, const Network::Head& head);

} // namespace noughts::ultimate
