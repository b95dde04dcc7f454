#include "tests/support/MatchEnds.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// The longest game that the rules allow, on the board with the longest names of cells.
class LongGameTest : public QObject {
    Q_OBJECT

    static constexpr Ending drawnByLength{Result::Draw, Ending::Reason::Length};

    /// Two plies before its end.
    Game nearlyOver() const
    {
        Game game = m_game;
        game.seek(Rules::maxPlies - 2);
        game.truncate();
        return game;
    }

private slots:
    void initTestCase()
    {
        Rng random(1);
        m_game = randomGame(boardOf("26x26:9:vanishing").rules(), INT_MAX, random);
        QCOMPARE(m_game.length(), Rules::maxPlies);
    }

    void init() { m_sandbox.emplace(); }

    void itIsStoredAndScoredAsADraw()
    {
        const Round round{m_game};
        Store().saveAsLast(round);
        Store store;
        QCOMPARE(lastRoundIn(store), round);
        QCOMPARE(round.ending(), drawnByLength);
        QCOMPARE(scoreIn(store, round.pairing()), (Score{0, 0, 1}));
    }

    void itIsPlayedToItsEndOverTheNetwork()
    {
        Pair pair(*m_sandbox, {}, brisk, nearlyOver());
        for (const Cell cell : m_game.moves().last(2))
            QVERIFY(pair.play(QString::fromStdString(cellName(cell))));
        QCOMPARE(pair.guest->match->round().ending(), drawnByLength);
        QCOMPARE(pair.guest->stored("ending"), QStringList{"length"});
    }

    void itsStateFitsInAMessageWithAView()
    {
        End host(*m_sandbox, "host");
        host.host({}, brisk, {"127.0.0.1"}, nearlyOver());
        RawClient page(host.match->invitation().url());
        const QByteArray state = page.ask(R"({"type":"hello","version":1,"token":"0123456789abcdef",
                                              "features":["vanishing"],"view":"de"})")
                                     .toUtf8();
        QVERIFY(state.contains(R"("view":{)"));
        QCOMPARE_GT(state.size(), protocol::largestFromGuest);
        QVERIFY(protocol::decode(state));
    }

private:
    Game m_game = Game();
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(LongGameTest)
#include "LongGameTest.moc"
