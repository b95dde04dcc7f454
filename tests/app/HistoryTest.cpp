#include "app/desktop/HistoryModel.h"
#include "app/storage/GameFiles.h"
#include "engine/records/Sgf.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/dialogs/HistoryDialog.h"

#include <QAbstractItemModelTester>
#include <QMessageBox>

using namespace noughts;
using namespace noughts::test;

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aRestartFindsEverythingAsItWas()
    {
        {
            WindowDriver app(twoPeople());
            app.click("a1 a2 b1 b2 c1");
            app.choose("New Round");
            app.click("a1 a2 b1 b2 c1");
            app.choose("Undo");
        }
        for (int restart = 0; restart < 2; ++restart) {
            WindowDriver app;
            app.choose("Redo");
            QCOMPARE(app.position(), "3x3:3 a1 a2 b1 b2 c1");
            QCOMPARE(app.score(), "2 0 0");
            QVERIFY(app.item("Another Person")->isChecked());
        }
    }

    void aComputerOnTurnMovesAfterARestart()
    {
        WindowDriver({"19x19", "--o", "best", "--time", "3600000"}).click("j10");
        WindowDriver app({"--time", "0"});
        QTRY_COMPARE(app.session().board().ply(), 2);
    }

    void aWindowInAnotherLanguageGoesOnWithoutTheStore()
    {
        writeFile(m_sandbox->path("data"), "A file where the folder should be.");
        const Launch launch = [] {
            WindowDriver app(twoPeople());
            app.click("a1 a2 b1 b2 c1");
            app.choose("New Round");
            app.click("b2");
            return app.handOver();
        }();
        WindowDriver rebuilt(launch);
        QCOMPARE(rebuilt.position(), "3x3:3 b2");
        QCOMPARE(rebuilt.score(), "1 0 0");
    }

    void theFilterIgnoresCaseInAnyAlphabetAndHasNoWildcards()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        app.session().rename(Mark::X, "Čeněk[1]");
        app.archive().flush();
        HistoryModel model(app.archive());
        for (const auto& [words, rows] :
             {std::pair{"čENĚK", 1}, {"k[1]", 1}, {"Č*k", 0}, {"Č?n", 0}}) {
            model.load({.words = words});
            QCOMPARE(model.rowCount({}), rows);
        }
    }

    void aResignedRoundIsNotListedAgainForBeingOpened()
    {
        WindowDriver app(twoPeople());
        app.session().resume(
            {.game = gameOf("3x3 b2"), .players = app.session().players(), .resigned = Mark::O});
        QVERIFY(writeSgf(GameFiles::recordOf(app.session().round())).find("RE[B+R]") !=
                std::string::npos);
        app.choose("New Round");
        app.choose("History");
        app.push("replay");
        app.archive().flush();
        HistoryModel model(app.archive());
        model.load({});
        QCOMPARE(model.rowCount({}), 1);
    }

    void aSecondWindowPlaysARoundOfItsOwn()
    {
        WindowDriver first(twoPeople("4x4 b2"));
        first.archive().flush();
        QCOMPARE(WindowDriver().position(), "4x4:4");
    }

    void playingOnFromAStoredRoundKeepsTheOriginal()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("4x4");
        app.choose("History");
        app.push("replay");
        QCOMPARE(app.label("headline"), "Move 0 of 5");
        QCOMPARE(app.score(), "1 0 0");
        app.session().seek(4);
        app.click("c3 c2");
        QCOMPARE(app.score(), "1 1 0");
    }

    void anUnfinishedRoundOpensAsItselfAndCanBeDeleted()
    {
        WindowDriver app(twoPeople("3x3 a1 a2 b1 b2"));
        app.choose("Gomoku");
        app.choose("History");
        app.push("open");
        app.click("c1");
        app.choose("History");
        const QAbstractItemModel* rounds = app.window().findChild<QTreeView*>()->model();
        QCOMPARE(rounds->rowCount(), 1);
        QCOMPARE(rounds->index(0, 4).data(), "Player 1 wins");

        app.push("delete");
        const auto* question = app.window().findChild<QMessageBox*>();
        for (QAbstractButton* button : question->buttons()) {
            if (question->buttonRole(button) == QMessageBox::DestructiveRole)
                button->click();
        }
        QCOMPARE(rounds->rowCount(), 0);
        QCOMPARE(app.score(), "0 0 0");
    }

    void theModelPagesThroughALongHistory()
    {
        Archive archive(Archive::Owner::Terminal);
        for (int round = 0; round < 230; ++round)
            archive.save({gameOf("3x3 b2")});
        archive.flush();
        HistoryModel model(archive);
        const QAbstractItemModelTester tester(&model);
        model.load({});
        while (model.canFetchMore({}))
            model.fetchMore({});
        QCOMPARE(model.rowCount({}), 230);
    }

    void aStoreThatCannotBeWrittenIsAVisibleWarning()
    {
        writeFile(m_sandbox->path("data"), "in the way");
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("New Round");
        QVERIFY(app.window().storeWarning().isVisible());
        QCOMPARE(app.score(), "1 0 0");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(HistoryTest)
#include "HistoryTest.moc"
