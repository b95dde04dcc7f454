#include "app/activities/Crosslinks.h"

#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "engine/game/Turning.h"

namespace noughts {
namespace {

constexpr int mostCrosslinks = 20;
constexpr int longestBorrowedComment = 4000;

/// Each of the other nodes once, those with a comment first.
std::vector<Occurrence> otherOccurrences(const Study& study)
{
    std::vector<Occurrence> others;
    std::set seen{study.place()};
    for (const Occurrence& each : study.transpositions().here) {
        if (seen.insert(each.node).second)
            others.push_back(each);
    }
    std::ranges::sort(others, {}, [&](const Occurrence& each) {
        return std::pair{study.tree().notes(each.node).comment.empty(), each.node};
    });
    others.resize(std::min<std::size_t>(others.size(), mostCrosslinks));
    return others;
}

} // namespace

QString Crosslinks::movesTo(const GameTree& tree, GameTree::Node node, const Rules& rules)
{
    constexpr int mostMoves = 12;
    QStringList moves;
    for (; tree.mover(node) != Mark::None && moves.size() < mostMoves; node = tree.parent(node)) {
        const Cell move = tree.move(node);
        moves.prepend(move == passMove || rules.contains(move) ? GameWords::cell(move)
                                                               : QString("?"));
    }
    if (node != GameTree::root)
        moves.prepend("…");
    return moves.join(u' ');
}

QString Crosslinks::nameOf(const Study& study, Occurrence occurrence)
{
    const Symmetry symmetry = occurrence.symmetry;
    QString moves = movesTo(study.tree(), occurrence.node, study.shown().rules());
    if (symmetry == Symmetry{})
        return moves;
    return (isReflection(symmetry) ? tr("%1 (mirrored)") : tr("%1 (turned)")).arg(moves);
}

void Crosslinks::addTo(Guide& guide, const Study& study)
{
    const GameTree& tree = study.tree();
    const Transpositions& found = study.transpositions();
    for (const auto& [move, occurrences] : found.next) {
        if (move != passMove && std::ranges::count(guide.nextMoves, move) == 0)
            guide.borrowedMoves.push_back(move);
    }
    for (const auto& [node, symmetry] : found.here) {
        for (const auto& [cell, label] : tree.notes(node).labels) {
            const Cell image = turned(cell, study.shown().rules(), symmetry);
            // A label that only points at a cell is not repeated round a symmetric position.
            const bool isWanted = node != study.place() || found.next.contains(image);
            if (isWanted && !guide.labels.contains(image))
                guide.borrowedLabels.try_emplace(
                    image, ProblemWords::oneLine(QString::fromStdString(label)));
        }
    }
}

QList<Crosslink> Crosslinks::listOf(const Study& study, const Change& change)
{
    const GameTree& tree = study.tree();
    const auto linkTo = [&](Occurrence occurrence) {
        return Button{nameOf(study, occurrence), [change, occurrence] {
                          change([occurrence](Study& changed) { changed.goTo(occurrence); });
                      }};
    };
    QList<Crosslink> list;
    const Button addition{tr("Add your moves as a variation"),
                          [change] { change(&Study::addOwnOrder); }};
    if (study.isTrying())
        list.append(
            {tr("This order can lead into another line, so it has not been added."), addition});
    else if (study.hasTransposed())
        list.append({tr("The study has this position as %1.")
                         .arg(nameOf(study, {study.place(), study.view()})),
                     addition});
    for (const Occurrence& other : otherOccurrences(study)) {
        const std::string comment =
            turnedText(tree.notes(other.node).comment, study.shown().rules(), other.symmetry);
        list.append({tr("Also reached by"), linkTo(other),
                     QString::fromStdString(comment).left(longestBorrowedComment)});
    }
    std::set<GameTree::Node> here;
    for (const Occurrence& each : study.transpositions().here)
        here.insert(each.node);
    // The moves that no line plays from here, and that lead into one all the same.
    for (const auto& [move, occurrences] : study.transpositions().next) {
        const auto isPlayedHere = [&](const Occurrence& each) {
            return here.contains(tree.parent(each.node));
        };
        if (list.size() < mostCrosslinks && std::ranges::none_of(occurrences, isPlayedHere))
            list.append(
                {tr("%1 leads to").arg(GameWords::cell(move)), linkTo(occurrences.front())});
    }
    return list;
}

} // namespace noughts
