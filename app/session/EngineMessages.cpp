#include "app/session/EngineMessages.h"

#include <QRegularExpression>

namespace noughts {
namespace {

/// A name such as "H8", which a win's distance such as "+M7" is not, or the protocol's "7,7".
QRegularExpressionMatchIterator cellMentionsIn(const QString& message)
{
    static const QRegularExpression mention(
        R"((?:(?<!\w)[+-]M\d+(*SKIP)(*FAIL))|\b(?<letter>[A-Za-z])(?<number>\d\d?)\b|)"
        R"((?<![\w,.])(?<x>\d\d?),(?<y>\d\d?)\b(?![,.]\d))");
    return mention.globalMatch(message);
}

std::optional<Cell> nameMentioned(const QRegularExpressionMatch& mention)
{
    const QString letter = mention.captured("letter").toLower();
    if (letter.isEmpty())
        return std::nullopt;
    return Cell{letter.front().unicode() - u'a', mention.captured("number").toInt() - 1};
}

} // namespace

void EngineMessages::hear(const QString& message)
{
    m_last = message;
    for (const QRegularExpressionMatch& mention : cellMentionsIn(message)) {
        if (const auto name = nameMentioned(mention)) {
            m_firstName = name;
            return;
        }
    }
}

void EngineMessages::hearMove(Cell move)
{
    using enum Naming;
    for (const Naming naming : {m_naming, RowsFromTop, RowsFromBottom, TurnedForYixin}) {
        if (m_firstName && cellNamed(*m_firstName, naming, m_rules) == move) {
            m_naming = naming;
            break;
        }
    }
    m_firstName.reset();
}

QString EngineMessages::last() const
{
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& mention : cellMentionsIn(m_last)) {
        const auto name = nameMentioned(mention);
        const Cell cell =
            name ? cellNamed(*name, m_naming, m_rules)
                 : cellNamed({mention.captured("x").toInt(), mention.captured("y").toInt()},
                             Naming::RowsFromTop, m_rules);
        if (!m_rules.contains(cell))
            continue;
        text += m_last.mid(copied, mention.capturedStart() - copied) +
                QString::fromStdString(cellName(cell));
        copied = mention.capturedEnd();
    }
    return text + m_last.mid(copied);
}

Cell EngineMessages::cellNamed(Cell name, Naming naming, const Rules& rules)
{
    if (naming == Naming::TurnedForYixin)
        return {rules.width() - 1 - name.row, rules.height() - 1 - name.column};
    return {name.column, naming == Naming::RowsFromTop ? rules.height() - 1 - name.row : name.row};
}

} // namespace noughts
