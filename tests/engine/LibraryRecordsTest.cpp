#include "engine/records/GameInfo.h"
#include "engine/records/Merge.h"
#include "engine/records/Records.h"
#include "engine/records/RenLib.h"
#include "engine/records/RenLibWriter.h"
#include "engine/records/Sgf.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Library.h"
#include "tests/support/RenLibCheck.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// Writing RenLib's libraries, and merging trees.
class LibraryRecordsTest : public QObject {
    Q_OBJECT

    static std::string asItIs(std::string_view text) { return std::string(text); }
    static TreeRecord treeIn(const std::string& nodes)
    {
        return listGames("(;SZ[15]" + nodes + ')').front().read();
    }
    /// From the first move on.
    static QString movesOf(const TreeRecord& whole)
    {
        return QString::fromStdString(writeSgfTree(whole)).section(u'\n', 1).remove(u'\n');
    }
    /// The version, and what follows the header.
    static QByteArray hexOf(const std::string& nodes)
    {
        const QByteArray bytes = QByteArray::fromStdString(writeRenLib(treeIn(nodes), asItIs));
        return (bytes.mid(8, 2) + bytes.mid(20)).toHex(' ');
    }

private slots:
    void aLibraryHasRenLibsLayout()
    {
        QCOMPARE(
            hexOf(";B[hh]LB[hg:A][aa:BC]C[a\nb\nc](;W[hg]HO[1])(;W[ig])"),
            "03 00 78 08 61 08 62 0d 0a 63 00 00 68 d1 00 01 41 00 69 c0 01 43 00 01 42 43 00 00");
        // RenLib would take a pass for the root, if there were none.
        QCOMPARE(hexOf(";B[hh];W[]"), "03 04 00 00 78 00 00 40");
        QCOMPARE(hexOf(";B[hh]C[x]NT[0]"), "03 00 78 48 08 78 00 00");
        QCOMPARE(hexOf("C[x]"), "03 04 00 48 78 00");
        QCOMPARE(hexOf("AB[aa][ba]PL[W];W[hh]"), "03 04 00 00 02 00 00 00 01 00 78 40");
        QCOMPARE(hexOf(";B[hh](;B[aa];W[ba])(;W[hg])"), "03 00 78 00 68 40");
    }

    void aLibraryComesBackTheSame()
    {
        TreeRecord whole = libraryOf(3000);
        for (GameTree::Node node = 0; node < whole.tree.size(); node += 7) {
            GameTree::Notes& notes = whole.tree.editNotes(node);
            notes.labels[{node % 15, whole.tree.move(node).row + 1}] =
                std::string(1 + node % 3, 'a');
            notes.comment = std::string(1 + node % 100, 'x') + "\n\nmore";
        }
        const TreeRecord back = readRenLib(writeRenLib(whole, asItIs), asItIs);
        QVERIFY(!back.isPartlyRead());
        QCOMPARE(movesOf(back), movesOf(whole));
        QCOMPARE(back.tree.notes(GameTree::root), whole.tree.notes(GameTree::root));
    }

    void renLibsWayOfReadingFindsTheSameTree()
    {
        TreeRecord whole = libraryOf(2000);
        for (GameTree::Node node = 0; node < whole.tree.size(); node += 7)
            whole.tree.editNotes(node).labels[{node % 15, 14}] = std::string(1 + node % 3, 'a');
        for (const TreeRecord& each : {whole, treeIn(";B[hh]C[ab](;W[];B[aa])(;W[ig]LB[hh:?])"),
                                       treeIn(";B[hh](;W[hg]C[abc])(;W[ig])")})
            QVERIFY(RenLibCheck::read(writeRenLib(each, asItIs)) ==
                    RenLibCheck::expected(each.tree));
    }

    void aMergeLosesNothingAndRepeatsNothing()
    {
        TreeRecord whole = treeIn(";B[hh]LB[hg:A]C[mine];W[hg]");
        const TreeRecord other = treeIn("PB[Ann]EV[Cup];B[hh]LB[hg:B][ig:C]C[yours];W[ig];B[ii]");
        const Merged added = merge(whole, other);
        QVERIFY(added.moves == 2 && added.notes == 1);
        QCOMPARE(whole.tree.notes(1).comment, "mine\nyours\nh9: B");
        QCOMPARE(whole.tree.notes(1).labels.size(), 2U);
        QCOMPARE(infoAlong(whole.tree, 4).xName + infoAlong(whole.tree, 4).event, "AnnCup");
        QCOMPARE(infoAlong(whole.tree, 2).event, "");
        const Merged again = merge(whole, other);
        QCOMPARE(again.moves + again.notes, 0);
    }

    void aMergedGameTakesNothingFromTheGameAboveIt()
    {
        TreeRecord whole = treeIn(";B[hh];W[hg];B[ig]");
        whole.tree.editNotes(1).otherProperties = "PB[Ann]EV[Cup]";
        whole.tree.editNotes(2).otherProperties = "PB[Bob]";
        QCOMPARE(infoAlong(whole.tree, 3).xName + infoAlong(whole.tree, 3).event, "Bob");
    }

    void anotherSetupIsMergedAsAVariation()
    {
        TreeRecord whole = treeIn("AB[aa][ba]PL[W];W[hh]");
        const TreeRecord other = treeIn("AB[cc][dc]PL[B];B[hh]");
        merge(whole, other);
        const Game game = whole.tree.lineThrough(whole.tree.size() - 1, whole.rules()).game;
        QCOMPARE(textOf(game.board()), textOf(other.record.game.board()));
        QCOMPARE(merge(whole, other).moves, 0);
    }
};

NOUGHTS_TEST(LibraryRecordsTest)
#include "LibraryRecordsTest.moc"
