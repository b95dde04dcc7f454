#pragma once

#include "app/storage/HistoryQueries.h"
#include "app/storage/RoundTable.h"
#include "app/storage/Store.h"
#include "tests/support/Fixtures.h"

// A store's answers, waited for.

namespace noughts::test {

/// The person, as X, beats Medium.
inline Round wonRound()
{
    return {gameOf("3x3 a1 a2 b1 b2 c1")};
}

/// By then the store has also given any warning.
template <typename T>
T flushedResult(Store& store, const QFuture<T>& future)
{
    store.flush();
    return future.result();
}

inline Score scoreIn(Store& store, const Pairing& pairing = Round().pairing())
{
    return flushedResult(store, store.askScore(pairing, {})).score;
}

inline std::optional<Round> lastRoundIn(Store& store)
{
    return flushedResult(store, store.claimLastRound()).round;
}

template <typename Query>
auto answerOf(Store& store, const Query& query)
{
    return flushedResult(store, store.query(query)).value;
}

inline qsizetype listedIn(Store& store, const history::Filter& filter = {})
{
    return answerOf(store,
                    [filter](const Database& rounds) { return history::list(rounds, filter); })
        .size();
}

} // namespace noughts::test
