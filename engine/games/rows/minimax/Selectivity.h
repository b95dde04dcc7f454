#pragma once

#include "engine/games/rows/minimax/Tuning.h"
#include "engine/games/rows/nnue/Evaluation.h"
#include "engine/search/RoughMath.h"

#include <algorithm>

/// How deep the search goes where. Depths are in plies, which need not be whole, and margins are in
/// the Evaluation's units.
namespace noughts::selectivity {

/// The forcing moves that a leaf may try.
inline constexpr int forcingMoves = 8;

/// A difference of scores in the network's units, held within a range.
constexpr float unitsOf(int difference, float least, float most)
{
    return std::clamp(static_cast<float>(difference) / Evaluation::scoreUnit, least, most);
}

/// The network learned from searches that never tried its unlikely moves, so it makes too little of
/// them. Those that are threats get part of their surprise back.
constexpr float surpriseToGoBy(float surprise, bool makesThreat, const Tuning& tuning)
{
    constexpr float wellJudged = 2.5F;
    return surprise - static_cast<float>(makesThreat) * tuning.threatRelief *
                          std::max(0.0F, surprise - wellJudged);
}

struct MoveKind {
    bool answersThreat = false;
    bool forces = false;
    bool makesThreat = false;
    bool isFirst = false;
};

/// What a move costs. A block that is the only move costs nothing, and a move that leaves few
/// answers costs little.
constexpr float costOfMove(MoveKind move, const Tuning& tuning)
{
    const float ofAnswer = move.forces ? tuning.counterCost : tuning.defenceCost;
    const float ofFreeMove = move.forces ? tuning.forcingCost : 1;
    const float cost = move.answersThreat ? ofAnswer : ofFreeMove;
    const float discount = (move.isFirst ? tuning.firstDiscount : 0) +
                           (move.makesThreat && !move.forces ? tuning.threeDiscount : 0);
    // A move that cost nothing could be followed by any number more.
    return std::max(cost - discount, 0.0625F);
}

/// How much less deep a later move is searched at first: late move reduction. The bend spares
/// moves of little surprise, and is harder on the rest.
constexpr float reductionOf(float surprise, float depth, const Tuning& tuning)
{
    constexpr float middling = 3.5F;
    const float bend = 1 + tuning.reductionBend * (std::min(surprise, 2 * middling) - middling);
    return (tuning.reductionBase + tuning.reductionPerDepth * std::min(depth, 9.0F)) *
           std::max(0.0F, surprise - tuning.freeSurprise) * bend;
}

/// And this much less for its place in the order, from 1.
constexpr float reductionAtNumber(int number, const Tuning& tuning)
{
    return tuning.reductionPerDoubling * roughLog2(static_cast<float>(std::max(number, 1)));
}

/// And this much less where the score has fallen since the side's last move, or more where it has
/// risen.
constexpr float reductionAtRise(int rise, const Tuning& tuning)
{
    return -tuning.reductionWhenWorse * unitsOf(rise, -1, 1);
}

/// What is added to the depth of a move that passes the window in spite of its reduction. A narrow
/// lead earns less than a clear one, or even loses some.
constexpr float extensionAfter(float reduction, int lead, const Tuning& tuning)
{
    constexpr float clearLead = 0.75F;
    // Less than a quiet move costs, or quiet lines could grow without end.
    constexpr float most = 0.9F;
    return std::min(tuning.extension * std::min(reduction, 2.0F) +
                        tuning.extensionByLead * (unitsOf(lead, 0, clearLead) / clearLead - 0.5F),
                    most);
}

/// Whether too little would be left of the depth for the move to be worth a look.
constexpr bool isUnlikely(float surprise, float depth, const Tuning& tuning)
{
    return depth - reductionOf(surprise, depth, tuning) < tuning.leastDepth;
}

/// A node with no move in the table was not worth a search before, so it gets less of one: internal
/// iterative reduction.
constexpr float depthOfNewNode(float depth, const Tuning& tuning)
{
    return depth > 3 ? depth - tuning.newNodeReduction : depth;
}

/// The moves of a node whose score is this far above the window, or below it, are searched less
/// deep, since they are unlikely to change its verdict. A deeper node loses more.
constexpr float reductionAtLead(int lead, float depth, const Tuning& tuning)
{
    constexpr float usualDepth = 2.5F;
    const float units = unitsOf(lead, -3, 3);
    return (lead > 0 ? tuning.reductionAbove * units : -tuning.reductionBelow * units) *
           (1 + tuning.leadGainPerDepth * (std::clamp(depth, 0.0F, 10.0F) - usualDepth));
}

/// So are those of a node whose score the network is sure of, such as a calm one.
constexpr float reductionAtDoubt(int doubt, const Tuning& tuning)
{
    return tuning.reductionWhenSure *
           std::max(0.0F, 1 - static_cast<float>(doubt) / Evaluation::usualDoubt);
}

/// A move's surprise is multiplied by this. Where the network is sure of its score, its choice of
/// moves is trusted more too.
constexpr float strictnessAtDoubt(int doubt, const Tuning& tuning)
{
    constexpr float neutralDoubt = 0.65F * Evaluation::scoreUnit;
    return 1 + tuning.strictnessWhenSure *
                   std::max(-1.0F, 1 - static_cast<float>(doubt) / neutralDoubt);
}

/// And by this, where the moves so far have scored this much below the network's score. It has then
/// overlooked something, and may have overlooked the answer too.
constexpr float strictnessAtFall(int fall, const Tuning& tuning)
{
    return 1 - tuning.fallRelief * unitsOf(fall, 0, 2) / 2;
}

/// A side that is under a threat answers it a little past the horizon.
constexpr bool isLeaf(float depth, bool isThreatened, const Tuning& tuning)
{
    return depth <= (isThreatened ? -tuning.threatExtension : 0);
}

/// A node is not searched where its score is this far above the window: reverse futility pruning.
/// The more doubt, the further.
constexpr int marginAbove(float depth, int doubt, const Tuning& tuning)
{
    const float unusual = std::min(static_cast<float>(doubt) / Evaluation::usualDoubt, 2.5F) - 1;
    return static_cast<int>(
        (1 + tuning.marginAboveByDoubt * unusual) *
        (tuning.marginAboveBase + tuning.marginAbovePerDepth * std::max(depth, 0.0F)));
}

/// What such a node is taken to be worth. No search has confirmed its lead, so part is given up.
constexpr int scoreOfCutoff(int score, int beta, const Tuning& tuning)
{
    return score - static_cast<int>(tuning.cutoffCaution * static_cast<float>(score - beta));
}

/// A shallow search that passes the window gives up part of its lead too.
constexpr int scoreOfSearchedCutoff(int score, int beta, float depth, const Tuning& tuning)
{
    return score - static_cast<int>(tuning.searchedCaution * static_cast<float>(score - beta) /
                                    (1 + std::max(depth, 0.0F)));
}

/// This far below the window, only forcing moves are tried: razoring.
constexpr int marginBelow(float depth, const Tuning& tuning)
{
    return static_cast<int>(tuning.marginBelowBase +
                            tuning.marginBelowPerDepth * std::max(depth, 0.0F));
}

/// After this many losing moves, a node is given up as bad.
constexpr int mostDefences(float depth, const Tuning& tuning)
{
    return static_cast<int>(tuning.defencesBase + tuning.defencesPerDepth * depth);
}

/// An entry of the table that is this deep stands in for a search. The further its score lies from
/// the window, the less likely a deeper search is to bring it back.
constexpr float depthToTrust(float depth, int distance, const Tuning& tuning)
{
    return depth - tuning.tableSlack - tuning.tableSlackByLead * unitsOf(distance, 0, 3);
}

} // namespace noughts::selectivity
