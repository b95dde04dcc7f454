#include "engine/games/Games.h"
#include "engine/games/rows/RowRules.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace noughts;
using namespace noughts::test;

/// The games that are not k in a row, in the terminal.
class FamilyCliTest : public QObject {
    Q_OBJECT

    static QStringList otherGames()
    {
        QStringList names;
        for (const Referee* game : allGames()) {
            if (!isRowGame(Rules::usual(*game)))
                names << QString::fromUtf8(game->traits().name);
        }
        return names;
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void eachIsPlayedStoredConvertedAndCoached()
    {
        QVERIFY(!otherGames().isEmpty());
        for (const QString& name : otherGames()) {
            m_sandbox.emplace();
            const ProgramRun played = cli(
                {"play", name, "--x", "best", "--o", "beginner", "--rounds", "1", "--seed", "1"});
            const QString game = played.out.section("Game: ", 1).section(u'\n', 0, 0);
            QVERIFY2(game.contains(u':' + name + u' '), qPrintable(played.out));
            QCOMPARE(cli({"history", "--json"}).json()["game"], game);
            const QString file = m_sandbox->path("game.sgf");
            QCOMPARE(cli({"convert", game, file}).status, 0);
            QCOMPARE(cli({"show", file, "--json"}).json()["game"], game);
            QCOMPARE(cli({"review", file, "--json"}).json()["moves"].toArray().size(),
                     game.count(u' '));
            QVERIFY(!cli({"hint", name, "--json"}).json()["reason"].toString().isEmpty());
            QVERIFY(!cli({"puzzle", name, "--seed", "1", "--json"})
                         .json()["solution"]
                         .toArray()
                         .isEmpty());
        }
    }

    void whatCannotHoldAGameRefusesItByName()
    {
        for (const QString& name : otherGames()) {
            const QString engine = "engine:" + programPath("pbrain-noughts");
            for (const ProgramRun& run :
                 {cli({"convert", "15x15:5:" + name, m_sandbox->path("game.psq")}),
                  cli({"play", "15x15:5:" + name, "--x", engine, "--o", "easy", "--rounds",
                       "1"})}) {
                QCOMPARE(run.status, 2);
                QVERIFY2(QString(run.err).replace(u'è', u'e').contains(name, Qt::CaseInsensitive),
                         qPrintable(run.err));
            }
        }
    }

    void solveGivesTheLengthOfAWin()
    {
        const QJsonObject answer = cli({"solve", "vanishing", "--json"}).json();
        QCOMPARE(answer["value"], "win");
        QCOMPARE(answer["plies"], 13);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FamilyCliTest)
#include "FamilyCliTest.moc"
