#pragma once

#include "engine/game/Rules.h"

#include <QRegularExpressionMatch>

#include <optional>
#include <vector>

namespace noughts {

/// What a Gomocup program has said of its search. The protocol has no form for it, so any part may
/// be missing.
struct EngineReport {
    std::optional<int> depth{};
    /// For the side to move, as the program wrote it but with a sign: "+35" or "-M6".
    QString value{};
    /// From 0 to 1. The value is taken to be on our own engine's scale.
    std::optional<double> chance{};
    /// Not yet refereed.
    std::vector<Cell> line{};
};

/// Reads a Gomocup program's messages, and gives their cells the names that they have on our board.
class EngineMessages {
public:
    explicit EngineMessages(const Rules& rules) : m_rules(rules) {}

    /// Takes the program's next message.
    void hear(const QString& message);
    /// The move shows how it names cells, since its last line of play began with it.
    void hearMove(Cell move);
    /// The last message, with our names.
    QString last() const;
    /// Of the search that is going on, or that the last move ended.
    EngineReport report() const;

private:
    /// What a letter and a number stand for. The first is the protocol's own way round.
    enum class Naming { RowsFromTop, RowsFromBottom, TurnedForYixin };

    void readReport(const QString& message);
    Cell cellOf(const QRegularExpressionMatch& mention) const;
    static Cell cellNamed(Cell name, Naming naming, const Rules& rules);

    Rules m_rules;
    Naming m_naming = Naming::RowsFromTop;
    QString m_last;
    /// Without its line, which is read from the message once the naming may be known.
    EngineReport m_report;
    QString m_lineMessage;
    /// The report is of a search that has ended.
    bool m_hasMoved = false;
    /// The first name in the last message that had any, read as if it were ours.
    std::optional<Cell> m_firstName;
};

} // namespace noughts
