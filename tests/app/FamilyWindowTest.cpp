#include "engine/games/Games.h"
#include "engine/records/GameText.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/dialogs/RulesDialog.h"
#include "ui/words/VariantWords.h"

using namespace noughts;
using namespace noughts::test;

/// Every game of the list, through the window.
class FamilyWindowTest : public QObject {
    Q_OBJECT

    static QString spoken(WindowDriver& app, const char* cell, int role = Qt::AccessibleTextRole)
    {
        return app.window().board().model().indexOf(cellOf(cell)).data(role).toString();
    }

    /// How far the cell's pixels are from the colour of its corner, in all.
    static int inkIn(WindowDriver& app, const char* cell)
    {
        const BoardView& view = app.window().board().view();
        const QRect rect = view.visualRect(app.window().board().model().indexOf(cellOf(cell)));
        const QImage image = view.viewport()->grab(rect.adjusted(8, 8, -8, -8)).toImage();
        int ink = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                ink += std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(0, 0)));
        }
        return ink;
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void eachGameHasItsWordsAndItsPlaceInTheDialog()
    {
        QCOMPARE(VariantWords::all().size(), std::ssize(allGames()));
        for (const Referee* game : allGames()) {
            const VariantWords words = VariantWords::of(*game);
            QVERIFY(!words.name.isEmpty() && !words.rule.isEmpty());
            for (const VariantWords::Example& example : words.examples) {
                const Record record = readGameText(example.game);
                QVERIFY2(!record.illegalMove && record.game.rules().isOf(*game), example.game);
            }
            for (const Rules& rules : boardsFor(*game))
                QVERIFY(RulesDialog({rules}).terms().rules == rules);
        }
    }

    void aRoundFromTheMenuIsPlayedUndoneScoredAndReviewed()
    {
        Rng random(1);
        for (const VariantWords& words : VariantWords::all()) {
            if (words.menuText.isEmpty())
                continue;
            m_sandbox.emplace();
            WindowDriver app(twoPeople());
            app.choose(QString(words.menuText).remove(u'&'));
            const Game game = randomGame(Rules::usual(*words.game), Rules::maxPlies, random);
            for (const Cell move : game.moves()) {
                const Board before = app.board();
                app.click(move);
                app.press(Qt::Key_Z, Qt::ControlModifier);
                QVERIFY(app.board() == before);
                app.click(move);
            }
            QVERIFY(app.board() == game.board());
            const QString result = QString::fromUtf8(resultName(game.finalResult()));
            QCOMPARE(app.stored("game result"), QStringList{app.position() + u' ' + result});
            const Score score = Score::of(game.finalResult());
            QCOMPARE(app.score(), QString("%1 %2 %3").arg(score.x).arg(score.o).arg(score.draws));
            app.choose("Review");
            QTRY_VERIFY(app.task().contains("Move "));
        }
    }

    void inMisereTheLineIsTheLosers()
    {
        WindowDriver app(twoPeople("misere"));
        app.click("a1 b2 a2 c1 a3");
        QCOMPARE(app.score(), "0 1 0");
        QCOMPARE(spoken(app, "a2", Qt::AccessibleDescriptionRole), "in the losing line");
        QVERIFY(app.label("detail").contains("X made a line, which loses"));
    }

    void theMarkThatVanishesNextIsFadedAndSpokenOf()
    {
        WindowDriver app(twoPeople("vanishing"));
        app.window().board().view().setAnimated(false);
        app.click("a1 b2 a2 a3 c1");
        const int whole = inkIn(app, "a1");
        app.click("c2");
        QVERIFY(2 * inkIn(app, "a1") < whole);
        QCOMPARE(spoken(app, "a1"), "a1, X, vanishes next");
        QVERIFY(app.activities().top().scene().spoken.contains("The X on a1 vanishes next"));
        app.click("a1");
        QVERIFY(app.label("detail").contains("a1 is not free yet"));
        app.click("b3");
        QCOMPARE(spoken(app, "a1"), "a1, empty");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FamilyWindowTest)
#include "FamilyWindowTest.moc"
