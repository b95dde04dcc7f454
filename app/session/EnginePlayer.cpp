#include "app/session/EnginePlayer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace noughts {
namespace {

std::chrono::milliseconds timeForTurn(const Limits& limits, const TimeControl& clock)
{
    return clock.isOn() ? std::min(clock.time, limits.time.value_or(clock.time))
                        : limits.time.value_or(std::chrono::minutes(1));
}

QStringList settingsFor(const Terms& terms, const Limits& limits)
{
    constexpr std::array variantRules{0, 4, 8};
    const auto& [rules, opening, clock] = terms;
    QStringList settings{QString("timeout_turn %1").arg(timeForTurn(limits, clock).count()),
                         QString("timeout_match %1").arg(clock.isPerMove ? 0 : clock.time.count()),
                         "time_left 2147483647",
                         QString("max_memory %1").arg(limits.memory),
                         QString("rule %1").arg(static_cast<int>(rules.isExact()) +
                                                variantRules.at(static_cast<int>(rules.variant()))),
                         QString("thread_num %1").arg(limits.threads)};
    if (clock.increment.count() > 0)
        settings << QString("time_increment %1").arg(clock.increment.count());
    if (limits.nodes)
        settings << QString("max_node %1").arg(*limits.nodes);
    if (rules.winLength() != 5)
        settings << QString("win_length %1").arg(rules.winLength());
    return settings;
}

} // namespace

EnginePlayer::EnginePlayer(QString program, const Limits& limits, OnFailure onFailure)
    : m_program(std::move(program)), m_limits(limits), m_onFailure(onFailure)
{
    for (QTimer* timer : {&m_breather, &m_timeout, &m_drawAnswer})
        timer->setSingleShot(true);
    // Some programs drop a command that comes right after their own move.
    m_breather.setInterval(std::chrono::milliseconds(8));
    connect(&m_breather, &QTimer::timeout, this, &EnginePlayer::ask);
    connect(&m_timeout, &QTimer::timeout, this, [this] { fail(tr("%1 did not answer in time.")); });
    connect(&m_drawAnswer, &QTimer::timeout, this, [this] { emit answeredDraw(false); });
}

EnginePlayer::~EnginePlayer()
{
    if (m_process && m_awaited == Awaited::Nothing && m_unwanted == 0)
        m_process->sayGoodbye();
}

void EnginePlayer::start(const Terms& terms)
{
    if (m_program.isEmpty()) {
        fail(tr("This engine is not among those that you have added, so it was not run."));
        return;
    }
    m_terms = terms;
    m_process = new EngineProcess(m_program);
    m_process->setParent(this);
    // The protocol has no word for another win length, and only Noughts knows ours.
    await(terms.rules.winLength() == 5 ? Awaited::Start : Awaited::Name);
    connect(m_process, &EngineProcess::started, this, [this] {
        if (m_awaited == Awaited::Name)
            m_process->send("ABOUT");
        else
            introduce();
    });
    connect(m_process, &EngineProcess::failedToStart, this,
            [this](const QString& reason) { fail(tr("Cannot start %1: %2"), reason); });
    connect(m_process, &EngineProcess::heard, this, &EnginePlayer::hear);
    connect(m_process, &EngineProcess::flooded, this,
            [this] { fail(tr("%1 wrote far too much, and was stopped.")); });
    connect(m_process, &EngineProcess::ended, this, [this] {
        m_hasEnded = true;
        takeAnswers();
    });
}

void EnginePlayer::beginTurn(const Turn& turn)
{
    m_plan.beginTurn(turn.contest);
    m_hasTurn = true;
    m_breather.start();
}

void EnginePlayer::considerDraw(const Contest& /*contest*/)
{
    m_drawAnswer.start(0);
}

void EnginePlayer::cancelTurn()
{
    m_hasTurn = false;
    m_breather.stop();
    m_drawAnswer.stop();
    if (m_awaited != Awaited::Move)
        return;
    ++m_unwanted;
    m_known.reset();
    await(Awaited::Nothing);
}

void EnginePlayer::await(Awaited answer)
{
    using namespace std::chrono_literals;
    m_awaited = answer;
    const auto thinking = (1 + m_unwanted) * m_limits.time.value_or(60s) + m_terms.clock.time;
    if (answer == Awaited::Nothing)
        m_timeout.stop();
    else
        m_timeout.start(answer == Awaited::Move
                            ? std::min<std::chrono::milliseconds>(thinking, 24h) + 5s
                            : 10s);
}

void EnginePlayer::introduce()
{
    await(Awaited::Start);
    m_toldTime = timeForTurn(m_limits, m_terms.clock);
    for (const QString& setting : settingsFor(m_terms, m_limits))
        m_process->send("INFO " + setting);
    const Rules& rules = m_terms.rules;
    m_process->send(rules.width() == rules.height()
                        ? QString("START %1").arg(rules.width())
                        : QString("RECTSTART %1,%2").arg(rules.width()).arg(rules.height()));
}

void EnginePlayer::ask()
{
    if (const Opening& opening = m_plan.contest().opening;
        opening.rule() == OpeningRule::Taraguchi10 && !opening.isDone()) {
        fail(tr("%1 cannot play the Taraguchi-10 opening. It can take over after the opening, or "
                "play renju without one."));
        return;
    }
    if (!m_process) {
        start(m_plan.contest().terms());
        return;
    }
    if (m_awaited != Awaited::Nothing)
        return; // It is asked once it has started.
    m_askedAt = std::chrono::steady_clock::now();
    if (!m_plan.isEmpty()) {
        emit acted(m_plan.take());
        return;
    }
    await(Awaited::Move);
    const GameClock& clock = m_plan.contest().clock;
    if (const auto time = timeForTurn(m_limits, clock.control);
        std::exchange(m_toldTime, time) != time)
        m_process->send(QString("INFO timeout_turn %1").arg(time.count()));
    if (clock.control.isOn() && !clock.control.isPerMove)
        m_process->send(
            QString("INFO time_left %1").arg(clock.leftFor(m_plan.contest().actor()).count()));
    sendPosition();
    takeAnswers();
}

void EnginePlayer::sendPosition()
{
    const auto textOf = [top = board().rules().height() - 1](Cell cell) {
        return QString("%1,%2").arg(cell.column).arg(top - cell.row);
    };
    const bool isOpening = !m_plan.contest().opening.isDone();
    Board before = board();
    if (before.ply() > 0)
        before.takeBack();
    if (m_known == before && board().ply() > 0 && !board().followsPass()) {
        m_process->send("TURN " + textOf(board().moves().back()));
    } else if (board().markCount() == 0 && !isOpening && !m_known && m_unwanted == 0) {
        m_process->send("BEGIN");
    } else {
        m_process->send(isOpening ? "SWAP2BOARD" : "BOARD");
        for (const Cell cell : board().movesFromEmpty()) {
            if (isOpening)
                m_process->send(textOf(cell));
            else if (cell != passMove)
                m_process->send(textOf(cell) +
                                (board().at(cell) == board().toMove() ? ",1" : ",2"));
        }
        m_process->send("DONE");
    }
}

void EnginePlayer::hear(const QString& line)
{
    constexpr int mostWaiting = 1000;
    // Programs also print messages, and some do so with no MESSAGE before them.
    static const QRegularExpression answer(
        R"(^(OK|ERROR|SWAP$|(SUGGEST +)?(-?\d+ *, *-?\d+ *){1,3}$))",
        QRegularExpression::CaseInsensitiveOption);
    if (line.startsWith("MESSAGE")) {
        emit said(line.section(u' ', 1));
        return;
    }
    // Some say UNKNOWN of an INFO, so it counts only after a command that they may lack.
    const bool mayLackCommand = m_awaited == Awaited::Start
                                    ? m_terms.rules.width() != m_terms.rules.height()
                                    : !m_plan.contest().opening.isDone();
    const bool isAnswer = line.contains(answer) || (line.startsWith("UNKNOWN") && mayLackCommand) ||
                          (m_awaited == Awaited::Name && !line.startsWith("DEBUG"));
    if (isAnswer && m_answers.size() < mostWaiting)
        m_answers << line;
    takeAnswers();
}

void EnginePlayer::takeAnswers()
{
    while (!m_answers.isEmpty() && (m_awaited != Awaited::Nothing || m_unwanted > 0)) {
        const QString answer = m_answers.takeFirst();
        if (m_unwanted > 0) {
            --m_unwanted;
        } else if (m_awaited == Awaited::Move) {
            receiveMove(answer);
            if (m_awaited != Awaited::Move)
                return;
        } else if (m_awaited == Awaited::Name && answer.contains(R"(name="Noughts")")) {
            introduce();
        } else if (m_awaited == Awaited::Name) {
            fail(tr("%1 cannot be told of these rules: Gomocup programs play only for five "
                    "in a row."));
        } else if (answer.startsWith("OK", Qt::CaseInsensitive)) {
            await(Awaited::Nothing);
            if (m_hasTurn)
                m_breather.start();
            emit started();
        } else {
            fail(tr("%1 did not accept the game: \"%2\""), answer);
        }
    }
    if (m_hasEnded && m_awaited != Awaited::Nothing)
        fail(tr("%1 has crashed or quit.") + (m_process->complaint().isEmpty() ? "" : " (%2)"),
             m_process->complaint());
}

void EnginePlayer::receiveMove(const QString& answer)
{
    if (answer.startsWith("SUGGEST", Qt::CaseInsensitive)) {
        m_process->send("PLAY " + answer.section(u' ', 1).remove(u' '));
        return;
    }
    await(Awaited::Nothing);
    const QList<Action> actions = actionsIn(answer);
    Contest tried = m_plan.contest();
    // Where it forfeits, the table tells a foul from other illegal moves.
    const auto isRefused = [&](const Action& action) {
        return m_onFailure == OnFailure::Wait && tried.play(action.step);
    };
    if (actions.isEmpty() || std::ranges::any_of(actions, isRefused)) {
        fail(tr("%1 answered \"%2\", which is not a legal move."), answer);
        return;
    }
    const bool isOpening = !m_plan.contest().opening.isDone();
    m_plan.set(actions);
    const Action action = m_plan.take();
    m_known = isOpening ? std::nullopt : std::optional(board());
    emit acted(action);
}

QList<Action> EnginePlayer::actionsIn(const QString& answer) const
{
    static const QRegularExpression move(R"((-?\d+) *, *(-?\d+))");
    QList<Action> actions;
    for (const QRegularExpressionMatch& match :
         move.globalMatch(answer.startsWith("ERROR") ? QString() : answer)) {
        const auto number = [&](int part) { return match.captured(part).left(4).toInt(); };
        const bool passes = number(1) == -1 && number(2) == -1;
        actions << Action::moving(
            passes ? passMove : Cell{number(1), board().rules().height() - 1 - number(2)});
    }
    const Opening::Phase phase = m_plan.contest().opening.phase();
    if (phase == Opening::Phase::Choosing && answer == "SWAP")
        return {{.step = Step::taking(opponent(board().toMove()))}};
    if (phase == Opening::Phase::Choosing && actions.size() == 2)
        return QList<Action>{{.step = {Step::Kind::AddTwo}}} + actions;
    return actions.size() == (phase == Opening::Phase::Placing ? 3 : 1) ? actions : QList<Action>();
}

void EnginePlayer::fail(const QString& problem, const QString& said)
{
    if (EngineProcess* process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        process->deleteLater();
    }
    await(Awaited::Nothing);
    m_known.reset();
    m_answers.clear();
    m_plan.set({});
    m_hasEnded = false;
    m_unwanted = 0;
    if (m_hasTurn && m_onFailure == OnFailure::Forfeit)
        emit acted({Action::Kind::Forfeit});
    emit failed(QString(problem)
                    .replace("%2", said.left(100))
                    .replace("%1", QFileInfo(m_program).fileName()));
}

} // namespace noughts
