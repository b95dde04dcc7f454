#include "engine/records/Sgf.h"
#include "tests/support/ChooseFile.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace noughts;
using namespace noughts::test;

/// Transpositions, the view, finding, merging and saving a library, in the window.
class LibraryWindowTest : public QObject {
    Q_OBJECT

    /// h8 h9 i9 g7 j8 i7, and h8 h9 j8 g7.
    static constexpr auto library = "(;SZ[15]RU[Renju];B[hh];W[hg]LB[ig:K](;B[ig];W[gi];B[jh]LB[ii:"
                                    "A]C[<b>Only i7 holds];W[ii]C[It holds])(;B[jh];W[gi]))";

    static const Study& studyOf(WindowDriver& app) { return app.activities().study()->study(); }
    static std::string sgfOf(WindowDriver& app) { return writeSgfTree(*studyOf(app).whole()); }
    static QString movesOf(WindowDriver& app) { return app.position().section(u' ', 1); }
    static const Guide& guideOf(WindowDriver& app) { return app.window().board().model().guide(); }
    static QTextBrowser& crosslinks(WindowDriver& app)
    {
        return *app.window().findChild<QTextBrowser*>("crosslinks");
    }
    static QPlainTextEdit& comment(WindowDriver& app)
    {
        return *app.window().findChild<QPlainTextEdit*>("comment");
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void anotherOrderLeadsIntoTheLineAndBackOut()
    {
        WindowDriver app(twoPeople());
        app.paste(library);
        const std::string before = sgfOf(app);
        app.click("h8 h9 j8 g7");
        QCOMPARE(guideOf(app).borrowedMoves, std::vector{cellOf("i9")});
        QCOMPARE(crosslinks(app).toPlainText(), "i9 leads to h8 h9 i9 g7 j8");
        app.click("i9");
        QCOMPARE(comment(app).toPlainText(), "<b>Only i7 holds");
        app.choose("Step Forward");
        QCOMPARE(movesOf(app), "h8 h9 j8 g7 i9 i7");
        app.choose("Step Back");
        app.choose("Step Back");
        QCOMPARE(movesOf(app), "h8 h9 j8 g7");
        QCOMPARE(sgfOf(app), before);

        app.click("i9");
        emit crosslinks(app).anchorClicked(QUrl("#0"));
        QCOMPARE(studyOf(app).tree().size(), 10);
        QCOMPARE(crosslinks(app).toPlainText(), "Also reached by h8 h9 i9 g7 j8\n<b>Only i7 holds");
        QCOMPARE(app.spoken("i7"), "i7, empty, leads into another line, A");
        app.choose("Step Forward");
        QCOMPARE(comment(app).toPlainText(), "It holds");
    }

    void aMirrorImageIsFollowedAndEditedTurnedBack()
    {
        WindowDriver app(twoPeople());
        app.paste(library);
        app.click("h8 h9");
        QCOMPARE(guideOf(app).labelAt(cellOf("g9")), "K");
        app.click("g9");
        QVERIFY(app.label("detail").contains("Kagetsu (D4) · Mirrored"));
        app.click("i7 f8");
        QCOMPARE(guideOf(app).labels.at(cellOf("g7")), "A");
        QCOMPARE(comment(app).toPlainText(), "<b>Only g7 holds");
        app.click("a1");
        QTest::keyClicks(&comment(app), "b2");
        QVERIFY(sgfOf(app).find(";W[oo]C[n2]") != std::string::npos);
        QCOMPARE(movesOf(app), "h8 h9 g9 i7 f8 a1");
        app.choose("Reset the View");
        QCOMPARE(movesOf(app), "h8 h9 i9 g7 j8 o1");
        QCOMPARE(comment(app).toPlainText(), "n2");
    }

    void theViewChangesTheBoardButNoFile()
    {
        WindowDriver app(twoPeople());
        app.paste("15x15:5 h8 h9 i9");
        app.choose("Turn the View");
        QCOMPARE(movesOf(app), "h8 i8 i7");
        app.choose("Mirror the View");
        QVERIFY(!studyOf(app).canUndo());
        chooseFile(app, "Save As", m_sandbox->path("a.txt"));
        QCOMPARE(readFile(m_sandbox->path("a.txt")), "15x15:5 h8 h9 i9\n");
        app.choose("Play From Here");
        QCOMPARE(movesOf(app), "h8 g8 g7");
        app.paste("gravity a");
        QVERIFY(!app.canChoose("Turn the View") && app.canChoose("Mirror the View"));
    }

    void commentsAndMovesAreFound()
    {
        WindowDriver app(twoPeople());
        app.paste(library);
        app.choose("Find a Comment");
        auto* words = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        words->setText("HOLDS");
        QTest::keyClick(words, Qt::Key_Return);
        QCOMPARE(movesOf(app), "h8 h9 i9 g7 j8");
        app.choose("Find the Next");
        QCOMPARE(app.board().ply(), 6);
        app.choose("Find the Next");
        QCOMPARE(app.board().ply(), 5);

        app.choose("Go to Moves");
        app.answer({"h8 h8"});
        QVERIFY(QApplication::activeModalWidget());
        app.answer({"f8h9g9i7h8a1"});
        QCOMPARE(movesOf(app), "h8 h9 g9 i7 f8");
        QVERIFY(!studyOf(app).canUndo());
        app.pushTask("Add the Rest");
        QCOMPARE(movesOf(app), "h8 h9 g9 i7 f8 a1");
    }

    void aFileIsMergedAndTheMergeUndone()
    {
        WindowDriver app(twoPeople());
        app.paste(library);
        const std::string before = sgfOf(app);
        writeFile(m_sandbox->path("more.txt"), "15x15:5 h8 i9\n3x3 b2\n15x15:5 h8 h9 a1\n");
        chooseFile(app, "Merge a File", m_sandbox->path("more.txt"));
        QTRY_COMPARE(studyOf(app).tree().size(), 11);
        QVERIFY(app.window().page().scene().notice.text.endsWith("other rules: 1."));
        app.pushTask("Undo");
        QCOMPARE(sgfOf(app), before);
    }

    void aLibraryIsSavedInTheChosenCharset()
    {
        WindowDriver app(twoPeople());
        app.paste("(;SZ[15]RU[Renju]PB[Ann];B[hh]C[Да])");
        const QString path = m_sandbox->path("a.lib");
        chooseFile(app, "Save As", path);
        auto* charsets = QApplication::activeModalWidget()->findChild<QListWidget*>();
        charsets->setCurrentItem(charsets->findItems("1251", Qt::MatchContains).first());
        app.pushTask("Save");
        QVERIFY(!QFile::exists(path)); // It asks about the name, which is lost.
        app.pushTask("Save");
        QCOMPARE(readFile(path).mid(20).toHex(), "7848c4e00000");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(LibraryWindowTest)
#include "LibraryWindowTest.moc"
