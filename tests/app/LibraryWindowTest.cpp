#include "app/files/SavePlan.h"
#include "app/wording/UserError.h"
#include "engine/records/Sgf.h"
#include "engine/records/TermsText.h"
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

    /// h8 h9 i9 g7 j8 i7.
    static constexpr auto onePath = "(;SZ[15]RU[Renju];B[hh];W[hg];B[ig];W[gi];B[jh]C[Here];W[ii])";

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

    void anotherOrderIsTriedWithoutChangingTheLibrary()
    {
        WindowDriver app(twoPeople());
        app.paste(onePath);
        const auto before = studyOf(app).whole();
        const auto isUntouched = [&] {
            const StoredStudy stored = app.activities().study()->snapshot();
            return !stored.isEdited && stored.whole == before;
        };
        app.choose("First Move");
        app.click("h8 h9 j8 g7");
        QVERIFY(crosslinks(app).toPlainText().contains("has not been added") && isUntouched());
        app.click("i9");
        QCOMPARE(comment(app).toPlainText(), "Here");
        QCOMPARE(studyOf(app).whole(), before);
        app.choose("Step Back");
        QCOMPARE(movesOf(app), "h8 h9 j8 g7");
        emit app.window().page().treePanel().tree().nodeChosen(studyOf(app).place() - 1);
        QCOMPARE(movesOf(app), "h8 h9 j8");
        app.choose("Step Back");
        QCOMPARE(studyOf(app).whole(), before);
        QVERIFY(isUntouched() && !studyOf(app).canUndo());
    }

    void triedMovesAreAddedByAnEditOrAMoveThatLeadsNowhere()
    {
        WindowDriver app(twoPeople());
        app.paste(onePath);
        const std::string before = sgfOf(app);
        for (const std::function<void()>& edit : std::vector<std::function<void()>>{
                 [&] { app.click("a1"); }, [&] { QTest::keyClicks(&comment(app), "ab"); },
                 [&] { emit crosslinks(app).anchorClicked(QUrl("#0")); }}) {
            app.choose("First Move");
            app.click("h8 h9 j8");
            QVERIFY(studyOf(app).isTrying());
            edit();
            QVERIFY(writeSgfTree(*app.activities().study()->snapshot().whole).find("(;B[jh]") !=
                    std::string::npos);
            app.activities().study()->changeStudy(&Study::undo);
            QCOMPARE(sgfOf(app), before);
        }
    }

    void theExactLineIsPreferredToAMirrorImage()
    {
        WindowDriver app(twoPeople());
        // h8 h9 i9 g7 j8, and the mirror image of h8 h9 j8 g7 i9 i7.
        app.paste("(;SZ[15]RU[Renju];B[hh];W[hg](;B[ig];W[gi];B[jh]C[Exact])"
                  "(;B[fh];W[ii];B[gg]C[Image];W[gi]))");
        app.click("h8 h9 j8 g7");
        QVERIFY(studyOf(app).view() != Symmetry{});
        app.click("i9");
        QCOMPARE(comment(app).toPlainText(), "Exact");
        QVERIFY(studyOf(app).view() == Symmetry{});
        app.choose("Step Forward");
        QCOMPARE(movesOf(app), "h8 h9 j8 g7 i9 i7");
    }

    void anotherLineIsDeletedOnlyAfterAQuestion()
    {
        WindowDriver app(twoPeople());
        app.paste(library);
        app.click("h8 h9 j8 g7 i9");
        app.activities().handlers().at(Command::DeleteLine)();
        QVERIFY(!studyOf(app).canUndo());
        app.pushTask("Delete");
        QVERIFY(sgfOf(app).find("It holds") == std::string::npos);
    }

    void theFocusLeavesTheCrosslinksForTheBoard()
    {
        WindowDriver app(twoPeople());
        app.paste(library);
        app.click("h8 h9 j8 g7");
        crosslinks(app).setFocus();
        app.choose("First Move");
        QVERIFY(crosslinks(app).isHidden());
        QVERIFY(app.window().board().view().hasFocus());
    }

    void aTurnedViewKeepsTheOpeningRule()
    {
        WindowDriver app(twoPeople());
        app.paste("(;GM[4]SZ[15]NO[swap2 h8 h9 j10 o];B[hh];W[hg];B[jf];W[aa])");
        app.choose("Turn the View");
        QCOMPARE(openingText(app.activities().top().copy().record.opening), "swap2 h8 i8 j6 o");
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

    void aLineThatRenLibCannotOpenIsRefused()
    {
        const auto refusalOf = [this](const std::string& end) {
            std::string sgf = "(;SZ[15]";
            for (int pair = 0; pair < 112; ++pair)
                sgf += ";B[];W[]";
            const auto whole =
                std::make_shared<const TreeRecord>(listSgf(sgf + end).front().read());
            try {
                const SavePlan plan({whole, whole->record}, m_sandbox->path("long.lib"));
                return plan.obstacle();
            } catch (const UserError& error) {
                return error.message();
            }
        };
        QCOMPARE(refusalOf(";B[hh])"), "");
        QVERIFY(refusalOf(";B[hh];W[aa])").contains("more than 225 moves. This one has 226"));
        QVERIFY(refusalOf(";B[hh]LB[aa:A])").contains("has 226"));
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

    void aLibraryIsOfferedAsALibraryInItsOwnCharset()
    {
        const QString path = m_sandbox->path("a.lib");
        writeFile(path, readFile(SOURCE_DIR "/tests/data/faults/cp1251.lib"));
        WindowDriver app({path, "--charset", "windows-1251"});
        const auto offeredCharset = [&] {
            const QString name =
                QApplication::activeModalWidget()->findChild<QListWidget*>()->currentItem()->text();
            app.pushTask("Cancel");
            return name;
        };
        app.choose("Save As");
        QCOMPARE(app.window().findChild<QFileDialog*>()->selectedFiles(), QStringList{path});
        answerFileDialog(app, {});
        QCOMPARE(offeredCharset(), "Cyrillic (windows-1251)");
        app.paste("(;SZ[15]RU[Renju];B[hh]C[Да])");
        chooseFile(app, "Save As", path);
        QCOMPARE(offeredCharset(), "Cyrillic (windows-1251)");
    }

    void renLibsFlagsInAnyOrderAreNoLoss()
    {
        WindowDriver app(twoPeople());
        app.paste("(;SZ[15]RU[Renju];B[hh]NL[1]HO[1]NT[0]C[x])");
        chooseFile(app, "Save As", m_sandbox->path("a.lib"));
        QCOMPARE(app.window().notice().message(), "Saved as a.lib.");
    }

    void aLargeFileAndItsCharsetsAreReadBesideTheWindow()
    {
        const QString path = m_sandbox->path("large.sgf");
        writeFile(path, "(;GM[4]SZ[15];B[aa])(;GM[4]SZ[15];B[hh]C[\xC4\xE0\n" +
                            QByteArray(70'000, 'x') + "])");
        const Launch launch = launchOf({path, "--game", "2", "--rules", "renju"});
        QVERIFY(!launch.source);
        WindowDriver app(launch);
        QTRY_COMPARE(app.position(), "15x15:5:renju h8");
        app.choose("Charset");
        const QWidget* dialog = QApplication::activeModalWidget();
        auto* charsets = dialog->findChild<QListWidget*>();
        const auto* preview = dialog->findChild<QPlainTextEdit*>();
        charsets->setCurrentItem(charsets->findItems("1251", Qt::MatchContains).first());
        QCOMPARE(preview->toPlainText(), "Reading…");
        QTRY_VERIFY(preview->toPlainText().startsWith("Да"));
        app.button("Open")->click();
        QVERIFY(app.window().findChild<QDialog*>("opening"));
        QTRY_VERIFY(studyOf(app).comment().starts_with("Да"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(LibraryWindowTest)
#include "LibraryWindowTest.moc"
