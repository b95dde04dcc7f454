#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

/// What the window says of a record.
class RecordWindowTest : public QObject {
    Q_OBJECT

    static QString fault(const QString& name) { return SOURCE_DIR "/tests/data/faults/" + name; }

    static QString cardsOf(WindowDriver& app)
    {
        const Scorecard cards = app.activities().top().scene().scorecard.value_or(Scorecard{});
        return cards.seats[0].name + " against " + cards.seats[1].name + ": " + cards.ending;
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aWinWithoutAReasonIsGivenNone()
    {
        WindowDriver app({fault("playok-60.txt")});
        QCOMPARE(cardsOf(app), "a against b: White wins");
    }

    void aRecordedResultOutranksTheAssumedRule()
    {
        WindowDriver app({fault("overline-noru.sgf")});
        QCOMPARE(cardsOf(app), "A against B: Black forfeited");
        QVERIFY(app.activities().top().scene().scorecard->seats[1].isHighlighted);
        QVERIFY(app.task().contains("The result is the record's own"));
    }

    void aLibraryIsRenjuUntilTheUserSaysOtherwise()
    {
        WindowDriver app({fault("overline.lib")});
        QVERIFY(app.task().contains("renju is assumed") && app.board().outcome().foul);
        app.pushTask("Free");
        QCOMPARE(app.board().outcome().result, Result::XWins);
    }

    void theCardsFollowTheBranch()
    {
        WindowDriver app({fault("merged.sgf")});
        QCOMPARE(cardsOf(app), "Ann against Bob: Unfinished");
        app.click("h8 i7");
        QCOMPARE(cardsOf(app), "Cy against Di: Black resigned");
    }

    void theTournamentAndOpeningAreShown()
    {
        WindowDriver app;
        app.paste(R"(<database><tournament id="1" name="&lt;b>Cup"/>
<game tournament="1" round="8" swap="R-" alt="f6"><move>h8</move></game></database>)");
        QVERIFY(
            app.task().contains("Tournament: <b>Cup · Round: 8 · Swaps: R- · Offered moves: f6"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(RecordWindowTest)
#include "RecordWindowTest.moc"
