#pragma once

#include "engine/game/Rules.h"

#include <QString>

#include <optional>

namespace noughts {

/// Gives the cells in a Gomocup program's messages the names that they have on our board.
class EngineMessages {
public:
    explicit EngineMessages(const Rules& rules) : m_rules(rules) {}

    /// Takes the program's next message.
    void hear(const QString& message);
    /// The move shows how it names cells, since its last line of play began with it.
    void hearMove(Cell move);
    /// The last message, with our names.
    QString last() const;

private:
    /// What a letter and a number stand for. The first is the protocol's own way round.
    enum class Naming { RowsFromTop, RowsFromBottom, TurnedForYixin };

    static Cell cellNamed(Cell name, Naming naming, const Rules& rules);

    Rules m_rules;
    Naming m_naming = Naming::RowsFromTop;
    QString m_last;
    /// The first name in the last message that had any, read as if it were ours.
    std::optional<Cell> m_firstName;
};

} // namespace noughts
