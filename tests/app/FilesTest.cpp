#include "tests/support/ChooseFile.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

#include <sys/stat.h>

using namespace noughts;
using namespace noughts::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void savingProposesTheNameOfTheGamesOwnFile()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        const auto proposed = [&] {
            app.choose("Save As");
            const std::unique_ptr<QFileDialog> dialog(app.window().findChild<QFileDialog*>());
            return QFileInfo(dialog->selectedFiles().first()).fileName();
        };
        chooseFile(app, "Save As", m_sandbox->path("club.sgf"));
        QCOMPARE(proposed(), "club.sgf");
        app.paste("3x3 a1");
        QVERIFY(proposed().startsWith("noughts-"));
    }

    void aSavedGameOpensWithItsNamesAndDoesNotCount()
    {
        const QString name = R"(<b>]\';--)";
        WindowDriver app(twoPeople("5x4:3:exact"));
        app.rename("first", name);
        app.click("a1 a2 b1 b2 c1");
        chooseFile(app, "Save As", m_sandbox->path("partie č&1"));
        QCOMPARE(app.window().notice().message(), "Saved as partie č&1.sgf.");
        app.rename("first", "Ada");
        app.settle();
        app.pushTask("Same Player");
        app.choose("New Game > Tic-tac-toe");

        emit app.window().menus().recent().aboutToShow();
        app.window().menus().recent().actions().at(0)->trigger();
        QCOMPARE(app.position(), "5x4:3:exact a1 a2 b1 b2 c1");
        QCOMPARE(app.window().findChild<QLineEdit*>("firstName")->text(), name);
        QCOMPARE(app.score(), "");
        app.choose("New Round");
        QCOMPARE(app.window().findChild<QLineEdit*>("firstName")->text(), "Ada");
    }

    void aRefusalLeavesTheGameAsItWas()
    {
        writeFile(m_sandbox->path("pente.sgf"), "(;GM[4]RU[Pente];B[aa])");
        WindowDriver app(twoPeople("3x3 b2"));
        chooseFile(app, "Open", m_sandbox->path("pente.sgf"));
        QVERIFY(app.window().notice().message().contains("another game: Pente"));
        QCOMPARE(app.position(), "3x3:3 b2");
    }

    void onlyGameTextIsToldHowAGameIsWritten()
    {
        WindowDriver app;
        const auto refusalOf = [&](const QString& name) {
            writeFile(m_sandbox->path(name), "GM4 SZ15");
            emit app.window().fileDropped(m_sandbox->path(name));
            return app.window().notice().message();
        };
        for (const QString name : {"a.sgf", "a.PSQ", "a.lib", "a.rif", "a.sav"})
            QVERIFY(refusalOf(name).endsWith(name + ": The record is damaged at \"GM4\"."));
        for (const QString name : {"a.txt", "plain"})
            QVERIFY(refusalOf(name).contains(name + ": \"GM4\" is not a move. A game is written"));
    }

    void aPipeIsRefusedRatherThanWaitedFor()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows keeps no pipes among its files");
#else
        QCOMPARE(mkfifo(qPrintable(m_sandbox->path("pipe.sgf")), 0600), 0);
        WindowDriver app;
        emit app.window().fileDropped(m_sandbox->path("pipe.sgf"));
        QVERIFY(app.window().notice().message().contains("not an ordinary file"));
#endif
    }

    void copyConfirmsAndAResignationIsKept()
    {
        WindowDriver app;
        app.paste("(;GM[4]SZ[15]RE[W+Resign];B[hh])");
        app.choose("Copy");
        QCOMPARE(app.window().notice().message(), "The game has been copied.");
        chooseFile(app, "Save As", m_sandbox->path("copy.sgf"));
        QVERIFY(readFile(m_sandbox->path("copy.sgf")).contains("RE[W+Resign]"));
    }

    void aDroppedFileOpensUpToAnIllegalMove()
    {
        writeFile(m_sandbox->path("GAME.PSQ"), "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,8,0\n8,8,0\n");
        WindowDriver app(twoPeople());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_sandbox->path("GAME.PSQ"))});
        const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> place(
            200, 300);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);
        QCOMPARE(app.position(), "15x15:5 h8 i8");
        QVERIFY(app.window().notice().message().contains("Move 3 is illegal: h8"));
    }

    void theSavedFileOfVersionOneOpens()
    {
        WindowDriver app({SOURCE_DIR "/tests/data/saved-v1.sgf"});
        QCOMPARE(app.position(), "7x5:4:exact a1 a2 b1 b2 c1 c2 d1");
        QCOMPARE(app.nameField("first").text(), R"(Žofie ]\)");
        QCOMPARE(app.activities().top().copy().record.date, "2026-12-25");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FilesTest)
#include "FilesTest.moc"
