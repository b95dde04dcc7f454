#include "engine/records/GameText.h"
#include "tests/support/Fixtures.h"

#include <QTest>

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
        for (const char* text :
             {"3x3:3 b", "3x3:3 22", "hello", "3x", "3x3:3:renju", "3x3:3 b2 \xff"})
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
            QCOMPARE(readGameText(gameText(game.board())).game, game);
        }
    }
};

QTEST_APPLESS_MAIN(RecordsTest)
#include "RecordsTest.moc"
