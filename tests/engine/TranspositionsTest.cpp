#include "engine/game/Transpositions.h"

#include "engine/game/PositionKey.h"
#include "engine/game/Turning.h"
#include "engine/games/Games.h"
#include "engine/games/rows/RenjuOpening.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;

/// A position is the same however it was reached.
class TranspositionsTest : public QObject {
    Q_OBJECT

    /// Without a hash: the same marks of the same ages, side to move, due region and result.
    static bool isImage(const Board& one, Symmetry symmetry, const Board& other)
    {
        const Board image(one.rules(), turned(one.position(), one.rules(), symmetry));
        return one.ply() == other.ply() && one.outcome().result == other.outcome().result &&
               image.setup() == Board(other.rules(), other.position()).setup();
    }

    static std::size_t imagesAmong(const std::vector<Board>& boards, const Board& wanted)
    {
        std::size_t count = 0;
        for (const Symmetry symmetry : wanted.rules().symmetries())
            count += std::ranges::count_if(boards, [&](const Board& each) {
                return each.ply() == wanted.ply() && isImage(each, symmetry, wanted);
            });
        return count;
    }

private slots:
    void symmetriesComposeAndInvert()
    {
        const Rules rules = Rules::gomoku();
        const Cell cell = cellOf("b5");
        for (const Symmetry first : gridSymmetries(true)) {
            QCOMPARE(composed(first, inverseOf(first)), Symmetry{});
            for (const Symmetry second : gridSymmetries(true))
                QCOMPARE(rules.imageOf(cell, composed(first, second)),
                         rules.imageOf(rules.imageOf(cell, first), second));
        }
        QVERIFY(isReflection(Symmetry::mirror()) && !isReflection(Symmetry::quarterTurn()));
    }

    void anotherOrderIsForeseenOnlySoFar()
    {
        const GameTree tree(gameOf("h8 h9 i9 g7 j8 i7 a1"));
        const auto isForeseen = [&](const char* moves, int ahead) {
            return mayTranspose(boardOf(moves), tree, GameTree::root, ahead);
        };
        QVERIFY(isForeseen("h8 h9 j8", 2) && isForeseen("h8 h9 f8", 2));
        QVERIFY(isForeseen("h8 h9 a1", 4) && !isForeseen("h8 h9 a1", 3));
        QVERIFY(!isForeseen("h8 h9 g7", 4) && !isForeseen("h8 h9 j8 g9", 4));
    }

    void theKeyFollowsTheMovesAndIgnoresSymmetry()
    {
        Rng random(1);
        for (const Referee* referee : allGames()) {
            const Game game = randomGame(Rules::usual(*referee), 20, random);
            Board board(game.rules());
            PositionKey key(board);
            for (const Cell move : game.moves()) {
                const Cell same = key.moveOf(key.canonicalMove(move));
                const std::uint64_t expected = PositionKey(after(board, same)).value();
                board = after(board, move);
                key = key.after(board);
                QCOMPARE(key.value(), expected);
            }
            for (const Symmetry symmetry : game.rules().symmetries())
                QCOMPARE(PositionKey(turned(game, symmetry).board()).value(), key.value());
        }
        const PositionKey direct(boardOf("h8 h9"));
        QCOMPARE(direct.movesOf(direct.canonicalMove(cellOf("i9"))),
                 (std::vector{cellOf("g9"), cellOf("i9")}));
        QVERIFY(direct.value() != direct.after(passMove).value());
        // Indexes that have been written depend on it.
        QCOMPARE(direct.value(), std::uint64_t{0x175E71EC6CD90B0D});
    }

    void theSearchAgreesWithALookAtEveryNode()
    {
        Rng random(2);
        int elsewhere = 0;
        for (const Referee* referee : allGames()) {
            const Rules rules = boardsFor(*referee).front();
            GameTree tree;
            std::vector<Board> boards{Board(rules)};
            while (tree.size() < 120) {
                const GameTree::Node parent = randomBelow(tree.size(), random);
                const std::vector<Cell> moves = boards[parent].legalCells();
                if (moves.empty())
                    continue;
                const Cell move =
                    moves[randomBelow(std::min(4, static_cast<int>(moves.size())), random)];
                tree.add(parent, move, boards[parent].toMove());
                boards.push_back(after(boards[parent], move));
            }
            for (int node = 0; node < tree.size(); node += 20) {
                Transpositions found = transpositionsOf(boards[node], tree, GameTree::root);
                QCOMPARE(found.here.size(), imagesAmong(boards, boards[node]));
                for (const Occurrence& each : found.here) {
                    QVERIFY(isImage(boards[each.node], each.symmetry, boards[node]));
                    elsewhere += static_cast<int>(each.node != node);
                }
                for (const Cell move : boards[node].legalCells())
                    QCOMPARE(found.next[move].size(),
                             imagesAmong(boards, after(boards[node], move)));
            }
        }
        QVERIFY(elsewhere > 20);
    }

    void aFoulIsNotThePositionThatALegalOrderReaches()
    {
        const Game legal = gameOf("15x15:5:renju h8 a1 g8 a3 f8 a5 h7 a7 h6");
        const Board foul = boardOf("15x15:5:renju h6 a1 g8 a3 f8 a5 h7 a7 h8");
        QCOMPARE(PositionKey(foul).value(), PositionKey(legal.board()).value());
        QVERIFY(transpositionsOf(foul, GameTree(legal), GameTree::root).here.empty());
    }

    void cellsInTextAreTurnedAndNothingElse()
    {
        const auto mirrored = [](const char* text) {
            return turnedText(text, Rules::gomoku(), Symmetry::mirror());
        };
        QCOMPARE(mirrored("i9, then j10i7.黑a1"), "g9, then f10g7.黑o1");
        QCOMPARE(mirrored("D4 z9 a0 a01 a16 a100 win5 i9x 5a"),
                 "D4 z9 a0 a01 a16 a100 win5 i9x 5a");
    }

    void everyStartInTheCentralSquaresIsOneOfThe26Openings()
    {
        const auto openingOf = [](const QString& text) {
            const Game game = gameOf(text);
            return renjuOpeningOf(game.rules(), game.moves()).value_or(RenjuOpening{true, 0});
        };
        std::map<std::uint64_t, std::pair<bool, int>> ofPosition;
        std::set<std::pair<bool, int>> seen;
        for (const QString second : {"h9", "i9", "i8", "i7", "h7", "g7", "g8", "g9"}) {
            for (int index = 0; index < 25; ++index) {
                const QString third = nameOf({5 + index % 5, 5 + index / 5});
                if (third == "h8" || third == second)
                    continue;
                const QString text = "h8 " + second + ' ' + third;
                const std::pair name{openingOf(text).isDirect, openingOf(text).number};
                QVERIFY(name.second > 0);
                QCOMPARE(
                    ofPosition.try_emplace(PositionKey(boardOf(text)).value(), name).first->second,
                    name);
                seen.insert(name);
            }
        }
        QVERIFY(seen.size() == 26 && ofPosition.size() == 26);
        QCOMPARE(openingOf("i9 h9 h8"), (RenjuOpening{true, 4}));
        QCOMPARE(openingOf("h8 i9 i7"), (RenjuOpening{false, 7}));
        for (const char* none :
             {"h8 h9", "h8 h10 i9", "h8 h9 h11", "h8 pass i9", "15x15:6 h8 h9 i9"})
            QCOMPARE(openingOf(none).number, 0);
    }
};

NOUGHTS_TEST(TranspositionsTest)
#include "TranspositionsTest.moc"
