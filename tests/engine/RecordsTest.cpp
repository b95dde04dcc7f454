#include "engine/records/Records.h"

#include "engine/records/GameText.h"
#include "engine/records/Psq.h"
#include "engine/records/Sgf.h"
#include "tests/support/FirstRecord.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;
using Kind = RecordError::Kind;

namespace {

std::optional<Kind> faultOf(Record (*read)(std::string_view), std::string_view text)
{
    try {
        read(text);
        return std::nullopt;
    } catch (const RecordError& error) {
        return error.kind();
    }
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTextAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("clean");
        QTest::newRow("upper case") << "3X3:3 B2 A1" << "3x3:3 b2 a1";
        QTest::newRow("times sign") << "15×15:5:EXACT h8" << "15x15:5:exact h8";
        QTest::newRow("commas") << "3x3:3, b2,a1 ,c3," << "3x3:3 b2 a1 c3";
        QTest::newRow("spaces") << "\uFEFF 4 x 4 : 3\u00A0\tb2\r\n" << "4x4:3 b2";
        QTest::newRow("run together") << "h8i9j10" << "15x15:5 h8 i9 j10";
        QTest::newRow("shorter side") << "7x4" << "7x4:4";
        QTest::newRow("at most five") << "19x19 a19" << "19x19:5 a19";
        QTest::newRow("exact alone") << "15x15:exact" << "15x15:5:exact";
        QTest::newRow("numbered") << "1. h8 i9 2. j10" << "15x15:5 h8 i9 j10";
        QTest::newRow("column x") << "26x26:5x3 z26 e5" << "26x26:5 x3 z26 e5";
    }

    void readsTextAsPeopleTypeIt()
    {
        QFETCH(QString, typed);
        QFETCH(QString, clean);
        QCOMPARE(textOf(boardOf(typed)), clean);
    }

    void namesWhatIsWrongWithText()
    {
        QCOMPARE(faultOf(readGameText, " \n"), Kind::Empty);
        QCOMPARE(faultOf(readGameText, "2x3"), Kind::BadSide);
        QCOMPARE(faultOf(readGameText, "99999999999999999999x3"), Kind::BadSide);
        QCOMPARE(faultOf(readGameText, "3x3:4"), Kind::BadWinLength);
        QCOMPARE(faultOf(readGameText, "3x3:3:renju"), Kind::BadRules);
        for (const char* text : {"3x3:3 b", "3x3:3 22", "hello", "3x", "3x3:3 b2 \xff"})
            QCOMPARE(faultOf(readGameText, text), Kind::NotAMove);
    }

    void stopsAtAnIllegalMove()
    {
        const Record taken = readGameText("3x3:3 b2 B2 a1");
        QCOMPARE(taken.game, gameOf("3x3:3 b2"));
        QCOMPARE(taken.illegalMove, (IllegalMove{2, "b2", Refusal::Taken}));
        QCOMPARE(readGameText("3x3 a0b1").illegalMove, (IllegalMove{1, "a0", Refusal::OffBoard}));
        QCOMPARE(readGameText("3x3 a1 a2 b1 b2 c1 c2").illegalMove,
                 (IllegalMove{6, "c2", Refusal::GameOver}));
    }

    void textRoundTrips()
    {
        Rng random(1);
        for (int sample = 0; sample < 500; ++sample) {
            const Game game = randomGame(randomRules(26, random), randomBelow(200, random), random);
            QCOMPARE(readRecord(gameText(game.board())).game, game);
        }
    }

    void sgfRoundTrips()
    {
        Rng random(2);
        const std::vector<std::string> pieces{"]",   "\\", "[",  "(;",  ")",
                                              "<b>", "'",  "花", "a b", ":"};
        for (int sample = 0; sample < 500; ++sample) {
            Record record{.game =
                              randomGame(randomRules(26, random), randomBelow(200, random), random),
                          .date = "2026-12-25"};
            for (int piece = randomBelow(6, random); piece > 0; --piece)
                (piece % 2 == 0 ? record.xName : record.oName) += pickAny(pieces, random);
            QCOMPARE(readRecord(writeSgf(record)), record);
        }
    }

    void psqRoundTrips()
    {
        Rng random(3);
        for (int sample = 0; sample < 500; ++sample) {
            const Rules rules(5 + randomBelow(22, random), 3 + randomBelow(24, random), 5);
            const Record record{randomGame(rules, randomBelow(200, random), random)};
            QCOMPARE(readRecord(writePsq(record)), record);
        }
    }

    void sgfIsWrittenAsTheStandardHasIt()
    {
        QCOMPARE(writeSgf({gameOf("4x3:3 a1 a3 b1 b3 c1"), "A]", "B", "2026-12-25"}),
                 "(;FF[4]GM[4]CA[UTF-8]SZ[4:3]NR[4x3:3]PB[A\\]]PW[B]DT[2026-12-25]RE[B+]\n"
                 ";B[ac];W[aa];B[bc];W[ba];B[cc])\n");
    }

    void readsWhatRealFilesDo_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("notes");
        const auto row = [](const char* name, const char* file, const char* game,
                            const char* notes = "") {
            QTest::newRow(name) << QByteArray(file) << game << notes;
        };
        row("no size", "(;GM[5];;B[hh])", "15x15:5 h8");
        row("tt is a cell", "(;SZ[20];B[tt])", "20x20:5 t1");
        row("tt is a pass", "(;SZ[19];B[aa];W[tt])", "19x19:5 a19 pass");
        row("preamble", "From (me): a game\n( ;B[aa]C[a \\] (;W[bb\\]) ])", "15x15:5 a15");
        row("variations", "(;B[aa](;W[bb];B[cc])(;W[dd]))", "15x15:5 a15 b14 c13", "more");
        row("two games", "(;B[aa])(;B[bb])", "15x15:5 a15", "more");
        row("set-up in turn", "(;AW[cc]AB[aa][bb];AW[dd])", "15x15:5 a15 c13 b14 d12");
        row("old names", "(;SiZe[9];Black[aa])", "9x9:5 a9");
        row("out of turn", "(;B[aa];B[bb];W[cc])", "15x15:5 a15", "illegal");
        row("cut short", "(;B[aa];W[b", "15x15:5 a15", "cut");
        row("psq trailer", "Piskvorky 20x20, 7:7, 0\n1,1\n2, 20,5\n9.zip\nb\n-1\n1,2024",
            "20x20:5 a20 b1");
        row("psq off the board", "Piskvorky 9x9, 7:7, 0\n1,1,0\n10,1,0\n", "9x9:5 a9", "illegal");
        row("two lines of text", "3x3 b2\n4x4 a1\n", "3x3:3 b2", "more");
    }

    void readsWhatRealFilesDo()
    {
        QFETCH(QByteArray, file);
        const GameList games = listGames(file.toStdString());
        const TreeRecord first = games.front().read();
        const Record& record = first.record;
        const bool hasMore = record.hasMore || games.size() > 1 || first.lineCount() > 1;
        QTEST(textOf(record.game.board()), "game");
        QTEST(QString(record.illegalMove ? "illegal" : "") + (hasMore ? "more" : "") +
                  (record.isCutShort ? "cut" : ""),
              "notes");
    }

    void readsGravityByTheDigitsOfItsColumns()
    {
        for (const char* text : {"gravity 4437", "gravity 4 4 3 7", "gravity 4, 4, 3, 7"})
            QCOMPARE(textOf(boardOf(text)), "7x6:4:gravity d1 d2 c1 g1");
        for (const char* text : {"gravity d 1", "gravity 1 d", "gravity 48", "gravity 0",
                                 "12x6:4:gravity 12", "3x3 12"})
            QCOMPARE(faultOf(readRecord, text), Kind::NotAMove);
    }

    void refusesFilesByName()
    {
        QCOMPARE(faultOf(readRecord, "(;GM[4]RU[Keryo-Pente];AE[aa])"), Kind::OtherGame);
        QCOMPARE(faultOf(readRecord, "(;GM[3])"), Kind::OtherGame);
        for (const char* text : {"(;AB[aa][zz])", "(;AB[aa:ea]AW[ab:eb])"})
            QCOMPARE(faultOf(readRecord, text), Kind::SetupStones);
        for (const char* text : {"(;SZ[27])", "(;SZ[big])", "Piskvorky 50x50, 1:1, 0"})
            QCOMPARE(faultOf(readRecord, text), Kind::BadSide);
        for (const char* text :
             {"(;B aa)", "(;SZ[9]NR[3x3:3])", "Piskvorky 9x9, 1:1, 0\n1,?,0\n2,2,0"})
            QCOMPARE(faultOf(readRecord, text), Kind::Malformed);
    }
};

NOUGHTS_TEST(RecordsTest)
#include "RecordsTest.moc"
