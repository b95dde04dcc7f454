#include "tests/support/Suite.h"
#include "tests/support/Typist.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QWebSocket>

using namespace noughts::test;

class NetworkConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_guest.reset();
        m_host.reset();
        m_sandbox.emplace();
    }

    void anOpenRequestIsNotSwapped()
    {
        QVERIFY(begin());
        m_guest->type("undo\ndraw");
        QVERIFY(m_host->sees("Bo asks to take back a move."));
        QVERIFY(m_guest->sees("Your last request has no answer yet."));
        m_host->type("yes");
        QVERIFY(m_host->sees("A move was taken back.") && m_guest->sees("A move was taken back."));
    }

    void aLateYesDoesNotAnswerTheNextQuestion()
    {
        QVERIFY(begin());
        m_guest->type("draw");
        QVERIFY(m_host->sees("Bo offers a draw."));
        m_host->type("c3\nyes");
        QVERIFY(m_host->sees("The offer of a draw has lapsed."));
        QVERIFY(m_host->sees("There is nothing to answer."));
        QVERIFY(m_guest->sees("The offer of a draw has lapsed."));
    }

    void noToARematchLeavesTheMatchOpen()
    {
        QVERIFY(begin());
        m_guest->type("resign");
        QVERIFY(m_guest->sees("Play again?"));
        m_guest->type("yes");
        QVERIFY(m_host->sees("Bo asks for a rematch."));
        m_host->type("no\nno");
        QVERIFY(m_guest->sees("Ada said no.") && m_host->sees("There is nothing to answer."));
        m_host->type("rematch");
        QVERIFY(m_guest->sees("Ada asks for a rematch."));
        m_guest->type("yes");
        QVERIFY(m_guest->sees("Your turn"));
        m_guest->type("quit");
        QVERIFY(m_guest->sees("The network match has ended."));
        QVERIFY(m_guest->exitsWell() && m_host->exitsWell());
    }

    void theHostCanInviteAgain_data()
    {
        QTest::addColumn<QString>("player");
        QTest::newRow("a person") << "human";
        QTest::newRow("the computer") << "easy";
    }

    void theHostCanInviteAgain()
    {
        QFETCH(QString, player);
        QVERIFY(begin(player));
        m_guest->kill();
        QVERIFY(m_host->sees("Type invite"));
        m_host->type("invite");
        const Typist newcomer(*m_sandbox, "Cy", {"--join", m_host->invitation()});
        QVERIFY(m_host->sees("Playing with Cy."));
    }

    void quittingWithoutTheHostSaysSo()
    {
        QVERIFY(begin());
        m_host->kill();
        QVERIFY(m_guest->sees("The connection is lost."));
        m_guest->type("quit");
        QVERIFY(m_guest->sees("Ada may not have heard of it.") && m_guest->exitsWell());
    }

    void aColumnsLetterIsAMoveEvenIfItIsShortForACommand()
    {
        host("17x4:4:gravity", "human");
        QVERIFY(m_guest->sees("it falls to the lowest free place"));
        m_guest->type("h\nq");
        m_host->type("h\nn");
        QVERIFY(m_host->sees("O played h2") && m_guest->sees("X played n1"));
        QVERIFY(m_host->sees("O played q1"));
    }

    void ultimateIsPlayedFromASetUp()
    {
        host("ultimate:majority x=a1 o=e5 board=h8", "human");
        m_host->type("a2\ng9");
        QVERIFY(m_host->sees("a2 is in the wrong board"));
        QVERIFY(m_guest->sees("O must play in the top left board."));
        m_guest->type("b8\nresign");
        QVERIFY(m_host->sees("Game: 9x9:3:ultimate:majority x=a1 o=e5 board=h8 g9 b8"));
    }

    void aGuestOfRelease02GetsItsViewOrIsToldOfTheVersion()
    {
        const QJsonValue view = answerToOldGuest("3x3 b2")["view"];
        QCOMPARE(view["board"]["rows"].toArray(), (QJsonArray{"...", ".x.", "..."}));
        QCOMPARE(view["refused"], QJsonObject());
        QVERIFY(view["allowed"].toArray().contains("move"));
        for (const char* game : {"gravity", "ultimate", "ultimate:majority"})
            QCOMPARE(answerToOldGuest(game)["code"], "version");
    }

private:
    QJsonObject answerToOldGuest(const QString& game)
    {
        m_host.emplace(
            *m_sandbox, "Ada",
            QStringList{game, "--x", "human", "--o", "remote", "--listen", "127.0.0.1:0"});
        QJsonObject answer;
        QWebSocket socket;
        connect(&socket, &QWebSocket::connected, this, [&] {
            socket.sendTextMessage(R"({"type":"hello","version":1,"token":"0123456789abcdef",
                "view":"en","features":["renju","caro","swap2","taraguchi10","clock","draw"]})");
        });
        connect(&socket, &QWebSocket::textMessageReceived, this, [&](const QString& text) {
            if (!text.contains(R"("ping")"))
                answer = QJsonDocument::fromJson(text.toUtf8()).object();
        });
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(QUrl(m_host->invitation()));
        eventually([&] { return !answer.isEmpty(); });
        return answer;
    }

    /// Ada hosts Bo.
    void host(const QString& game, const QString& player)
    {
        m_host.emplace(
            *m_sandbox, "Ada",
            QStringList{game, "--x", player, "--o", "remote", "--listen", "127.0.0.1:0"});
        m_guest.emplace(*m_sandbox, "Bo", QStringList{"--join", m_host->invitation()});
    }

    /// The same on 3x3, where each makes a move.
    bool begin(const QString& player = "human")
    {
        host("3x3", player);
        if (player == "human")
            m_host->type("b2");
        m_guest->type("a1");
        return m_host->sees("O played a1") && m_guest->sees("O played a1");
    }

    std::optional<Sandbox> m_sandbox;
    std::optional<Typist> m_host;
    std::optional<Typist> m_guest;
};

NOUGHTS_TEST(NetworkConsoleTest)
#include "NetworkConsoleTest.moc"
