#include "app/cli/Answers.h"
#include "app/cli/match/Entrant.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"

#include <QEventLoop>

namespace noughts {
namespace {

void declareMove(Arguments& arguments)
{
    declareSearch(arguments);
    arguments.addOption("player", Cli::tr("The level that chooses (default best)."), "PLAYER");
}

Answer askEngine(const Entrant& entrant, const Game& game)
{
    requireOpen(game.board());
    QEventLoop loop;
    QString move;
    QString problem;
    const Tempo tempo{entrant.limits};
    EnginePlayer engine(entrant.program, tempo, EnginePlayer::OnFailure::Wait);
    QObject::connect(&engine, &Player::acted, &loop, [&](const Action& action) {
        move = GameWords::cell(action.step.cell);
        loop.quit();
    });
    QObject::connect(&engine, &Player::failed, &loop, [&](const QString& why) {
        problem = why;
        loop.quit();
    });
    engine.beginTurn({Contest(game)});
    loop.exec();
    if (!problem.isEmpty())
        throw UserError(problem);
    return {{{"move", move}}, move};
}

int runMove(const Arguments& arguments)
{
    const Participant player = arguments.player("player").value_or(Participant{Level::Best});
    const auto level = player.level;
    if (!player.program.isEmpty()) {
        const Entrant entrant{{}, {}, player.program, arguments.limits()};
        return answerEach(arguments, [&](const Game& game) { return askEngine(entrant, game); });
    }
    if (!level)
        throw UserError(Cli::tr("--player must be a computer level."));
    const auto searcher = makeSearcher(*level);
    const Limits limits = arguments.limits();
    Rng random(arguments.seed());
    return answerEach(arguments, [&](const Game& game) -> Answer {
        requireOpen(game.board());
        const SearchResult found = searcher->search(game.board(), limits, random, {});
        const QString move = GameWords::cell(found.move);
        return {{{"move", move}, {"nodes", static_cast<qint64>(found.nodes)}}, move};
    });
}

} // namespace

Subcommand moveCommand()
{
    return {"move", Cli::tr("Choose a move."), declareMove, runMove};
}

} // namespace noughts
