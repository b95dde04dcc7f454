#pragma once

#include "app/collection/Collection.h"

// What the commands that use the collection have in common.

namespace noughts {

/// Reports on standard error now and then, and cancels once a Watch has seen Ctrl+C.
OnCollecting collectingInTerminal();
void printWarnings(const CollectingReport& report);
/// A collection that cannot be written to is only warned of.
void catchUpInTerminal(const Collection& collection);

/// Runs a query, and again after a repair if it finds damage.
template <typename Query>
auto repairing(const Collection& collection, Query query)
{
    try {
        return query();
    } catch (const Collection::Damaged&) {
        printWarnings(collection.repair(collectingInTerminal()));
        return query();
    }
}

} // namespace noughts
