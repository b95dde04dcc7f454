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

/// "b2", a keypad digit, or "row,column" from 0 at the top left.
std::optional<Cell> typedCell(const QString& input, const Rules& rules)
{
    static const QRegularExpression pair(R"(^\(?\s*(-?\d{1,6})\s*[, ]\s*(-?\d{1,6})\s*\)?$)");
    if (const auto match = pair.match(input); match.hasMatch())
        return Cell{match.captured(2).toInt(), rules.height() - 1 - match.captured(1).toInt()};
    if (const int digit = input.toInt(); hasKeypad(rules) && digit >= 1 && digit <= 9)
        return rules.cellAt(digit - 1);
    return readCell(input.toStdString());
}

} // namespace

void ConsoleView::showPosition(const Score& score) const
{
    const Board& board = m_table.board();
    const bool isOver = m_table.ending().isOver();
    Contest before = m_table.contest();
    before.undo();
    if (board.ply() > before.game.cursor() && !m_round.contest.declared.isOver())
        terminal::print(GameWords::lastMove(board));
    if (isOver || m_table.humanOnTurn())
        terminal::print(u'\n' + boardText(board, m_round.contest.opening.offers()) + u'\n');
    if (const QString note = GameWords::remark(board); !note.isEmpty())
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
            .arg(GameWords::name(m_round.players, mark), GameWords::mark(mark),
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
    terminal::print(
        hasKeypad(m_table.game().rules())
            ? tr("Type a cell such as b2, a keypad digit, or row,col from 0 at the top left.")
            : tr("Type a cell such as b2, or row,col from 0 at the top left."));
    terminal::print(
        tr("Also: %1.")
            .arg(m_round.contest.game.rules().allowsPassing() ? "pass, " + commands : commands));
}

void ConsoleView::enterMove(const QString& input)
{
    const QString typed = ProblemWords::oneLine(input.left(40));
    const auto cell = typedCell(input, m_table.game().rules());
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
                                .arg(refusal == Refusal::Forbidden
                                         ? ProblemWords::refusal(step, refusal, m_table.board())
                                         : ProblemWords::refusal(typed, refusal)));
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
        .arg(GameWords::status(m_table, m_round), GameWords::mark(side), time);
}

} // namespace noughts
