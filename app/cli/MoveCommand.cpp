#include "app/cli/Answers.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

void declareMove(Arguments& arguments)
{
    declareSearch(arguments);
    arguments.addOption("player", Cli::tr("The level that chooses (default best)."), "PLAYER");
}

int runMove(const Arguments& arguments)
{
    const auto level = arguments.player("player").value_or(Participant{Level::Best}).level;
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

Command moveCommand()
{
    return {"move", Cli::tr("Choose a move."), declareMove, runMove};
}

} // namespace noughts
