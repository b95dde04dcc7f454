#include "app/activities/NextStep.h"

#include "app/wording/GameWords.h"
#include "ui/words/GameChoice.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

/// The nearest step of the board's ladder above the level, or below it.
std::optional<Level> neighbourOnLadder(Level level, const Rules& rules, bool isUp)
{
    std::vector<Level> ladder = ladderFor(rules);
    if (!isUp)
        std::ranges::reverse(ladder);
    if (const auto step = std::ranges::find(ladder, level); step != ladder.end())
        return step + 1 == ladder.end() ? std::nullopt : std::optional(step[1]);
    // Monte Carlo comes last among the levels, but plays like those in the middle.
    const auto rank = [](Level each) {
        return std::ranges::find(allLevels, each == Level::Mcts ? Level::Hard : each);
    };
    for (const Level step : ladder) {
        if (isUp ? rank(step) > rank(level) : rank(step) < rank(level))
            return step;
    }
    return std::nullopt;
}

} // namespace

NextStep NextStep::after(const Round& round, const Terms& terms, const Standing& standing)
{
    constexpr int runOfLosses = 2;
    constexpr int runOfDraws = 3;
    const Mark side = round.players.first;
    const auto level = round.players[opponent(side)].level;
    if (!round.players[side].isHuman() || (!level && round.players.humanCount() < 2))
        return {};
    const bool isDrawnOut = standing.drawsInARow >= runOfDraws;
    if (level && standing.stars && stars::isEarnedBy(round, side) &&
        (standing.hasNewStar || !isDrawnOut))
        return afterStar(*level, terms, standing);
    if (isDrawnOut && !Naming::isClubPlay(terms))
        return toAnotherGame(
            tr("%n draw(s) in a row! How about another game?", nullptr, standing.drawsInARow),
            terms.rules, level.has_value());
    if (level && standing.streak.holder == round.players[opponent(side)].id() &&
        standing.streak.length >= runOfLosses) {
        if (const auto below = neighbourOnLadder(*level, terms.rules, false))
            return toLevel(tr("That is a tough opponent."), *below, terms);
    }
    return {level && round.ending().loser() == side ? tr("Good game!") : QString()};
}

NextStep NextStep::afterStar(Level level, const Terms& terms, const Standing& standing)
{
    const auto earned = standing.stars->find(level);
    const bool isShown = earned != standing.stars->end() && !Naming::isClubPlay(terms);
    if (earned != standing.stars->end() && earned->second < mostStars)
        return {isShown
                    ? tr("You have won a star! %n more to go.", nullptr, mostStars - earned->second)
                    : QString()};

    const QString text = isShown && standing.hasNewStar ? tr("All three stars!") : QString();
    NextStep step{text};
    if (const auto above = neighbourOnLadder(level, terms.rules, true))
        step = toLevel(text, *above, terms);
    else if (!Naming::isClubPlay(terms))
        step = toAnotherGame(text, terms.rules, true);
    step.isMain = standing.hasNewStar && !step.button.isEmpty();
    return step;
}

NextStep NextStep::toLevel(const QString& text, Level level, const Terms& terms)
{
    return {text, tr("Play %1").arg(GameWords::level(level, terms)), terms.rules, level};
}

/// The one that follows it on the New Game sheet, from the foot of its ladder.
NextStep NextStep::toAnotherGame(const QString& text, const Rules& rules, bool isAgainstComputer)
{
    const QList<GameChoice> games = GameChoice::featured();
    const auto played = std::ranges::find(games, rules, &GameChoice::rules) - games.begin();
    const GameChoice& next = games.at((played + 1) % games.size());
    return {text, tr("Try %1").arg(next.name), next.rules,
            isAgainstComputer ? std::optional(Level::Beginner) : std::nullopt};
}

} // namespace noughts
