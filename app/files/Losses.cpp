#include "app/files/Losses.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/RenLibLayout.h"
#include "engine/records/RenLibWriter.h"

namespace noughts {

QStringList Losses::of(const TreeRecord& whole, const Record& line, FileContents::Format format)
{
    if (format == FileContents::Format::Sgf)
        return {};
    QStringList lost =
        format == FileContents::Format::RenLib ? inLibrary(whole) : inTree(whole, line);
    const Record& record = whole.record;
    const std::string names = record.xName + record.oName;
    if (format != FileContents::Format::Psq && !names.empty())
        lost << tr("the players' names");
    else if (names.find(',') != std::string::npos)
        lost << tr("commas in names");
    if (!record.date.empty())
        lost << tr("the date");
    Game played = record.game;
    played.seek(played.length());
    const Ending onBoard = Ending::of(played.board());
    if (record.ending() != onBoard || (!onBoard.isOver() && !whole.resultText.empty()))
        lost << tr("the result");
    if (record.unclaimedFoul > 0 && format != FileContents::Format::RenLib)
        lost << tr("that the game is renju");
    if (record.opening.rule() != OpeningRule::None)
        lost << tr("the opening");
    if (record.clock.isOn())
        lost << tr("the clock");
    return lost;
}

QStringList Losses::inTree(const TreeRecord& whole, const Record& line)
{
    const GameTree& tree = whole.tree;
    bool hasComments = false;
    bool hasLabels = false;
    // The rules themselves are written, but not an opening rule or an unknown one by its name.
    bool hasDetails = !whole.ruleName.empty() &&
                      (whole.stated != TreeRecord::Stated::Rules ||
                       (whole.rules().isOf(renjuReferee()) && whole.ruleName != "Renju"));
    int nodes = 0;
    for (GameTree::Node node = GameTree::root; node != GameTree::none;
         node = tree.following(node), ++nodes) {
        const GameTree::Notes& notes = tree.notes(node);
        hasComments = hasComments || !notes.comment.empty();
        hasLabels = hasLabels || !notes.labels.empty();
        hasDetails = hasDetails || !notes.otherProperties.empty();
    }
    QStringList lost;
    if (whole.lineCount() > 1)
        lost << tr("variations");
    else if (nodes > line.game.length() + 1)
        lost << tr("moves outside this line");
    if (hasComments)
        lost << tr("comments");
    if (hasLabels)
        lost << tr("labels");
    if (hasDetails)
        lost << tr("other details of the record");
    return lost;
}

QStringList Losses::inLibrary(const TreeRecord& whole)
{
    const GameTree& tree = whole.tree;
    bool losesLines = false;
    bool hasDetails = !whole.ruleName.empty() && whole.ruleName != "Renju";
    for (GameTree::Node node = GameTree::root; node != GameTree::none;
         node = tree.following(node)) {
        losesLines = losesLines || (node != GameTree::root && !renLibCanHold(tree, node));
        std::string details = tree.notes(node).otherProperties;
        for (const std::string_view flag :
             {renlib::noTitleProperty, renlib::markProperty, renlib::startProperty}) {
            for (auto at = details.find(flag); at != std::string::npos; at = details.find(flag))
                details.erase(at, flag.size());
        }
        hasDetails = hasDetails || details.find_first_not_of(';') != std::string::npos;
    }
    QStringList lost;
    if (whole.stated == TreeRecord::Stated::Rules && !whole.namedRules().isOf(renjuReferee()))
        lost << tr("that the game is not renju");
    if (!tree.notes(GameTree::root).change.value_or(Setup()).isEmpty())
        lost << tr("the set-up, which becomes moves and passes");
    if (losesLines)
        lost << tr("the lines after a further set-up, a move out of turn or one off the board");
    if (hasDetails)
        lost << tr("other details of the record");
    return lost;
}

} // namespace noughts
