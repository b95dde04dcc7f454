#include "engine/records/GameInfo.h"
#include "engine/records/RecordError.h"
#include "engine/records/Records.h"
#include "engine/records/RenLib.h"
#include "engine/records/Sgf.h"
#include "engine/records/SgfSyntax.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QFile>

using namespace noughts;
using namespace noughts::test;

/// A reader keeps all that a record says, or tells that it has not.
class WholeRecordsTest : public QObject {
    Q_OBJECT

    static TreeRecord read(std::string_view text) { return listGames(text).front().read(); }
    static TreeRecord reread(const TreeRecord& whole) { return read(writeSgfTree(whole)); }

    static TreeRecord fault(const QString& name)
    {
        QFile file(SOURCE_DIR "/tests/data/faults/" + name);
        return read(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
    }

    /// After the header that every file has, and on one line.
    static QString written(const TreeRecord& whole)
    {
        return QString::fromStdString(writeSgfTree(whole)).remove(u'\n').section("SZ[15]", 1);
    }

    static constexpr auto sixOfX =
        ";B[eh];W[aa];B[fh];W[ca];B[gh];W[ea];B[ih];W[ga];B[jh];W[ia];B[hh]";

private slots:
    void aReasonIsOnlyOneThatIsSpelledOut()
    {
        for (const char* text :
             {"B+", "B+1", "b+0.5", "B+Five", "B+Renju", "Black wins", "1-0", "黑胜"})
            QVERIFY2(readResult(text) == Ending::unstated(Result::XWins), text);
        for (const char* text : {"0", "Draw", "1/2-1/2"})
            QVERIFY2(readResult(text) == Ending::unstated(Result::Draw), text);
        for (const char* text : {"", "?", "Void", "Both lost"})
            QVERIFY2(!readResult(text).isOver(), text);
        QCOMPARE(readResult("W + Resign"), Ending::resignationBy(Mark::X));
        QCOMPARE(readResult("White wins on time"), Ending::timeoutOf(Mark::X));
        QCOMPARE(readResult("B+F"), Ending::forfeitBy(Mark::O));
    }

    void aResultOutlivesAnIllegalMoveACutAndOtherRules()
    {
        for (const std::string& text :
             {std::string("(;RE[W+];B[aa];W[aa])"), std::string("(;RE[W+];B[aa];W[b"),
              std::string("(;RE[W+]") + sixOfX + ";W[oo])",
              std::string("(;RU[0]RE[W+]") + sixOfX + ')',
              std::string("[Result \"0-1\"]\n1. h8 i9 *")}) {
            QVERIFY2(read(text).record.ending() == Ending::unstated(Result::OWins), text.c_str());
            QCOMPARE(reread(read(text)).record.ending(), Ending::unstated(Result::OWins));
        }
    }

    void aDrawThatRelease02SavedWasAgreed()
    {
        QCOMPARE(read("(;NR[15x15:5]RE[0];B[hh])").record.ending(), Ending::agreedDraw());
        QCOMPARE(reread(read("(;RU[Renju]RE[0];B[hh])")).record.ending(),
                 Ending::unstated(Result::Draw));
    }

    void onlyARecordedResultHoldsUnderNewRules()
    {
        for (const std::string rule : {"", "RU[0]"}) {
            for (const auto& [result, expected] :
                 {std::pair{"", Result::Open}, {"RE[B+]", Result::XWins}}) {
                TreeRecord whole = reread(read("(;" + rule + result + sixOfX + ')'));
                whole.stated = TreeRecord::Stated::Size;
                whole.assume({15, 15, 5, Overline::DoesNotWin});
                QCOMPARE(whole.record.ending().result, expected);
            }
        }
    }

    void eachBranchKeepsItsPlayersAndResult()
    {
        TreeRecord whole = reread(fault("merged.sgf"));
        QCOMPARE(written(whole), ";B[hh](;W[ih]PB[Ann]PW[Bob];B[ii])"
                                 "(;W[ii]PB[Cy]PW[Di]DT[2020-01-01]RE[W+R];B[jj]))");
        QVERIFY(whole.record.xName == "Ann" && whole.record.date.empty());
        whole.tree.promote(whole.tree.childWith(1, cellOf("i7")));
        whole.referee();
        for (const Record& record : {whole.record, reread(whole).record}) {
            QCOMPARE(record.oName + record.date, "Di2020-01-01");
            QCOMPARE(record.ending(), Ending::resignationBy(Mark::X));
        }
    }

    void aResultStaysWithItsLine()
    {
        TreeRecord whole = read("(;RE[B+1];B[hh](;W[aa])(;W[bb]))");
        whole.tree.promote(3);
        whole.referee();
        QCOMPARE(written(whole), ";B[hh](;W[bb])(;W[aa]RE[B+1]))");
    }

    void sgfKeepsEverything_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const auto row = [](const char* name, const char* from, const char* to = nullptr) {
            QTest::newRow(name) << from << (to ? to : from);
        };
        row("unknown", "XY[1][2];B[hh]5A[a\\]]BL[3])");
        row("words of a result", "RE[Void];B[hh])");
        row("off the board", ";B[hh];W[zz]C[why])");
        row("odd labels", ";B[hh]LB[aa:A];LB[zz:B][bb])");
        row("covered label", ";B[hh]LB[aa:A];LB[aa:B])");
        row("unreadable clock", "NC[soon];B[hh])");
        row("repeated", ";B[hh]TR[aa]N[a]TR[bb])", ";B[hh]TR[aa][bb]N[a])");
        row("time before clock", "TM[60]NC[5+0];B[hh])", "NC[5+0]TM[60];B[hh])");
        row("named variation", ";B[hh](;W[aa])(;N[x];W[bb]N[y]))",
            ";B[hh](;W[aa])(;W[bb]N[y];N[x]))");
        row("last branch", "PB[a];B[hh](;W[aa]PB[b]))");
        row("empty main line", ";B[hh](;)(;W[aa]))", ";B[hh]NE[](;)(;W[aa]))");
    }

    void sgfKeepsEverything()
    {
        QFETCH(QString, from);
        const TreeRecord whole = read("(;" + from.toStdString());
        QVERIFY(!whole.isPartlyRead());
        QTEST(written(whole), "to");
        QTEST(written(reread(whole)), "to");
    }

    void noNodeHasAPropertyTwice()
    {
        QCOMPARE(written(fault("dupe.sgf")), ";B[hh]C[second diagram]N[a]TR[aa];N[b]TR[bb];W[ih])");
    }

    void damageInAVariationCostsOnlyItself()
    {
        const TreeRecord whole = fault("damaged-variation.sgf");
        QCOMPARE(whole.record.unread, "x");
        QCOMPARE(written(whole), ";B[hh](;W[ih])(;W[ii];B[aa])(;W[gg]C[keep me]))");
    }

    void whatIsNotReadIsTold()
    {
        for (const char* text :
             {"(;B[hh]));W[aa])", "(;PB[a]PB[b])", "Piskvorky 9x9, 0:0, 0\n1,1,0\n2;2,0\n-1\n",
              "Piskvorky 9x9, 0:0, 0\n1,1,0\n2,x,0\n", "a\nb\n1,1,0\nmore", "9 9 1 0 0 1 1",
              "[Black \"a\"]\n1. h8 1-0 1. a1", "3x3 b2 b2 hello"})
            QVERIFY2(read(text).isPartlyRead(), text);
        for (const char* text : {"(;B[hh])\r\n\x1A", "(;B[hh];W[hh])", "a\nb\n1,1,0\n-1\n\x1A"})
            QVERIFY2(!read(text).isPartlyRead(), text);
        const Decoder same = [](std::string_view text) { return std::string(text); };
        QVERIFY(readRenLib("x@h@", same).isPartlyRead() && readRenLib("xHab", same).isPartlyRead());
        QVERIFY(!isRenLib("x=h8 o=a1\n"));
    }

    void tooManyNodesOrTagsAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(RecordError,
                                 checkSgfSize(Scanner(QByteArray(10'000'001, ';').toStdString())));
        std::string tags;
        for (std::string name = "A"; name.size() < 200; name += 'a')
            tags += '[' + name + " \"\"]\n";
        QVERIFY_THROWS_EXCEPTION(RecordError, listGames(tags));
    }
};

NOUGHTS_TEST(WholeRecordsTest)
#include "WholeRecordsTest.moc"
