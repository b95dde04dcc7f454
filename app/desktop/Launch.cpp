#include "app/desktop/Launch.h"

#include "app/files/GameFiles.h"
#include "app/options/Arguments.h"
#include "app/wording/UserError.h"

#include <QFileInfo>

namespace noughts {
namespace {

/// What can be refused without reading it is not put off.
bool isSlowToRead(const QString& path, const QString& charset)
{
    const QFileInfo file(path);
    return file.isFile() && file.isReadable() && file.size() > GameFiles::largestAtOnce &&
           file.size() <= GameFiles::largestFile && (charset.isEmpty() || Charset::named(charset));
}

} // namespace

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
    const bool hasTerms = arguments.has("opening") || arguments.has("clock");
    if (!arguments.positionals().isEmpty()) {
        const QString game = arguments.positionals().join(u' ');
        const QString charset = arguments.text("charset");
        launch.gameIndex = arguments.gameIndex().value_or(0);
        launch.isGamePicked = arguments.gameIndex().has_value();
        if (!launch.players && !hasTerms && isSlowToRead(game, charset)) {
            launch.largeFile = LargeFile{game, charset, arguments.rules()};
        } else {
            launch.source = GameSource::ofArgument(game, charset, launch.gameIndex);
            launch.whole = launch.source->pick(launch.gameIndex, arguments.rules());
        }
    }
    if (hasTerms)
        launch.contest = arguments.contestFrom(launch.whole ? launch.whole->record.game
                                                            : Game(arguments.usualRules({})));
    return launch;
}

bool Launch::playsRecord() const
{
    return whole && (players || (source->path().isEmpty() && !whole->record.ending().isOver()));
}

} // namespace noughts
