#include "engine/records/Sgf.h"
#include "tests/support/Library.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QTableView>

using namespace noughts;
using namespace noughts::test;

/// Studies in the store: two windows, long ones, titles and the files that they came from.
class KeptStudiesTest : public QObject {
    Q_OBJECT

    /// "title: variations", in the order of the titles.
    static QStringList studiesOf(WindowDriver& app)
    {
        QStringList all;
        for (const studyTable::Entry& entry : answerOf(app.store(), &studyTable::list))
            all << QString("%1: %2").arg(entry.title).arg(entry.variations);
        all.sort();
        return all;
    }

    static void openNewest(WindowDriver& app)
    {
        app.openHistory();
        QTest::keyClick(app.window().findChild<QTableView*>("picks"), Qt::Key_Return);
        app.settle();
    }

    static void addFirstMoves(WindowDriver& app, const QString& cells)
    {
        for (const QString& cell : cells.split(u' ')) {
            app.choose("First Move");
            app.click(cell);
        }
        app.settle();
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void bothWindowsKeepTheirWork()
    {
        WindowDriver first(twoPeople("5x5"));
        first.choose("New Study");
        addFirstMoves(first, "a1");
        WindowDriver stale(twoPeople());
        openNewest(stale);
        addFirstMoves(first, "a2 a3 b2");
        addFirstMoves(stale, "c3");
        QCOMPARE(studiesOf(first), (QStringList{"Study (2): 2", "Study: 4"}));
        QCOMPARE(stale.label("headline"), "Study (2)");

        addFirstMoves(stale, "c2");
        QVERIFY(stale.window().notice().message().contains("changed elsewhere"));
        addFirstMoves(first, "b3");
        QCOMPARE(studiesOf(first), (QStringList{"Study (2): 3", "Study: 5"}));
    }

    void takingUpWhereAnotherLeftOffMakesNoCopy()
    {
        WindowDriver app(twoPeople());
        app.choose("New Study");
        addFirstMoves(app, "a1");
        openNewest(app);
        addFirstMoves(app, "a2");
        app.choose("Analys");
        addFirstMoves(app, "b2");
        QCOMPARE(studiesOf(app), QStringList{"Study: 3"});
    }

    void anEditWritesLittleOfALongStudy()
    {
        const auto store = openStore(Store::usualPath());
        store->run("PRAGMA wal_autocheckpoint = 0");
        TreeRecord whole = libraryOf(100'000);
        StoredStudy study{.title = "Library"};
        const auto bytesToSave = [&] {
            const qint64 before = QFileInfo(Store::usualPath() + "-wal").size();
            study.whole = std::make_shared<const TreeRecord>(whole);
            store->write([&] { studyTable::save(*store, study); });
            return QFileInfo(Store::usualPath() + "-wal").size() - before;
        };
        constexpr qint64 little = 100'000;
        QCOMPARE_GT(bytesToSave(), 7 * little);
        Rng random(1);
        for (int edit = 0; edit < 10; ++edit) {
            const GameTree::Node node = edit < 2 ? GameTree::root : randomBelow(100'000, random);
            if (edit % 2 == 0)
                whole.tree.editNotes(node).comment += "é";
            else
                whole.tree.add(node, {edit, 14}, Mark::X);
            QCOMPARE_LT(bytesToSave(), little);
        }
        QVERIFY(writeSgfTree(*studyTable::find(*store, study.id).value().whole) ==
                writeSgfTree(whole));
        QCOMPARE(store->value("SELECT sum(length(text)) FROM study_parts").toLongLong(),
                 std::ssize(writeSgfTree(whole)));
        studyTable::remove(*store, study.id);
        QCOMPARE(store->value("SELECT count(*) FROM study_parts"), 0);
    }

    void aStudyIsRenamedOnTheBoardOrInTheList()
    {
        WindowDriver app(twoPeople());
        app.choose("New Study");
        app.choose("Study > Rename");
        app.answer({" <b>Corners</b> "});
        QCOMPARE(app.label("headline"), "<b>Corners</b>");
        QCOMPARE(studiesOf(app), QStringList{"<b>Corners</b>: 1"});

        WindowDriver other(twoPeople());
        other.openHistory();
        other.window().findChild<QTabWidget*>()->setCurrentIndex(1);
        other.pushTask("Rename…");
        other.answer({"Edges"});
        other.settle();
        other.pushTask("Close");
        addFirstMoves(app, "a2 b2");
        QCOMPARE(studiesOf(app), QStringList{"Edges: 2"});
        QCOMPARE(app.label("headline"), "Edges");
    }

    void aFileThatWasEditedOffersItsStudy()
    {
        const QString path = m_sandbox->path("club.sgf");
        writeFile(path, "(;SZ[3];B[bb](;W[aa])(;W[ab]))");
        {
            WindowDriver app({path});
            QVERIFY(!app.button("Open the Edited Study"));
            addFirstMoves(app, "c3");
        }
        WindowDriver app({path});
        QCOMPARE(app.activities().study()->study().tree().leafCount(), 2);
        app.pushTask("Open the Edited Study");
        app.settle();
        addFirstMoves(app, "c2");
        QCOMPARE(studiesOf(app), QStringList{"club.sgf: 4"});

        writeFile(path, QByteArray::fromStdString(
                            writeSgfTree(*app.activities().study()->study().whole())));
        emit app.window().fileDropped(path);
        app.settle();
        QVERIFY(!app.button("Open the Edited Study"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(KeptStudiesTest)
#include "KeptStudiesTest.moc"
