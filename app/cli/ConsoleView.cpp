#include "app/cli/ConsoleView.h"

#include "app/cli/BoardText.h"
#include "app/cli/Terminal.h"
#include "app/wording/GameWords.h"
#include "app/wording/OpeningWords.h"
#include "app/wording/ProblemWords.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

#include <QRegularExpression>

namespace noughts {
namespace {

bool hasKeypad(const Rules& rules)
{
    return rules.width() == 3 && rules.height() == 3;
}

bool hasColumns(const Rules& rules)
{
    return rules.traits().layout == Layout::Columns;
}

/// "b2", a keypad digit, "row,column" from 0 at the top left, or where marks fall, a column's
/// letter or number.
std::optional<Cell> typedCell(const QString& input, const Board& board)
{
    static const QRegularExpression pair(R"(^\(?\s*(-?\d{1,6})\s*[, ]\s*(-?\d{1,6})\s*\)?$)");
    const Rules& rules = board.rules();
    if (const auto match = pair.match(input); match.hasMatch())
        return Cell{match.captured(2).toInt(), rules.height() - 1 - match.captured(1).toInt()};
    const int number = input.toInt();
    if (hasColumns(rules) && number >= 1)
        return board.landingOf({number - 1, 0});
    if (hasKeypad(rules) && number >= 1 && number <= 9)
        return rules.cellAt(number - 1);
    return readMove(input.toStdString(), board);
}

} // namespace

void ConsoleView::showTerms() const
{
    terminal::print(GameWords::terms(m_table.contest().terms()));
    if (const QString rule = GameWords::ruleOf(m_table.game().rules()); !rule.isEmpty())
        terminal::print(rule);
}

void ConsoleView::showPosition(const Score& score) const
{
    const Board& board = m_table.board();
    const bool isOver = m_table.ending().isOver();
    Contest before = m_table.contest();
    before.undo();
    if (board.ply() > before.game.cursor() && !m_round.contest.declared.isOver())
        terminal::print(GameWords::lastMove(board));
    if (isOver || m_table.humanOnTurn())
        terminal::print(
            u'\n' + boardText(board, m_round.contest.declared, m_round.contest.opening.offers()) +
            u'\n');
    if (const QString note = GameWords::remark(m_round.contest); !note.isEmpty())
        terminal::print(note);
    if (isOver)
        showEnd(score);
    else
        showOpening();
}

void ConsoleView::showOpening() const
{
    const Opening& opening = m_round.contest.opening;
    const bool isOnTurn = m_table.humanOnTurn() != nullptr;
    if (const QString guide = OpeningWords::guide(m_round);
        !guide.isEmpty() && (isOnTurn || opening.offers().empty()))
        terminal::print(guide);
    QStringList words;
    for (const Step::Kind choice : opening.choices())
        words << QString::fromStdString(stepText({choice}));
    if (opening.phase() == Opening::Phase::Picking) {
        for (const Cell offer : opening.offers())
            words << GameWords::cell(offer);
    }
    if (isOnTurn && !words.isEmpty())
        terminal::print(tr("Type one of: %1.").arg(words.join(", ")));
}

void ConsoleView::showEnd(const Score& score) const
{
    const auto tally = [&](Mark mark) {
        return QString("%1 (%2) %3")
            .arg(GameWords::name(m_round, mark), GameWords::mark(mark, m_table.game().rules()),
                 QString::number(score.winsOf(mark)));
    };
    terminal::print(GameWords::status(m_table, m_round));
    if (const QString reason = GameWords::reason(m_round.ending(), m_round.contest.board());
        !reason.isEmpty())
        terminal::print(reason);
    if (m_round.countsForNobody())
        terminal::print(GameWords::practice());
    terminal::print(tr("Score: %1, %2, draws %3")
                        .arg(tally(Mark::X), tally(Mark::O), QString::number(score.draws)));
    showGameText();
}

void ConsoleView::showGameText() const
{
    terminal::print("Game: " + QString::fromStdString(gameText(m_table.board())));
}

void ConsoleView::showHelp(const QString& commands) const
{
    const Rules& rules = m_table.game().rules();
    if (hasColumns(rules))
        terminal::print(tr("Type a column's letter, such as b, or its number."));
    else if (hasKeypad(rules))
        terminal::print(
            tr("Type a cell such as b2, a keypad digit, or row,col from 0 at the top left."));
    else
        terminal::print(tr("Type a cell such as b2, or row,col from 0 at the top left."));
    if (rules.traits().layout == Layout::Regions)
        terminal::print(tr("A * marks each cell that you may play."));
    terminal::print(tr("Also: %1.").arg(rules.allowsPassing() ? "pass, " + commands : commands));
}

bool ConsoleView::namesColumn(const QString& input) const
{
    return input.size() == 1 && !m_table.ending().isOver() &&
           readMove(input.toStdString(), m_table.board());
}

void ConsoleView::enterMove(const QString& input)
{
    const QString typed = ProblemWords::oneLine(input.left(40));
    const auto cell = typedCell(input, m_table.board());
    const bool isOpening = !m_round.contest.opening.isDone();
    const auto choice = isOpening ? readStep(input.toStdString()) : std::nullopt;
    if (!cell && !choice) {
        terminal::print(tr("\"%1\" is not a move. Type help to see what is.").arg(typed));
        return;
    }
    const QObject whileChoosing;
    QObject::connect(
        &m_table, &Table::stepRefused, &whileChoosing, [&](Step step, Refusal refusal) {
            terminal::print(tr("%1. Try again.")
                                .arg(refusal == Refusal::OffBoard
                                         ? ProblemWords::refusal(typed, refusal)
                                         : ProblemWords::refusal(step, refusal, m_table.board())));
        });
    m_table.humanOnTurn()->take(cell ? Step{.cell = *cell} : *choice);
}

QString ConsoleView::turnPrompt() const
{
    const Mark side = m_round.contest.actor();
    const GameClock clock = m_table.clock().read();
    const QString time =
        clock.control.isOn() ? ", " + GameWords::time(clock.leftFor(side)) : QString();
    return QString("%1 (%2%3):")
        .arg(GameWords::status(m_table, m_round), GameWords::mark(side, m_table.game().rules()),
             time);
}

} // namespace noughts
