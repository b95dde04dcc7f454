#include "app/storage/Schema.h"
#include "tests/support/Library.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"

#include <QSqlRecord>

using namespace noughts;
using namespace noughts::test;

/// What comes back from a damaged store.
class SalvageTest : public QObject {
    Q_OBJECT

    static constexpr int pageSize = 4096;

    /// Some rounds, and a row in every other table.
    static void fill(Store& store, int rounds)
    {
        for (int count = 0; count < rounds; ++count)
            store.save(wonRound());
        store.saveAsLast({gameOf("3x3 b2")});
        const auto studyOf = [](int nodes) {
            return change::SaveStudy{
                {.title = "Žofie's", .whole = std::make_shared<TreeRecord>(libraryOf(nodes))}};
        };
        store.submit({studyOf(1000), studyOf(4000), change::Rename{"human", "Mia"},
                      change::NotePuzzle{"human", "3x3:3", 700, true},
                      change::EarnStars{"human", PathPlace{{}, 4}, 2},
                      change::EarnStars{"human", QDate(2027, 1, 2), 3},
                      change::EarnStars{"human", ProblemKey::of(boardOf("3x3 b2")), 1},
                      change::SetLessons{"0a", {{3, "far-away"}}},
                      change::NoteMended{"0a", 3, "human"},
                      change::SetMatch{MatchKey::ofGuest("code"),
                                       {{.requests = {protocol::GuestRequest{}}}}},
                      change::SetWindowMatch{{{"ws://127.0.0.1:1/code", "human"}}}});
        store.flush();
    }

    /// Each row as text, by table.
    static QMap<QString, QSet<QString>> rowsIn(const QString& path)
    {
        const Database store(path);
        QMap<QString, QSet<QString>> rows;
        store.run("SELECT name FROM sqlite_master WHERE type = 'table'", {},
                  [&](const QSqlQuery& row) { rows[row.value(0).toString()] = {}; });
        for (const QString& table : rows.keys()) {
            store.run("SELECT * FROM " + table, {}, [&](const QSqlQuery& row) {
                QString text;
                for (int column = 0; column < row.record().count(); ++column)
                    text += row.isNull(column) ? "null,"
                                               : row.value(column).toByteArray().toHex() + ',';
                rows[table] << text;
            });
        }
        return rows;
    }

    /// A path of its own, for a damaged copy.
    QString copyOf(const QByteArray& bytes)
    {
        QString path = m_sandbox->path(QString("copy %1/store").arg(++m_copies));
        writeFile(path, bytes);
        return path;
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aLostHeaderAndSchemaCostNoRow_data()
    {
        QTest::addColumn<bool>("isInLog");
        QTest::newRow("closed") << false;
        QTest::newRow("killed") << true;
    }

    void aLostHeaderAndSchemaCostNoRow()
    {
        QFETCH(bool, isInLog);
        std::optional<Store> store(std::in_place);
        fill(*store, 50);
        const auto whole = rowsIn(Store::usualPath());
        for (const auto [table, rows] : whole.asKeyValueRange())
            QVERIFY2(!rows.isEmpty(), qPrintable(table));
        if (!isInLog)
            store.reset();
        const QString path =
            copyOf(readFile(Store::usualPath()).replace(0, pageSize, QByteArray(pageSize, 'x')));
        if (isInLog)
            writeFile(path + "-wal", readFile(Store::usualPath() + "-wal"));
        QCOMPARE(salvage(path, Database(path + ".new")).rounds.kept, 51);
        QCOMPARE(rowsIn(path + ".new"), whole);
    }

    void aDamagedPageCostsOnlyTheRowsOnIt()
    {
        {
            Store store;
            fill(store, 200);
        }
        const auto whole = rowsIn(Store::usualPath());
        const QByteArray bytes = readFile(Store::usualPath());
        QMap<QString, int> losses;
        int damagedCopies = 0;
        for (qsizetype at = 0; at < bytes.size(); at += pageSize) {
            const QString path =
                copyOf(QByteArray(bytes).replace(at, pageSize, QByteArray(pageSize, '\0')));
            const auto salvaged = replaceIfDamaged(path);
            damagedCopies += static_cast<int>(salvaged.has_value());
            const auto kept = rowsIn(path);
            const auto lost = (whole["rounds"] - kept["rounds"]).size();
            QCOMPARE(salvaged.value_or(Salvaged{}).rounds.lost, lost);
            for (const QString& table : whole.keys())
                losses[table] += static_cast<int>((whole[table] - kept[table]).size());
        }
        // Each row is on one page, unless it is a long one, and is lost only with that page.
        QCOMPARE_GT(damagedCopies, 40);
        for (const QString& table : whole.keys()) {
            if (!table.startsWith("stud"))
                QCOMPARE(losses[table], whole[table].size());
        }
    }

    void theWarningGivesTheCounts()
    {
        {
            Store store;
            fill(store, 200);
        }
        QByteArray bytes = readFile(Store::usualPath());
        const QByteArray game = "3x3:3 a1 a2 b1 b2 c1";
        const qsizetype page = bytes.indexOf(game, bytes.size() / 4) / pageSize * pageSize;
        const qsizetype lost = bytes.mid(page, pageSize).count(game);
        writeFile(Store::usualPath(), bytes.replace(page, pageSize, QByteArray(pageSize, 'x')));
        Store store;
        store.check();
        store.flush();
        QCOMPARE(listedIn(store), 201 - lost);
        const QString counts = "Rounds recovered: %1 of 201. Studies: 2. Players: 1.";
        QVERIFY2(store.warning().contains(counts.arg(201 - lost)), qPrintable(store.warning()));
    }

    void deletedRoundsStayDeleted()
    {
        {
            Store store;
            fill(store, 200);
        }
        {
            const Database store(Store::usualPath());
            store.run("PRAGMA secure_delete = OFF");
            store.run("DELETE FROM rounds WHERE number > 10");
        }
        QCOMPARE(salvage(Store::usualPath(), Database({})).rounds.kept, 10);
    }

    void noBytesAreTooWrongToRead()
    {
        {
            Store store;
            fill(store, 30);
        }
        const QByteArray bytes = readFile(Store::usualPath());
        Rng random(1);
        for (int copy = 0; copy < 20; ++copy) {
            QByteArray damaged = bytes.chopped(randomBelow(3 * pageSize, random));
            for (int count = 0; count < 300; ++count)
                damaged[randomBelow(static_cast<int>(damaged.size()), random)] =
                    static_cast<char>(randomBelow(256, random));
            QCOMPARE_GT(salvage(copyOf(damaged), Database({})).rounds.kept, 0);
        }
    }

private:
    std::optional<Sandbox> m_sandbox;
    int m_copies = 0;
};

NOUGHTS_TEST(SalvageTest)
#include "SalvageTest.moc"
