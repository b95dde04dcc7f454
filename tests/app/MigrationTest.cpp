#include "app/network/Guest.h"
#include "app/network/Host.h"
#include "app/play/People.h"
#include "app/session/Settings.h"
#include "app/storage/Schema.h"
#include "app/storage/StateTable.h"
#include "engine/records/Sgf.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"

#include <QDir>

using namespace noughts;
using namespace noughts::test;

/// What release 0.2 stored, in the present tables.
class MigrationTest : public QObject {
    Q_OBJECT

    static QByteArray releaseFile(const QString& name)
    {
        return readFile(SOURCE_DIR "/tests/data/release-0.2/" + name);
    }

    static QString settingsPath() { return userFolders::settings() + "/noughts.conf"; }

    static void pack(const QString& key, const QString& value)
    {
        stateTable::save(Database(Store::usualPath()), key, value);
    }

    static QStringList namesOf(const People& people)
    {
        QStringList names;
        for (const Participant& person : people.all())
            names << person.id() + ' ' + person.name;
        return names;
    }

private slots:
    void init()
    {
        m_sandbox.emplace();
        writeFile(Store::usualPath(), releaseFile("noughts.sqlite"));
        writeFile(settingsPath(), releaseFile("noughts.conf"));
    }

    void nothingIsLeftPackedOrInTheSettings()
    {
        Store store;
        const People people(store);
        QCOMPARE(namesOf(people), (QStringList{"human Mia", "human2 Ada", "human-2c1246ba Bo"}));
        QCOMPARE(people.usualLineup().o.id(), "hard");
        QCOMPARE(people.opponentOf(people.user()).name, "Bo");
        QCOMPARE(Settings().childGroups(), (QStringList{"play", "view", "window"}));
        QCOMPARE(Database(Store::usualPath())
                     .value("SELECT group_concat(key) FROM (SELECT key FROM state ORDER BY key)"),
                 "first seat,last round,level,second seat");
    }

    void peopleWhoseSettingsWereLostComeBackFromTheirRounds()
    {
        QVERIFY(QFile::remove(settingsPath()));
        Store store;
        QCOMPARE(namesOf(People(store)),
                 (QStringList{"human Mia", "human2 Ada", "human-2c1246ba Bo"}));
    }

    void everythingIsThere_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"migrated", "read as it is", "salvaged"})
            QTest::newRow(how) << how;
    }

    void everythingIsThere()
    {
        QFETCH(QString, how);
        const QString played = coachTables::digestOf(gameOf("3x3:3 b2 a1 a3 c1 b3 b1"));
        pack("mended " + played, "4 2");
        pack("puzzle rating human 15x15:5", "731 12");
        pack("puzzle streak", "7");
        if (how == "salvaged") {
            writeFile(Store::usualPath(), readFile(Store::usualPath()).replace(0, 4, "junk"));
            QCOMPARE(replaceIfDamaged(Store::usualPath()).value().rounds.kept, 42);
        }
        const auto store = how == "migrated" ? openStore(Store::usualPath())
                                             : openStoreToRead(Store::usualPath(), {});
        QCOMPARE(Database(Store::usualPath()).value("PRAGMA user_version") == 5,
                 how == "read as it is");

        QCOMPARE(history::list(*store, {}).size(), 42);
        QCOMPARE(peopleTable::names(*store).values(), (QStringList{"Mia", "Bo", "Ada"}));
        const PuzzleRecord mia = coachTables::puzzleRecord(*store, "human", "15x15:5");
        const PuzzleRecord ada = coachTables::puzzleRecord(*store, "human2", "3x3:3");
        QCOMPARE((QList{qRound(mia.rating.value), mia.rating.results, mia.streak,
                        qRound(ada.rating.value), ada.rating.results, ada.streak}),
                 (QList{731, 12, 7, 504, 1, 0}));
        QCOMPARE(coachTables::lessons(*store, "8098512384a1e1c4dcf32244").value(),
                 (QList<StoredLesson>{{4, "missed-win"}, {1, "allowed-win"}, {3, "ignored-four"}}));
        QVERIFY(coachTables::lessons(*store, "ed166c72137313cbae469bd0").value().isEmpty());
        QVERIFY(coachTables::lessons(*store, played));
        QCOMPARE(coachTables::mended(*store, played, "human"), (QList{2, 4}));
        QVERIFY(coachTables::mended(*store, played, "human2").isEmpty());
        const StoredStudy study =
            studyTable::find(*store, studyTable::list(*store).first().id).value();
        QCOMPARE(study.title, "Openings.sgf");
        QVERIFY(QString::fromStdString(writeSgfTree(*study.whole)).contains("Přímé zahájení 直止"));
    }

    void garbledKeysStopNothing()
    {
        for (const char* key : {"puzzle rating human_3x3", "puzzle rating  ", "lessons ", "mended ",
                                "joined ", "joined x", "hosted at x", "window's match"})
            pack(key, "5 1:x");
        Store store;
        store.save(wonRound());
        QCOMPARE(listedIn(store), 43);
        QCOMPARE(store.warning(), "");
    }

    void aMatchThatWasCutOffGoesOn()
    {
        for (const QString& line :
             QString(releaseFile("match-state.tsv")).split(u'\n', Qt::SkipEmptyParts))
            pack(line.section(u'\t', 0, 0), line.section(u'\t', 1));
        pack("window's match", "ws://127.0.0.1:41373/665b983q5zk3 3x3:3 none 5+3 @human2");
        Store store;
        const WindowMatch resumed = answerOf(store, &matchTable::windowMatch).value();
        QCOMPARE(resumed.invitation + ' ' + resumed.person,
                 "ws://127.0.0.1:41373/665b983q5zk3 human2");
        QCOMPARE(resumed.terms.value().clock.increment, std::chrono::seconds(3));

        PlayerFactory players(1);
        const Host host({store, players, {}}, {"127.0.0.1"}, Contest(), Mark::X,
                        answerOf(store, [](const Database& kept) {
                            return matchTable::find(kept, MatchKey::ofHost(41373));
                        }));
        const Guest guest({store, players, {.name = "Gus"}}, host.invitation());
        QTRY_VERIFY(guest.connection() == NetworkMatch::Connection::Connected);
        QCOMPARE(host.spectatorInvitation().code, "zw7w9rsefqyp");
        QCOMPARE(textOf(guest.round().contest.game.board()), "3x3:3 b2 a1");
        QCOMPARE(host.round().id, QUuid("f5405cf5-fd90-4308-9747-8bb6f41176db"));
        QCOMPARE(guest.round().id, QUuid("9dbf8b46-8b5a-4e61-9a3f-dbcfe7bb86af"));
    }

    void onlyItsOwnerMayReadTheStore_data()
    {
        QTest::addColumn<bool>("isNew");
        QTest::newRow("new") << true;
        QTest::newRow("from release 0.2") << false;
    }

    void onlyItsOwnerMayReadTheStore()
    {
        SKIP_ON_WINDOWS("the user's folder keeps others out there");
        QFETCH(bool, isNew);
        const QString path = Store::usualPath();
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        QVERIFY(isNew ? QFile::remove(path) : QFile::copy(path, path + ".damaged-2026-01-01"));
        Store store;
        store.save(wonRound());
        store.flush();
        const QFileInfoList files = QFileInfo(path).dir().entryInfoList({"noughts.sqlite*"});
        QCOMPARE(files.size(), isNew ? 3 : 4);
        for (const QFileInfo& file : files)
            QVERIFY2(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(file.fileName()));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(MigrationTest)
#include "MigrationTest.moc"
