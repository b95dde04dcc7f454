#include "ui/words/Naming.h"

#include "app/storage/HistoryQueries.h"
#include "app/wording/GameWords.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/dialogs/ClubRulesPage.h"

using namespace noughts;
using namespace noughts::test;

namespace {

bool hasLetterOfASide(const QString& text)
{
    static const QRegularExpression letter(R"(\b[XO]s?\b)");
    return text.contains(letter);
}

} // namespace

class NamingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void stonesAreBlackAndWhite()
    {
        WindowDriver app(twoPeople("15x15 h8 i9"));
        QCOMPARE(app.spoken("h8"), "h8, Black");
        QVERIFY(app.activities().top().scene().spoken.startsWith("White played i9."));
        QCOMPARE(app.window().page().moveList().item(1)->data(Qt::AccessibleTextRole),
                 "Move 1: Black on h8");
        app.choose("Set Up");
        QVERIFY(app.task().startsWith(
            "A click places a black stone, and a right click a white stone."));
        app.backToPlay();
        app.paste("3x3 b2");
        QCOMPARE(app.spoken("b2"), "b2, X");
    }

    void withoutStonesTheLettersStay()
    {
        const Ending foul{Result::OWins, Ending::Reason::Foul};
        Naming::prefer({.stones = true});
        QCOMPARE(GameWords::ending(foul, boardOf("renju").rules()), "Black lost by a foul");
        Naming::prefer({});
        QCOMPARE(GameWords::ending(foul, boardOf("renju").rules()), "X lost by a foul");
    }

    void theClubRulesSpeakOfStones()
    {
        Naming::prefer({.stones = true});
        ClubRulesPage page;
        page.resize(600, 400);
        page.show();
        QVERIFY(page.toPlainText().contains("Black wins by exactly five in a row, and White"));
        QVERIFY(!hasLetterOfASide(page.toPlainText()) && !page.toPlainText().contains(u'%'));
    }

    void aLevelIsACharacterOnScreenAndPlainInARecord()
    {
        WindowDriver app({"3x3 b2 a1", "--x", "human", "--o", "medium"});
        QCOMPARE(app.names(), "You, Fox");
        QCOMPARE(app.activities().top().copy().record.oName, "Medium");
        app.choose("Analyse");
        QCOMPARE(app.names(), "You, Fox");
        QCOMPARE(app.activities().top().copy().record.oName, "Medium");
        QCOMPARE(GameWords::level(Level::Medium, {boardOf("renju").rules()}), "Medium");
        QCOMPARE(GameWords::level(Level::Easy, {}), "Easy");
    }

    void historyShowsTheCharacterAndFindsEitherName()
    {
        Round round{gameOf("3x3 a1 a2 b1 b2 c1")};
        Store().save(round);
        WindowDriver app(twoPeople());
        const QAbstractItemModel* rounds = app.openHistory().model();
        QTRY_COMPARE(rounds->index(0, 2).data().toString(), "Fox");
        for (const auto& [word, count] : {std::pair{"fox", 1}, {"medium", 1}, {"owl", 0}})
            QCOMPARE(history::list(*openStore(Store::usualPath()), {.words = word}, {}).size(),
                     count);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(NamingTest)
#include "NamingTest.moc"
