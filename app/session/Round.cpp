#include "app/session/Round.h"

namespace noughts {

Round Round::from(Game game, Lineup players)
{
    Round round{std::move(game), std::move(players)};
    if (round.result() != Result::Open)
        round.standing = Standing::Imported;
    return round;
}

Result Round::result() const
{
    if (resigned != Mark::None)
        return winFor(opponent(resigned));
    return isReopened ? Result::Open : game.finalResult();
}

bool Round::sharesScoreWith(const Round& other) const
{
    const auto pairing = [](const Lineup& lineup) -> std::pair<QString, QString> {
        return std::minmax(lineup.x.id(), lineup.o.id());
    };
    return game.rules() == other.game.rules() && pairing(players) == pairing(other.players);
}

Score Round::contributionTo(const Round& other) const
{
    if (standing != Standing::Scored || !sharesScoreWith(other))
        return {};
    const Score score = Score::of(result());
    return players.x.id() == other.players.x.id() ? score : score.swapped();
}

} // namespace noughts
