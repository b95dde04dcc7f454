#include "app/desktop/Launch.h"

#include "app/options/Arguments.h"
#include "app/wording/UserError.h"

namespace noughts {

Launch Launch::parse(const QStringList& words)
{
    Arguments arguments(tr("Tic-tac-toe, from 3x3 to gomoku."));
    arguments.addPositional("[GAME]", tr("Game text such as \"3x3:3 b2 a1\", or a file."));
    arguments.addPlayerOptions();
    arguments.addTermsOptions();
    arguments.addRecordOptions();
    arguments.addTimeOption();
    arguments.addSeedOption();
    arguments.parse(words);

    Launch launch{
        .players = arguments.lineup(), .time = arguments.time(), .seed = arguments.seed()};
    if (launch.players && launch.players->hasRemote())
        throw UserError(
            tr("To play over the network, host or join a game from the Opponent menu."));
    if (!arguments.positionals().isEmpty()) {
        launch.gameIndex = arguments.gameIndex().value_or(0);
        launch.source = GameSource::ofArgument(arguments.positionals().join(u' '),
                                               arguments.text("charset"), launch.gameIndex);
        launch.whole = launch.source->pick(launch.gameIndex, arguments.rules());
        launch.isGamePicked = arguments.gameIndex().has_value();
    }
    if (arguments.has("opening") || arguments.has("clock"))
        launch.contest = arguments.contestFrom(launch.whole ? launch.whole->record.game
                                                            : Game(arguments.usualRules({})));
    return launch;
}

bool Launch::playsRecord() const
{
    return whole && (players || (source->path().isEmpty() && !whole->record.ending().isOver()));
}

} // namespace noughts
