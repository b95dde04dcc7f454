#include "engine/records/Merge.h"
#include "engine/records/Sgf.h"
#include "engine/search/SearchMethods.h"
#include "engine/search/proof/ProofMaker.h"
#include "engine/search/proof/ProofTree.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class ProofTest : public QObject {
    Q_OBJECT

    using Status = ProofResult::Status;

    /// Unfinished unless the value is found within the nodes.
    static ProofResult proofOf(const Board& board, const ProofRequest& request = {},
                               std::uint64_t nodes = 100'000)
    {
        const auto solver = SearchMethods::of(board.rules()).makeSolver(1 << 20);
        Budget limited({.nodes = nodes, .memory = 1 << 20}, {});
        const Verdict verdict = solveForProof(*solver, board, request.kind, limited);
        Budget unlimited({.memory = 1 << 20}, {});
        return makeProof(*solver, board, verdict, request,
                         verdict.value == Value::Unknown ? limited : unlimited);
    }

    static GameTree treeOf(const Board& board, const ProofResult& proof)
    {
        GameTree tree;
        addProof(tree, GameTree::root, board, proof.graph);
        return tree;
    }

    /// Plays the tree against every legal move, with no shortcut.
    static bool holds(Board& board, const GameTree& tree, GameTree::Node node, Mark winner)
    {
        if (board.isOver() || node == GameTree::none)
            return board.outcome().result == winFor(winner);
        const auto holdsAfter = [&](Cell move, GameTree::Node next) {
            if (board.play(move))
                return false;
            const bool wins = holds(board, tree, next, winner);
            board.takeBack();
            return wins;
        };
        if (board.toMove() == winner) {
            const GameTree::Node next = provedMove(tree, node);
            return next != GameTree::none && holdsAfter(tree.move(next), next);
        }
        std::vector<Cell> moves = board.legalCells();
        if (board.mayPass())
            moves.push_back(passMove);
        return std::ranges::all_of(
            moves, [&](Cell move) { return holdsAfter(move, branchFor(tree, node, move)); });
    }

    static bool everyLineIsWon(const Board& board, const GameTree& tree, GameTree::Node node,
                               Mark winner)
    {
        if (tree.firstChild(node) == GameTree::none)
            return board.outcome().result == winFor(winner);
        return std::ranges::all_of(tree.children(node), [&](GameTree::Node child) {
            return !board.check(tree.move(child)) &&
                   everyLineIsWon(after(board, tree.move(child)), tree, child, winner);
        });
    }

private slots:
    void aProofBeatsEveryDefence_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("moves");
        for (const auto& [rules, moves] : {std::pair{"4x4:3", 2},
                                           {"5x5:4", 9},
                                           {"5x5:3:exact", 6},
                                           {"5x5:3:caro", 6},
                                           {"7x7:5:renju", 32},
                                           {"3x3:3:misere", 2},
                                           {"3x3:3:vanishing", 9},
                                           {"5x4:4:gravity", 8},
                                           {"9x9:3:ultimate", 52}})
            QTest::newRow(rules) << QString(rules) << moves;
    }

    void aProofBeatsEveryDefence()
    {
        QFETCH(QString, rules);
        QFETCH(int, moves);
        Rng random(1);
        int proved = 0;
        for (int tries = 0; tries < 500 && proved < samples(10); ++tries) {
            Board board = randomGame(boardOf(rules).rules(), moves + tries % 2, random).board();
            if (board.isOver())
                continue;
            for (const ProofKind kind : {ProofKind::Any, ProofKind::Fours}) {
                const ProofResult proof = proofOf(board, {kind, 2000}, 3000);
                if (proof.status != Status::Proved)
                    continue;
                proved += static_cast<int>(kind == ProofKind::Any && proof.plies > 3);
                const GameTree tree = treeOf(board, proof);
                QCOMPARE(tree.size() - 1, proof.size);
                QVERIFY2(holds(board, tree, GameTree::root, proof.graph.winner) &&
                             everyLineIsWon(board, tree, GameTree::root, proof.graph.winner),
                         qPrintable(textOf(board)));
            }
        }
        QCOMPARE(proved, samples(10));
    }

    void aPassStandsForMovesThatChangeNothing()
    {
        // The open four, then its five after a pass, and the other five after a block.
        const ProofResult proof = proofOf(boardOf("15x15:5 x=g8h8i8 o=a1o1a15"));
        QCOMPARE(proof.size, 5);
        QCOMPARE(proof.plies, 3);
    }

    void aForcedFoulIsShown()
    {
        const Board board = boardOf("15x15:5:renju x=f8g8h9h10m3 o=j6k5l4 turn=o");
        const ProofResult proof = proofOf(board, {ProofKind::Fours});
        QCOMPARE(proof.status, Status::Proved);
        const GameTree tree = treeOf(board, proof);
        const GameTree::Node four = tree.firstChild(GameTree::root);
        QCOMPARE(tree.move(four), cellOf("i7"));
        QCOMPARE(tree.firstChild(tree.childWith(four, cellOf("h8"))), GameTree::none);
    }

    void foursLeaveOutThrees()
    {
        const Board board = boardOf("15x15:5 x=g8h8i9i10 o=a1o1a15o15");
        QCOMPARE(proofOf(board).status, Status::Proved);
        QCOMPARE(proofOf(board, {ProofKind::Fours}).status, Status::NoWin);
    }

    void aBlockThatMakesAnOpenFourIsAWinByFours()
    {
        const Board board = boardOf("15x15:5 x=g8h8i8j3 o=j4j5j6j7");
        QCOMPARE(proofOf(board, {ProofKind::Fours}).size, 5);
    }

    void aProofThatIsTooLargeHasItsSize()
    {
        const Board board = boardOf("3x3 b2 b1");
        const std::int64_t size = proofOf(board).size;
        QCOMPARE(proofOf(board, {.mostMoves = size}).status, Status::Proved);
        const ProofResult refused = proofOf(board, {.mostMoves = size - 1});
        QCOMPARE(refused.status, Status::TooLarge);
        QCOMPARE(refused.size, size);
        QVERIFY(!refused.isSizeAtLeast);
    }

    void aProofKeepsItsMovesWhenAnotherOfThePositionIsMerged()
    {
        const auto studyOf = [](const std::string& moves) {
            return listSgf("(;GM[4]SZ[15];B[hh];W[aa]NP[B]" + moves + ")").front().read();
        };
        const std::array<std::string, 4> orders{"(;B[hi])(;B[ii])", "(;B[ii])(;B[hi])",
                                                "(;B[hi])(;B[ii]NM[])", "(;B[ii])(;B[hi]NM[])"};
        for (const std::string& own : orders) {
            for (const std::string& others : orders) {
                const TreeRecord before = studyOf(own);
                const TreeRecord other = studyOf(others);
                TreeRecord whole = before;
                keepMergedProofs(whole.tree, before.tree, other.tree, merge(whole, other).places);
                const GameTree::Node start =
                    before.tree.firstChild(before.tree.firstChild(GameTree::root));
                QCOMPARE(provedMove(whole.tree, start), provedMove(before.tree, start));
            }
        }
    }

    void movesThatTheTreeHadStayAndAreAnswered()
    {
        Board board = boardOf("7x7:5 x=c4d4e4 o=a1g1a7");
        const ProofResult proof = proofOf(board);
        GameTree tree;
        const GameTree::Node other = tree.add(GameTree::root, cellOf("g7"), Mark::X);
        const GameTree::Node four =
            tree.add(GameTree::root, proof.graph.steps[proof.graph.first].move, Mark::X);
        const GameTree::Node idle = tree.add(four, cellOf("d1"), Mark::O);
        addProof(tree, GameTree::root, board, proof.graph);
        QCOMPARE(tree.children(GameTree::root), (std::vector{other, four}));
        QVERIFY(holds(board, tree, GameTree::root, Mark::X));
        QCOMPARE(provedWinnerAt(tree, idle), Mark::X);
        QCOMPARE(provedWinnerAt(tree, other), Mark::None);
    }
};

NOUGHTS_TEST(ProofTest)
#include "ProofTest.moc"
