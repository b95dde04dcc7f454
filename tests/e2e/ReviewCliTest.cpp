#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace noughts::test;

class ReviewCliTest : public QObject {
    Q_OBJECT

    const QString m_lostOpening = SOURCE_DIR "/tests/data/faults/lost-in-the-opening.sgf";
    std::optional<Sandbox> m_sandbox;

private slots:
    void init() { m_sandbox.emplace(); }

    void aGameThatWasLostInTheOpeningBlamesNoMove()
    {
        const QJsonObject found = cli({"review", m_lostOpening, "--json"}).json();
        QCOMPARE(found["moves"][5]["verdict"], "good");
        QCOMPARE(found["lessons"].toArray(), QJsonArray());
        QVERIFY(found["deciding"].isNull());
        QCOMPARE(found["lost_at_start"].toObject(), (QJsonObject{{"side", "o"}, {"proved", true}}));
    }

    void aLostSetUpIsNamed()
    {
        const QString said = cli({"review", "3x3 x=a1 o=b1 b2 c3"}).out;
        QVERIFY2(said.startsWith("O was already lost in the set-up."), qPrintable(said));
    }

    void withNoTimeItSaysSoAndRecommendsNothing()
    {
        const QJsonObject found = cli({"review", m_lostOpening, "--nodes", "100", "--json"}).json();
        const QJsonArray moves = found["moves"].toArray();
        QCOMPARE(moves.size(), 25);
        for (const auto& move : moves)
            QVERIFY(move.toObject()["better"].isNull());
        QCOMPARE(found["moves"][5]["checked"], false);
        const QString said = cli({"review", "h8 h9 i8 i9", "--nodes", "100"}).out;
        QVERIFY2(said.startsWith("There was no time to check 4 move"), qPrintable(said));
    }

    void theSameGameGetsTheSameReview()
    {
        const ProgramRun alone = cli({"review", "h8 a1", "--json"});
        QCOMPARE(alone.json()["lessons"].toArray(), QJsonArray{2});
        const ProgramRun later =
            cli({"review", "-", "--json", "--threads", "2", "--seed", "7"}, "h8\nh8 a1\n");
        QCOMPARE(later.json(1), alone.json());
    }

    void aDeeperReviewIsOfferedWhereItCouldFindMore()
    {
        QVERIFY(cli({"review", "h8"}).out.contains("--deeper"));
        const ProgramRun proved = cli({"review", "3x3 a1 b1"});
        QVERIFY(!proved.out.contains("--deeper"));
        QCOMPARE(cli({"review", "3x3 a1 b1", "--deeper"}).out, proved.out);
        QCOMPARE(cli({"review", "h8", "--deeper", "--nodes", "5"}).status, 2);
    }

    void aLosingPassIsABlunder()
    {
        const QJsonObject found = cli({"review", "3x3 a1 pass", "--json"}).json();
        QCOMPARE(found["moves"][1]["verdict"], "blunder");
        QCOMPARE(found["moves"][1]["better"], "b2");
    }
};

NOUGHTS_TEST(ReviewCliTest)
#include "ReviewCliTest.moc"
