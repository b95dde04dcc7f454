#include "app/cli/match/Entrant.h"

#include "app/cli/Subcommand.h"
#include "app/session/EnginePlayer.h"
#include "app/wording/UserError.h"

#include <QEventLoop>
#include <QFileInfo>

namespace noughts {
namespace {

std::unique_ptr<Player> startedEngine(const QString& program, const Tempo& tempo,
                                      const Terms& terms)
{
    auto engine = std::make_unique<EnginePlayer>(program, tempo, EnginePlayer::OnFailure::Forfeit);
    QEventLoop loop;
    QString problem;
    QObject::connect(engine.get(), &EnginePlayer::started, &loop, &QEventLoop::quit);
    QObject::connect(engine.get(), &Player::failed, &loop, [&](const QString& why) {
        problem = why;
        loop.quit();
    });
    engine->start(terms);
    if (problem.isEmpty())
        loop.exec();
    if (!problem.isEmpty())
        throw UserError(problem);
    return engine;
}

} // namespace

Entrant Entrant::parse(const QString& text, const Limits& usual)
{
    QStringList parts = text.split(u',');
    const QString who = parts.takeFirst();
    Entrant entrant{QFileInfo(text).fileName(), levelNamed(who.toLower().toStdString()),
                    findProgram(who.startsWith("engine:") ? who.section(u':', 1) : who), usual};
    if (!entrant.level)
        entrant.limits.memory = 64 << 20;
    if (!entrant.level && entrant.program.isEmpty())
        throw UserError(Cli::tr("\"%1\" is neither a computer level nor a program.").arg(who));
    for (const QString& part : parts) {
        const QString key = part.section(u'=', 0, 0);
        const int value = part.section(u'=', 1).toInt();
        if (value > 0 && key == "time")
            entrant.limits.time = std::chrono::milliseconds(value);
        else if (value > 0 && key == "nodes")
            entrant.limits.nodes = value;
        else if (value > 0 && value <= 256 && key == "threads")
            entrant.limits.threads = value;
        else
            throw UserError(Cli::tr("\"%1\" is not a limit such as %2.")
                                .arg(part, "time=200, nodes=1000, threads=2"));
    }
    return entrant;
}

std::unique_ptr<Player> Entrant::enter(const Terms& terms, PlayerFactory& players) const
{
    Limits& own = players.tempo().limits;
    own = limits;
    // A search notices the end of its time a moment after it.
    if (level && own.time)
        *own.time -= std::min(*own.time / 4, std::chrono::milliseconds(10));
    players.tempo().mostOnClock = own.time;
    if (!level)
        return startedEngine(program, players.tempo(), terms);
    return players.make({level});
}

} // namespace noughts
