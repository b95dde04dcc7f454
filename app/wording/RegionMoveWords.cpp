#include "app/wording/RegionMoveWords.h"

#include "app/wording/GameWords.h"
#include "app/wording/Sentences.h"
#include "ui/words/RegionWords.h"
#include "ui/words/SideWords.h"

namespace noughts {

QString RegionMoveWords::effect(const MoveFacts& facts)
{
    const RegionFacts& regions = *facts.regions;
    if (facts.made.kind == Formation::Kind::Five)
        return regions.decidesByCount
                   ? tr("It closes the last board, and wins on the count of boards.")
                   : tr("It wins the %1 board, and with it the game.")
                         .arg(RegionWords::place(facts.move));
    if (facts.losesAtOnce)
        return cost(facts);
    if (regions.endsGame)
        return tr("It closes the last board, and the game is drawn.");
    QString sends = cost(facts);
    if (sends.isEmpty())
        sends = tr("It sends %1 to the %2 board, which %1 cannot win at once.")
                    .arg(SideWords::name(opponent(facts.mover)),
                         RegionWords::place(*regions.destination));
    return sentences({deed(facts), sends});
}

QString RegionMoveWords::outlook(const MoveFacts& facts)
{
    if (QString given = cost(facts); !given.isEmpty() || facts.regions->endsGame)
        return given;
    return tr("It sends %1 to the %2 board.")
        .arg(SideWords::name(opponent(facts.mover)),
             RegionWords::place(*facts.regions->destination));
}

QString RegionMoveWords::deed(const MoveFacts& facts)
{
    using enum RegionFacts::Deed;
    const QString place = RegionWords::place(facts.move);
    switch (facts.regions->deed) {
    case Wins:
        return tr("It wins the %1 board.").arg(place);
    case Blocks:
        return tr("It blocks a row in the %1 board.").arg(place);
    case Threatens:
        return tr("It threatens to win the %1 board.").arg(place);
    case None:
        break;
    }
    return {};
}

QString RegionMoveWords::cost(const MoveFacts& facts)
{
    const RegionFacts& regions = *facts.regions;
    const QString other = SideWords::name(opponent(facts.mover));
    if (facts.losesAtOnce)
        return tr("It closes the last board while %1 has won more.").arg(other);
    if (facts.isTooLate)
        return tr("It lets %1 win the game on %2.").arg(other, GameWords::cell(*regions.bestReply));
    if (regions.endsGame)
        return {};
    if (!regions.destination)
        return tr("This gives %1 a free choice of board.").arg(other);
    if (!regions.bestReply)
        return {};
    return tr("It sends %1 to the %2 board, which %1 can win on %3.")
        .arg(other, RegionWords::place(*regions.destination), GameWords::cell(*regions.bestReply));
}

QString RegionMoveWords::temptation(const MoveFacts& facts)
{
    QString text = tr("Playing %1 would win a board, but let %2 win one too.");
    if (facts.isTooLate)
        text = tr("Playing %1 would win a board, but let %2 win the game.");
    else if (!facts.regions->destination)
        text = tr("Playing %1 would win a board, but give %2 a free choice of board.");
    return text.arg(GameWords::cell(facts.move), SideWords::name(opponent(facts.mover)));
}

QString RegionMoveWords::briefEffect(const MoveFacts& facts)
{
    const RegionFacts& regions = *facts.regions;
    if (regions.endsGame)
        return effect(facts);
    if (regions.deed != RegionFacts::Deed::None && !facts.isTooLate)
        return deed(facts);
    return cost(facts).isEmpty() ? effect(facts) : briefOutlook(facts);
}

QString RegionMoveWords::briefOutlook(const MoveFacts& facts)
{
    const RegionFacts& regions = *facts.regions;
    const QString other = SideWords::name(opponent(facts.mover));
    if (regions.endsGame)
        return outlook(facts);
    if (facts.isTooLate)
        return tr("It lets %1 win the game.").arg(other);
    if (regions.destination && regions.bestReply)
        return tr("It sends %1 to the %2 board, which %1 can win.")
            .arg(other, RegionWords::place(*regions.destination));
    return outlook(facts);
}

QString RegionMoveWords::briefTemptation(const MoveFacts& facts)
{
    QString text = tr("Another move wins a board, but lets %1 win one too.");
    if (facts.isTooLate)
        text = tr("Another move wins a board, but lets %1 win the game.");
    else if (!facts.regions->destination)
        text = tr("Another move wins a board, but gives %1 a free choice.");
    return text.arg(SideWords::name(opponent(facts.mover)));
}

} // namespace noughts
