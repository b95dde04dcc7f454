#include "app/session/EngineMessages.h"

#include "engine/search/Minimax.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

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
    // Lines other than the best, and the moves that it is trying just now.
    static const QRegularExpression aside(
        R"(^\((?!1\))\d+\)|\bmultipv (?!1\b)\d|^REALTIME (?!PV|VAL))");
    m_last = message;
    if (message.contains(aside))
        return;
    readReport(message);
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
    if (std::exchange(m_hasMoved, true)) { // It has said nothing of this search.
        m_report = {};
        m_lineMessage.clear();
    }
}

void EngineMessages::readReport(const QString& message)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression depth(R"(\bdepth[ :=]+(\d{1,3})\b)", anyCase);
    static const QRegularExpression value(
        R"((?:^\(1\) |\b(?:ev|eval|evaluation|val|value|score)[ :=]+))"
        R"((?:(?<end>[+-]M(?:\d{1,4}\b|\*))|(?<score>[+-]?\d{1,6}(?:\.\d{1,3})?)\b))",
        anyCase);
    static const QRegularExpression lineWord(R"(\b(?:pv|(?:best)?line)\b)", anyCase);
    if (std::exchange(m_hasMoved, false)) {
        m_report = {};
        m_lineMessage.clear();
    }
    if (const auto match = depth.match(message); match.hasMatch())
        m_report.depth = match.captured(1).toInt();
    const auto match = value.match(message);
    if (const QString end = match.captured("end"); !end.isEmpty()) {
        m_report.value = end.toUpper();
        m_report.chance = end.startsWith(u'+') ? 1 : 0;
    } else if (const QString score = match.captured("score"); !score.isEmpty()) {
        const bool lacksSign = score.front().isDigit() && score.toDouble() > 0;
        m_report.value = lacksSign ? u'+' + score : score;
        m_report.chance = 1 / (1 + std::exp(-score.toDouble() / Opinion::scoreUnit));
    }
    if ((match.hasMatch() || message.contains(lineWord)) && cellMentionsIn(message).hasNext())
        m_lineMessage = message;
}

EngineReport EngineMessages::report() const
{
    static const QRegularExpression pass(R"(\bpass\b|-1,-1)",
                                         QRegularExpression::CaseInsensitiveOption);
    EngineReport report = m_report;
    // After a pass that was skipped, each move would be the wrong side's.
    const QString moves = m_lineMessage.left(m_lineMessage.indexOf(pass));
    for (const QRegularExpressionMatch& mention : cellMentionsIn(moves)) {
        if (const Cell cell = cellOf(mention); m_rules.contains(cell))
            report.line.push_back(cell);
    }
    return report;
}

QString EngineMessages::last() const
{
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& mention : cellMentionsIn(m_last)) {
        const Cell cell = cellOf(mention);
        if (!m_rules.contains(cell))
            continue;
        text += m_last.mid(copied, mention.capturedStart() - copied) +
                QString::fromStdString(cellName(cell));
        copied = mention.capturedEnd();
    }
    return text + m_last.mid(copied);
}

Cell EngineMessages::cellOf(const QRegularExpressionMatch& mention) const
{
    if (const auto name = nameMentioned(mention))
        return cellNamed(*name, m_naming, m_rules);
    return cellNamed({mention.captured("x").toInt(), mention.captured("y").toInt()},
                     Naming::RowsFromTop, m_rules);
}

Cell EngineMessages::cellNamed(Cell name, Naming naming, const Rules& rules)
{
    if (naming == Naming::TurnedForYixin)
        return {rules.width() - 1 - name.row, rules.height() - 1 - name.column};
    return {name.column, naming == Naming::RowsFromTop ? rules.height() - 1 - name.row : name.row};
}

} // namespace noughts
