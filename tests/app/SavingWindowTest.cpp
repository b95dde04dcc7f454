#include "tests/support/ChooseFile.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QListWidget>
#include <QPlainTextEdit>

using namespace noughts;
using namespace noughts::test;

/// Saving over files from the window, and choosing their charsets.
class SavingWindowTest : public QObject {
    Q_OBJECT

    QString fault(const QString& name)
    {
        writeFile(m_sandbox->path(name), readFile(SOURCE_DIR "/tests/data/faults/" + name));
        return m_sandbox->path(name);
    }

    static void comment(WindowDriver& app, const std::string& text)
    {
        app.activities().study()->changeStudy([&](Study& study) { study.setComment(text); });
    }

    /// Empty where none is open.
    static QString question()
    {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box ? box->text() : QString();
    }

    /// Returns the preview.
    static QString pointAtCharset(const QString& name)
    {
        const QWidget* dialog = QApplication::activeModalWidget();
        auto* list = dialog->findChild<QListWidget*>();
        list->setCurrentItem(list->findItems(name, Qt::MatchContains).at(0));
        return dialog->findChild<QPlainTextEdit*>()->toPlainText();
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aGameGoesBackAmongTheOthersEachTime()
    {
        const QString path = fault("three.sgf");
        const QList<QByteArray> games = readFile(path).split('\n');
        WindowDriver app({path, "--game", "2"});
        for (const std::string text : {"once", "twice"}) {
            comment(app, text);
            chooseFile(app, "Save As", m_sandbox->path("copy.sgf"));
            QCOMPARE(app.window().notice().message(), "Saved as copy.sgf.");
            chooseFile(app, "Save As", path);
            QCOMPARE(app.window().notice().message(), "Saved as game 2 of 3 in three.sgf.");
            const QByteArray saved = readFile(path);
            QVERIFY(saved.startsWith(games[0] + '\n') && saved.endsWith(games[2] + '\n'));
            QVERIFY(saved.contains(text.c_str()) && saved.count("PB[C]") == 1);
        }
    }

    void aFileThatChangedOnDiskKeepsItsChanges()
    {
        const QString path = fault("three.sgf");
        WindowDriver app({path, "--game", "2"});
        comment(app, "mine");
        writeFile(path, "(;PB[New];B[dd])\n" + readFile(path));
        chooseFile(app, "Save As", {});
        QCOMPARE(app.window().notice().message(), "Saved as game 3 of 4 in three.sgf.");

        const QByteArray theirs = readFile(path).replace("mine", "theirs");
        writeFile(path, theirs);
        chooseFile(app, "Save As", {});
        QVERIFY(question().contains("has changed since it was opened"));
        app.pushTask("Add");
        QVERIFY(readFile(path).startsWith(theirs) && readFile(path).contains("mine"));
    }

    void aFileThatChangesDuringTheQuestionIsLeft()
    {
        const QString path = m_sandbox->path("old.sgf");
        writeFile(path, "(;B[aa])");
        WindowDriver app(twoPeople("3x3 b2"));
        chooseFile(app, "Save As", path);
        QCOMPARE(question(), "old.sgf already exists. Replace the file?");
        writeFile(path, "(;B[aa])(;B[bb])");
        app.pushTask("Replace");
        QCOMPARE(readFile(path), "(;B[aa])(;B[bb])");

        chooseFile(app, "Save As", path);
        QVERIFY(question().contains("holds other games"));
        app.pushTask("Add");
        QVERIFY(readFile(path).startsWith("(;B[aa])(;B[bb])\n(;FF[4]"));
    }

    void whatWasNotReadIsNotSavedOver()
    {
        for (const QString name : {"damaged-variation.sgf", "latin1.sgf"}) {
            const QString path = fault(name);
            const QByteArray bytes = readFile(path);
            WindowDriver app({path});
            comment(app, "mine");
            chooseFile(app, "Save As", {});
            QVERIFY(app.window().notice().message().contains("is left as it is"));
            QCOMPARE(readFile(path), bytes);
        }
    }

    void lossesAreNamedBeforeAnythingIsWritten()
    {
        const QString path = m_sandbox->path("game.txt");
        WindowDriver app;
        app.paste("(;NC[5+3];B[hh]C[good])");
        chooseFile(app, "Save As", path);
        QCOMPARE(question(), "A .txt file cannot hold: comments, the clock. Save all the same?");
        app.pushTask("Cancel");
        QVERIFY(!QFile::exists(path));
        chooseFile(app, "Save As", path);
        app.pushTask("Save");
        QCOMPARE(readFile(path), "15x15:5 h8\n");
    }

    void aNameWithDotsIsSavedAsOfferedOrTyped()
    {
        writeFile(m_sandbox->path("Cup 2024.05.01.sgf"), "(;B[hh])");
        WindowDriver app({m_sandbox->path("Cup 2024.05.01.sgf")});
        chooseFile(app, "Save As", {});
        QCOMPARE(app.window().notice().message(), "Saved as Cup 2024.05.01.sgf.");
        app.choose("Diagram");
        app.pushTask("Save…");
        answerFileDialog(app, {});
        QCOMPARE(app.window().notice().message(), "Saved as Cup 2024.05.01.png.");
        chooseFile(app, "Save As", m_sandbox->path("Cup 2024.05.02"));
        QVERIFY(QFile::exists(m_sandbox->path("Cup 2024.05.02.sgf")));
    }

    void aCharsetIsChosenWithAPreviewAndRemembered()
    {
        const QString path = fault("cp1250.psq");
        {
            WindowDriver app({path});
            QVERIFY(app.window().notice().message().contains("UTF-8"));
            app.pushTask("Choose Charset…");
            QVERIFY(pointAtCharset("windows-1251").contains("Jiшн"));
            QVERIFY(pointAtCharset("windows-1250").contains("Jiří"));
            app.pushTask("Open");
            QCOMPARE(app.names(), "Jiří, Šárka");
            QCOMPARE(app.window().notice().message(), "");
        }
        WindowDriver app({path});
        QCOMPARE(app.names(), "Jiří, Šárka");
        app.choose("Charset");
        pointAtCharset("windows-1252");
        app.pushTask("Open");
        QCOMPARE(app.names(), "Jiøí, Šárka");
        app.paste("3x3 b2");
        QVERIFY(!app.item("Charset")->isVisible());
    }

    void aStudyWithUndecodedTextNeverReplacesTheFile()
    {
        const QString path = fault("latin1.sgf");
        const QByteArray bytes = readFile(path);
        WindowDriver app({path});
        comment(app, "mine");
        const StoredStudy damaged = app.activities().study()->snapshot();
        app.choose("Charset");
        pointAtCharset("ISO-8859-1");
        app.pushTask("Open");

        app.activities().openOwn(damaged);
        chooseFile(app, "Save As", {});
        QVERIFY(app.window().notice().message().contains("not decoded"));
        QCOMPARE(readFile(path), bytes);
        chooseFile(app, "Save As", m_sandbox->path("copy.sgf"));
        QVERIFY(question().contains("not decoded"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(SavingWindowTest)
#include "SavingWindowTest.moc"
