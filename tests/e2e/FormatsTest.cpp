#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace noughts::test;

/// Each reader, on a file of our own. They all hold one game, which no symmetry leaves unchanged.
class FormatsTest : public QObject {
    Q_OBJECT

    static QString ownFile()
    {
        return QString(SOURCE_DIR "/tests/data/formats/") + QTest::currentDataTag();
    }

private slots:
    void eachFileIsReadAndSurvivesSgf_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("result");
        QTest::addColumn<int>("games");
        QTest::addColumn<int>("variations");
        QTest::addColumn<QByteArrayList>("kept");
        const QByteArrayList players{"PB[Ada]", "PW[Bo]"};
        const QByteArrayList comment{"W[ig]C[The diagonal.]"};
        const QByteArrayList nothing;
        QTest::newRow("tree.sgf") << "15x15:5:renju" << "o" << 2 << 2 << players + comment;
        QTest::newRow("game.psq") << "15x15:5:exact:caro" << "open" << 1 << 1 << players;
        QTest::newRow("game.rec") << "20x20:5" << "open" << 1 << 1 << players;
        QTest::newRow("lines.txt") << "15x15:5" << "open" << 2 << 1 << nothing;
        QTest::newRow("tree.lib") << "15x15:5:renju" << "open" << 1 << 2 << comment;
        QTest::newRow("game.pos") << "15x15:5:renju" << "open" << 1 << 1 << nothing;
        QTest::newRow("game.sav") << "15x15:5" << "open" << 1 << 1 << nothing;
        QTest::newRow("playok.txt") << "15x15:5:exact" << "o" << 1 << 1 << players;
        QTest::newRow("games.rif") << "15x15:5:renju" << "o" << 2 << 1 << players;
        QTest::newRow("gomocalc-link.txt") << "15x15:5" << "open" << 1 << 1 << nothing;
        QTest::newRow("playok-link.txt") << "15x15:5:exact" << "open" << 1 << 1 << nothing;
    }

    void eachFileIsReadAndSurvivesSgf()
    {
        QFETCH(QString, rules);
        QFETCH(QByteArrayList, kept);
        const Sandbox sandbox;
        const ProgramRun run = cli({"show", ownFile(), "--json"});
        QVERIFY2(run.status == 0 && !run.err.contains("could not be read"), qPrintable(run.err));
        const QJsonObject shown = run.json();
        QCOMPARE(shown["game"].toString(), rules + " h8 i9 j7 c12");
        QTEST(shown["result"].toString(), "result");
        QTEST(shown["games"].toInt(), "games");
        QTEST(shown["variations"].toInt(), "variations");

        const QString copy = sandbox.path("copy.sgf");
        QCOMPARE(cli({"convert", ownFile(), copy}).status, 0);
        const QJsonObject again = cli({"show", copy, "--json"}).json();
        for (const char* field : {"game", "result", "variations"})
            QCOMPARE(again[field], shown[field]);
        for (const QByteArray& property : kept)
            QVERIFY2(readFile(copy).contains(property), property.constData());
    }
};

NOUGHTS_TEST(FormatsTest)
#include "FormatsTest.moc"
