#include "app/activities/PlayScene.h"

#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"
#include "app/wording/LevelWords.h"
#include "app/wording/ProblemWords.h"
#include "ui/words/Naming.h"

namespace noughts {

Scene PlayScene::of(const Series& series, const FirstTo& match,
                    const std::optional<StarCounts>& stars, const NextStep& next)
{
    const Table& table = series.table();
    const Round& round = series.round();
    Scene scene = tableScene(table, round, series.score());
    addStanding(*scene.scorecard, series, match, stars);
    addressByName(scene, table, round);
    if (table.state() == Table::State::Over) {
        addResult(scene, series, match);
        addNextStep(scene, next);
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

/// Someone who plays alone is still "you" once they have a name.
void PlayScene::addressByName(Scene& scene, const Table& table, const Round& round)
{
    const Mark side = round.players.first;
    const QString name = round.players[side].givenName();
    if (round.players.humanCount() != 1 || !round.players[side].isHuman() || name.isEmpty())
        return;
    if (winnerOf(round.result()) == side && round.standing != Round::Standing::Imported)
        scene.headline = tr("You win, %1!").arg(name);
    else if (table.humanOnTurn() && round.contest.opening.isDone())
        scene.headline = tr("Your turn");
}

void PlayScene::addResult(Scene& scene, const Series& series, const FirstTo& match)
{
    const Round& round = series.round();
    const Score score = match.scoreAt(round);
    scene.detail = GameWords::reason(round.ending(), round.contest.board());
    if (scene.detail.isEmpty() && round.countsForNobody())
        scene.detail = GameWords::practice();
    if (const Mark winner = match.winnerAt(round); winner != Mark::None) {
        scene.headline = GameWords::matchResult(round, winner, score);
        scene.spoken += u' ' + scene.headline;
        scene.offers = {Command::NextMatch, Command::Review};
        return;
    }
    scene.offers = {Command::NextRound,
                    round.hasComputerResigned() ? Command::PlayItOut : Command::Review};
    if (match.target() > 0)
        scene.spoken += ". " + tr("Match: %1").arg(GameWords::wins(score, round.players.first));
}

void PlayScene::addNextStep(Scene& scene, const NextStep& next)
{
    if (!next.text.isEmpty()) {
        scene.detail += (scene.detail.isEmpty() ? "" : " · ") + next.text;
        scene.spoken += u' ' + next.text;
    }
    if (next.button.isEmpty())
        return;
    scene.offers.insert(next.isMain ? 0 : 1, Command::Suggestion);
    scene.offerTexts[Command::Suggestion] = next.button;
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
        scene.hasMainOffer = true;
    } else {
        scene.detail = tr("%1 is thinking about a draw…").arg(name);
    }
}

void PlayScene::addStanding(Scorecard& cards, const Series& series, const FirstTo& match,
                            const std::optional<StarCounts>& stars)
{
    const Round& round = series.round();
    const bool showsStars =
        stars && round.players.humanCount() == 1 && !Naming::isClubPlay(round.contest.terms());
    if (match.target() > 0) {
        cards.title = tr("First to %1").arg(match.target());
        cards.draws = match.scoreAt(round).draws;
    }
    if (round.countsForNobody())
        cards.title = tr("Practice");
    for (Scorecard::Entry& seat : cards.seats) {
        const Participant& player = round.players[seat.mark];
        seat.canBeRenamed = player.isHuman();
        seat.canBeChanged = true;
        seat.note = note(seat.mark, series, match);
        if (match.target() > 0)
            seat.wins = match.scoreAt(round).winsOf(seat.mark);
        if (showsStars && player.level && stars->contains(*player.level))
            seat.stars = stars->at(*player.level);
    }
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
    if (player.level)
        return LevelWords::note(*player.level, round.contest.terms());
    return mark == Mark::X && round.contest.opening.rule() == OpeningRule::None &&
                   !round.countsForNobody()
               ? tr("first to move")
               : QString();
}

} // namespace noughts
