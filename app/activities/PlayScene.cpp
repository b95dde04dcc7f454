#include "app/activities/PlayScene.h"

#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"
#include "app/wording/LevelWords.h"
#include "app/wording/ProblemWords.h"

namespace noughts {

Scene PlayScene::of(const Series& series, const FirstTo& match)
{
    const Table& table = series.table();
    const Round& round = series.round();
    Scene scene = tableScene(table, round, series.score());
    scene.scorecard = scorecard(*scene.scorecard, series, match);

    if (const Mark winner = match.winnerAt(round); winner != Mark::None) {
        const Score score = match.scoreAt(round);
        scene.headline = GameWords::matchResult(round, winner, score);
        scene.spoken += u' ' + scene.headline;
        scene.offers = {Command::NextMatch, Command::Review};
    } else if (table.state() == Table::State::Over) {
        scene.offers = {Command::NextRound,
                        round.hasComputerResigned() ? Command::PlayItOut : Command::Review};
        if (match.target() > 0)
            scene.spoken +=
                ". " +
                tr("Match: %1").arg(GameWords::wins(match.scoreAt(round), round.players.first));
    } else if (table.state() == Table::State::Held) {
        if (!table.problem().isEmpty())
            scene.task = {tr("The engine has stopped"), ProblemWords::oneLine(table.problem()) +
                                                            u' ' + tr("Play On starts it again.")};
        scene.offers = {Command::PlayOn};
        scene.ticked = {Command::Pause};
    } else if (table.drawOffer() != Table::DrawOffer::None) {
        addDrawOffer(scene, table, round);
        scene.isDetailUrgent = true;
    } else if (round.contest.opening.isDone() && table.board().isDead()) {
        scene.detail = tr("Nobody can make a line any more.");
        scene.spoken += ". " + scene.detail;
        scene.isDetailUrgent = true;
        scene.offers = {Command::CallDraw};
    }
    return scene;
}

void PlayScene::addDrawOffer(Scene& scene, const Table& table, const Round& round)
{
    const Mark asked = opponent(round.contest.actor());
    const QString name = GameWords::name(round, asked);
    if (table.drawOffer() == Table::DrawOffer::Declined) {
        scene.detail = scene.spoken = tr("%1 declines the draw.").arg(name);
    } else if (round.players[asked].isHuman()) {
        scene.headline = tr("A draw?");
        scene.detail = scene.spoken = tr("%1 offers a draw. Does %2 agree?")
                                          .arg(GameWords::name(round, round.contest.actor()), name);
        scene.offers = {Command::Agree, Command::Decline};
    } else {
        scene.detail = tr("%1 is thinking about a draw…").arg(name);
    }
}

Scorecard PlayScene::scorecard(Scorecard cards, const Series& series, const FirstTo& match)
{
    const Round& round = series.round();
    cards.title = tr("Score");
    if (match.target() > 0) {
        // The large numbers are the match's, so the whole score takes the place of the draws.
        cards.title = tr("First to %1").arg(match.target());
        cards.ending =
            tr("In all: %1")
                .arg(GameWords::wins(series.score().value_or(Score{}), round.players.first));
        cards.draws.reset();
        for (Scorecard::Entry& seat : cards.seats)
            seat.wins = match.scoreAt(round).winsOf(seat.mark);
    }
    if (round.countsForNobody())
        cards.title = tr("Practice");
    cards.canBeReset = true;
    for (Scorecard::Entry& seat : cards.seats) {
        seat.canBeRenamed = round.players[seat.mark].isHuman();
        seat.canBeChanged = true;
        seat.note = note(seat.mark, series, match);
    }
    return cards;
}

QString PlayScene::note(Mark mark, const Series& series, const FirstTo& match)
{
    const Round& round = series.round();
    const Participant& player = round.players[mark];

    if (match.target() > 0) {
        const int wins = std::min(match.scoreAt(round).winsOf(mark), match.target());
        return QString(wins, u'●') + QString(match.target() - wins, u'○');
    }
    if (const Streak streak = series.streak(); streak.holder == player.id() && streak.length > 1)
        return tr("%n win(s) in a row", nullptr, streak.length);
    return player.level ? LevelWords::note(*player.level, round.contest.game.rules()) : QString();
}

} // namespace noughts
