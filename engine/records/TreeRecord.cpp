#include "engine/records/TreeRecord.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/GameInfo.h"
#include "engine/records/GameText.h"
#include "engine/records/SgfInfo.h"
#include "engine/records/TermsText.h"

#include <utility>

namespace noughts {
namespace {

/// Gives the record the players and date of the branch that ends here, and returns its result.
Ending adoptBranch(TreeRecord& whole, GameTree::Node end)
{
    Record& record = whole.record;
    if (const auto root = std::exchange(whole.rootHeading, {}))
        std::tie(record.xName, record.oName, record.date) =
            std::tie(root->xName, root->oName, root->date);
    const GameInfo branch = infoAlong(whole.tree, end);
    if (!branch.isOwnGame())
        return {};
    whole.rootHeading = {record.xName, record.oName, record.date};
    record.xName = branch.xName.empty() ? record.xName : branch.xName;
    record.oName = branch.oName.empty() ? record.oName : branch.oName;
    record.date = branch.date.empty() ? record.date : branch.date;
    return readResult(branch.result);
}

} // namespace

TreeRecord TreeRecord::of(const Record& record)
{
    TreeRecord whole{record, GameTree(record.game)};
    if (record.declared.isOver())
        whole.declare(record.declared);
    whole.mustFoulsBeClaimed = record.unclaimedFoul > 0;
    Game game = record.game;
    Opening steps = record.opening;
    while (steps.canRedo(game))
        steps.redo(game);
    whole.opening = openingText(steps);
    return whole;
}

Rules TreeRecord::namedRules() const
{
    if (record.unclaimedFoul == 0)
        return rules();
    return {rules().width(), rules().height(), rules().winLength(), Overline::Wins, renjuReferee()};
}

int TreeRecord::lineCount() const
{
    return tree.leafCount() + static_cast<int>(tree.firstChild(endOfGame()) != GameTree::none);
}

GameTree::Node TreeRecord::endOfGame() const
{
    const GameTree::Node last = declared.isOver() || isEndMarked ? declaredAt : GameTree::none;
    GameTree::Node end = GameTree::root;
    while (tree.firstChild(end) != GameTree::none && end != last)
        end = tree.firstChild(end);
    return end;
}

bool TreeRecord::append(Cell move, std::string_view written)
{
    const auto& start = tree.notes(GameTree::root).change;
    const GameTree::Node last = tree.size() - 1;
    const Mark first = start ? start->turn : Mark::X;
    const GameTree::Node added = tree.add(last, move, last % 2 == 0 ? first : opponent(first));
    if (move != passMove && !rules().contains(move))
        tree.editNotes(added).written = written;
    return added <= Rules::maxPlies;
}

void TreeRecord::declare(const Ending& ending)
{
    declared = ending;
    declaredAt = tree.endOfLine(GameTree::root);
}

void TreeRecord::referee(const Rules& rules)
{
    const GameTree::Node end = endOfGame();
    GameTree::Line line = tree.lineThrough(end, rules);
    if (line.refused == GameTree::root) {
        for (const auto& [cell, mark] : tree.notes(GameTree::root).change->marks) {
            if (!rules.contains(cell))
                throw RecordError(RecordError::Kind::SetupStones, cellName(cell));
        }
        if (line.refusal == Refusal::OffBoard)
            throw RecordError(RecordError::Kind::SetupStones,
                              cellName(*tree.notes(GameTree::root).change->region));
        if (line.refusal == Refusal::FloatingMark)
            throw RecordError(RecordError::Kind::FloatingMark);
        throw RecordError(line.refusal == Refusal::TooManyMarks ? RecordError::Kind::TooManyMarks
                                                                : RecordError::Kind::SetupStones);
    }
    const bool goesOnAfterFoul = line.atCursor() != end && line.game.board().outcome().foul &&
                                 line.refusal == Refusal::GameOver;
    record.unclaimedFoul = mustFoulsBeClaimed && goesOnAfterFoul ? line.game.length() : 0;
    if (record.unclaimedFoul > 0)
        line = tree.lineThrough(
            end, {rules.width(), rules.height(), rules.winLength(), Overline::DoesNotWin});
    record.illegalMove = line.atCursor() == end ? std::nullopt : illegalMoveOf(tree, line);
    record.game = std::move(line.game);
    record.game.truncate();
    Ending recorded = adoptBranch(*this, end);
    if (!recorded.isOver() && end == declaredAt)
        recorded = declared;
    record.declared = recorded.result == record.game.finalResult() ? Ending{} : recorded;
    record.opening = readOpening(opening, record.game).value_or(Opening());
}

void TreeRecord::assume(const Rules& wanted)
{
    if (stated == Stated::Rules)
        return;
    const Rules size = stated == Stated::Size ? rules() : wanted;
    const std::string asked = rulesText(wanted);
    const std::string onItsBoard = std::to_string(size.width()) + 'x' +
                                   std::to_string(size.height()) + asked.substr(asked.find(':'));
    const Rules given = statedRules(size.width(), size.height(), wanted.winLength(),
                                    wanted.overline(), onItsBoard, wanted.referee());
    mustFoulsBeClaimed = false;
    referee(given);
    stated = Stated::Rules;
    if (rulesNamed(ruleName, given))
        ruleName.clear();
}

std::optional<IllegalMove> illegalMoveOf(const GameTree& tree, const GameTree::Line& line)
{
    if (line.refused == GameTree::none)
        return std::nullopt;
    const std::string& written = tree.notes(line.refused).written;
    constexpr std::size_t longest = 28;
    return IllegalMove{line.game.length() + 1,
                       written.empty() ? cellName(tree.move(line.refused))
                                       : written.substr(0, longest),
                       line.refusal};
}

void addGame(GameList& list, ListedGame game)
{
    if (list.size() == mostGames)
        throw RecordError(RecordError::Kind::TooLarge);
    list.push_back(std::move(game));
}

} // namespace noughts
