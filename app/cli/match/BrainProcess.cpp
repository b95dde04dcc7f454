#include "app/cli/match/BrainProcess.h"

#include "app/cli/Command.h"
#include "app/wording/UserError.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace noughts {

BrainProcess::BrainProcess(const QString& program, const Rules& rules, const Limits& limits)
{
    using namespace std::chrono_literals;
    const std::chrono::milliseconds turn = limits.time.value_or(60s);
    m_patience = turn + 5s;
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(program, {});
    if (!m_process.waitForStarted())
        throw UserError(Cli::tr("Cannot start %1: %2").arg(program, m_process.errorString()));

    QStringList settings{QString("timeout_turn %1").arg(turn.count()),
                         "timeout_match 0",
                         "time_left 2147483647",
                         QString("max_memory %1").arg(64 << 20),
                         QString("rule %1").arg(static_cast<int>(rules.isExact())),
                         QString("thread_num %1").arg(limits.threads)};
    if (limits.nodes)
        settings << QString("max_node %1").arg(*limits.nodes);
    if (rules.winLength() != 5)
        settings << QString("win_length %1").arg(rules.winLength());
    for (const QString& setting : settings)
        send("INFO " + setting);
    send(rules.width() == rules.height()
             ? QString("START %1").arg(rules.width())
             : QString("RECTSTART %1,%2").arg(rules.width()).arg(rules.height()));
    if (const QString answer = receive(); !answer.startsWith("OK"))
        throw UserError(
            Cli::tr("%1 did not accept the game: \"%2\"").arg(program, answer.left(100)));
}

BrainProcess::~BrainProcess()
{
    send("END");
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(1000)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

std::optional<Cell> BrainProcess::choose(const Board& board)
{
    const int top = board.rules().height() - 1;
    const auto textOf = [top](Cell cell) {
        return QString("%1,%2").arg(cell.column).arg(top - cell.row);
    };
    if (std::exchange(m_hasMoved, true)) {
        send("TURN " + textOf(board.moves().back()));
    } else if (board.ply() == 0) {
        send("BEGIN");
    } else {
        send("BOARD");
        for (const Cell cell : board.moves())
            send(textOf(cell) + (board.at(cell) == board.toMove() ? ",1" : ",2"));
        send("DONE");
    }
    static const QRegularExpression move(R"(^(\d{1,3}) *, *(\d{1,3})$)");
    const auto match = move.match(receive());
    if (!match.hasMatch())
        return std::nullopt;
    return Cell{match.captured(1).toInt(), top - match.captured(2).toInt()};
}

void BrainProcess::send(const QString& line)
{
    if (m_process.state() == QProcess::Running)
        m_process.write(line.toUtf8() + "\r\n");
}

QString BrainProcess::receive()
{
    // Programs also print messages, and some do so with no MESSAGE before them.
    static const QRegularExpression answer(R"(^(OK|ERROR|-?\d+ *, *-?\d+$))");
    const QDeadlineTimer deadline(m_patience);
    while (!deadline.hasExpired()) {
        if (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
                break;
        } else if (QString line = QString::fromUtf8(m_process.readLine()).trimmed();
                   line.contains(answer)) {
            return line;
        }
    }
    return {};
}

} // namespace noughts
