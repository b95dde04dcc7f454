#include "ui/panels/TreeLayout.h"

#include "tests/support/Library.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

using namespace noughts;
using namespace noughts::test;

class TreeLayoutTest : public QObject {
    Q_OBJECT

    /// Empty if no two nodes share a spot, each follows its parent, alternatives stand in their
    /// order, and no two links between the same columns cross.
    static QString flawIn(const GameTree& tree, const std::vector<TreeSpot>& spots)
    {
        std::map<GameTree::Node, TreeSpot> byNode;
        std::map<std::pair<int, int>, TreeSpot> byPlace;
        for (const TreeSpot& spot : spots) {
            if (!byNode.emplace(spot.node, spot).second ||
                !byPlace.emplace(std::pair(spot.column, spot.row), spot).second)
                return "twice";
        }
        TreeSpot above;
        for (const auto& [place, spot] : byPlace) {
            if (spot.node == GameTree::root)
                continue;
            const TreeSpot& parent = byNode.at(tree.parent(spot.node));
            if (parent.column + 1 != spot.column || parent.row != spot.parentRow)
                return "adrift";
            const bool isFirst = tree.firstChild(parent.node) == spot.node;
            if (isFirst ? spot.row != parent.row : tree.nextSibling(above.node) != spot.node)
                return "out of order";
            if (isFirst && above.column == spot.column && above.row >= spot.parentRow)
                return "crossed";
            above = spot;
        }
        return {};
    }

private slots:
    void aSmallTreeIsWholeWithAlternativesAsSiblings()
    {
        const GameTree tree = libraryOf(1500).tree;
        const std::vector<TreeSpot> spots = layOutTree(tree, GameTree::root);
        QCOMPARE(std::ssize(spots), tree.size());
        QCOMPARE(flawIn(tree, spots), "");
        QVERIFY(std::ranges::none_of(spots, &TreeSpot::isFolded));
    }

    void aLargeTreeHasOnlyTheLineAndItsAlternatives()
    {
        const GameTree tree = libraryOf(50'000).tree;
        for (GameTree::Node place = 0; place < tree.size(); place += 4999) {
            const std::vector<TreeSpot> spots = layOutTree(tree, place);
            QCOMPARE(flawIn(tree, spots), "");
            QCOMPARE_LT(spots.size(), 200U);
            std::set<GameTree::Node> drawn;
            for (const TreeSpot& spot : spots)
                drawn.insert(spot.node);
            QVERIFY(drawn.contains(place) && drawn.contains(tree.endOfLine(place)));
            for (const TreeSpot& spot : spots) {
                QCOMPARE(spot.isFolded,
                         !std::ranges::all_of(tree.children(spot.node),
                                              [&](int child) { return drawn.contains(child); }));
            }
        }
    }

    void endlessRepliesAndLinesAreCutShort()
    {
        GameTree tree;
        GameTree::Node last = GameTree::root;
        for (int reply = 0; reply < 10'000; ++reply)
            last = tree.add(GameTree::root, {0, 0}, Mark::X);
        const GameTree::Node place = last;
        for (int ply = 0; ply < 10'000; ++ply)
            last = tree.add(last, passMove, Mark::O);
        const std::vector<TreeSpot> spots = layOutTree(tree, place);
        QCOMPARE_LT(spots.size(), 1000U);
        QCOMPARE(std::ranges::count(spots, place, &TreeSpot::node), 1);
    }
};

NOUGHTS_TEST(TreeLayoutTest)
#include "TreeLayoutTest.moc"
