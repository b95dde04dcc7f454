#pragma once

#include "app/session/Round.h"

#include <QSet>

namespace noughts {

/// The draws in a row that one pairing has played in this sitting.
class DrawRun {
public:
    /// Call it whenever the round in play changes.
    void follow(const Round& round)
    {
        if (!m_pairing.matches(round.pairing()) || winnerOf(round.result()) != Mark::None)
            m_rounds.clear();
        m_pairing = round.pairing();
        if (round.result() == Result::Draw && !round.countsForNobody())
            m_rounds.insert(round.id);
        else
            m_rounds.remove(round.id);
    }

    int length() const { return static_cast<int>(m_rounds.size()); }

private:
    Pairing m_pairing;
    QSet<QUuid> m_rounds;
};

} // namespace noughts
