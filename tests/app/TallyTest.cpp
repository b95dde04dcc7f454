#include "tests/support/Tally.h"

#include "app/desktop/HistoryModel.h"
#include "tests/support/MatchEnds.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

/// Thousands of random actions in the real window, beside a tally that shares no code with it.
class TallyTest : public QObject {
    Q_OBJECT

private slots:
    void theScoreboardAndTheStoreAgreeWithATally()
    {
        const Sandbox sandbox;
        m_sandbox = &sandbox;
        Settings().setValue("names/human", "Ada");
        Settings().setValue("names/human2", "Bo");
        restart();
        const auto closing = qScopeGuard([this] { m_app.reset(); });
        compare();
        using Step = void (TallyTest::*)();
        QList<Step> steps;
        for (const auto& [step, weight] :
             QList<std::pair<Step, int>>{{&TallyTest::clickCell, 110},
                                         {&TallyTest::letComputerMove, 25},
                                         {&TallyTest::chooseInPlay, 14},
                                         {&TallyTest::takeBack, 5},
                                         {&TallyTest::look, 8},
                                         {&TallyTest::pushAnyButton, 14},
                                         {&TallyTest::escape, 14},
                                         {&TallyTest::resetScore, 1},
                                         {&TallyTest::changePerson, 2},
                                         {&TallyTest::useHistory, 4},
                                         {&TallyTest::playOverNetwork, 1},
                                         {&TallyTest::restart, 1}})
            steps += QList<Step>(weight, step);

        for (int action = 0; action < 6000 && !QTest::currentTestFailed(); ++action) {
            (this->*pickAny(steps, m_random))();
            compare();
        }
        // The run must have come by all that it is meant to cover.
        for (const char* event :
             {"counted", "practice", "Review", "Analysis", "Endless Puzzles", "Pasted game",
              "Looking back", "From History", "Play From Here", "Undo", "continue", "delete",
              "reset", "restart", "network", "rename"})
            QVERIFY2(m_seen[event] >= 3, event);
    }

private:
    bool isInPlay() { return !m_app->canChoose("Back"); }
    bool chance(int oneIn) { return randomBelow(oneIn, m_random) == 0; }

    /// The tally is told only what a spectator could see, and which round it is.
    void observe()
    {
        if (!isInPlay()) {
            ++m_seen[m_app->label("headline")];
            return;
        }
        const bool isFirstX = m_app->nameField("first").accessibleName().endsWith(u'X');
        const QString first = m_app->nameField("first").text();
        const QString second = m_app->nameField("second").text();
        m_tally.see(m_app->round().id, isFirstX ? first : second, isFirstX ? second : first,
                    m_app->position());
    }

    void compare()
    {
        observe();
        if (isInPlay())
            QCOMPARE(m_app->score(), m_tally.scoreOf(m_app->nameField("first").text()));
        else
            QCOMPARE(m_app->score(), "");
        QCOMPARE(textOf(m_app->round().contest.game.board()), m_tally.position());
        QStringList stored = m_app->stored("id result standing o x");
        QCOMPARE(stored.filter(QRegularExpression("(?<!open) scored .*remote")).size(),
                 m_networkRounds);
        stored.removeIf(
            [](const QString& row) { return row.contains(" open ") || row.contains("remote"); });
        for (QString& row : stored)
            row = row.section(u' ', 0, 2);
        stored.sort();
        QCOMPARE(stored, m_tally.finishedRounds());
        m_seen["counted"] += static_cast<int>(!stored.filter("scored").isEmpty());
        m_seen["practice"] += static_cast<int>(!stored.filter("practice").isEmpty());
    }

    /// Does something after which a notice may offer the round back.
    void undoably(const std::function<void()>& step)
    {
        const Tally::Memory before = m_tally.remember();
        const Round round = m_app->round();
        step();
        m_app->settle();
        if (m_app->round().id != round.id ||
            !m_app->round().players.hasSamePlayersAs(round.players))
            m_undo = [this, before] { m_tally.restore(before); };
    }

    void clickCell()
    {
        const std::vector<Cell> free = m_app->board().freeCells();
        if (!m_app->board().isOver())
            m_app->click(pickAny(free, m_random));
        else if (m_app->button("Next Round") && !chance(4))
            m_app->pushTask("Next Round");
    }

    void letComputerMove()
    {
        const QString before = m_app->position();
        m_app->choose("Move Now");
        QCoreApplication::processEvents();
        while (m_app->canChoose("Move Now") && m_app->position() == before)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void chooseInPlay()
    {
        const QString item = pickAny(
            QStringList{"New Round", "New Round", "Two Players", "Two Players", "Two Players",
                        "Random", "Easy", "Sides > (First)", "Sides > (Second)",
                        "First Player > Easy", "Pause", "New Game > Tic-tac-toe",
                        "New Game > Tic-tac-toe", "New Game > 4x4", "Hint", "Move Values"},
            m_random);
        undoably([&] { m_app->choose(item); });
    }

    void takeBack()
    {
        // With the notice dismissed, Undo means a move.
        m_app->window().page().undoNotice().findChildren<QPushButton*>().last()->click();
        m_app->choose(chance(3) ? "Redo" : "Undo");
    }

    void look()
    {
        QApplication::clipboard()->setText(
            textOf(randomGame({}, randomBelow(9, m_random), m_random).board()));
        m_app->choose(
            pickAny(QStringList{"Review", "Analyse", "Puzzles", "Paste", "Step Back"}, m_random));
        if (chance(2) && !isInPlay())
            QVERIFY(eventually([this] {
                return !m_app->task().startsWith("Thinking") &&
                       !m_app->task().startsWith("Looking");
            }));
    }

    void pushAnyButton()
    {
        QStringList texts;
        for (const QPushButton* button : m_app->window().findChildren<QPushButton*>()) {
            // One with a menu or a dialog would wait for a choice.
            if (button->isVisible() && !button->menu() && !button->text().endsWith(u'…') &&
                button->text() != "Call It a Draw")
                texts << button->text();
        }
        if (texts.isEmpty())
            return;
        const QString text = pickAny(texts, m_random);
        ++m_seen[text];
        if (text == "Undo" || text == "Back to the Last Round") {
            m_app->pushTask(text);
            m_undo();
        } else {
            undoably([&] { m_app->pushTask(text); });
        }
    }

    void escape()
    {
        const bool wasLooking = !isInPlay();
        if (wasLooking)
            m_app->backToPlay();
        else if (chance(4))
            m_app->press(Qt::Key_Escape);
        QVERIFY2(isInPlay(), qPrintable(m_app->label("headline")));
        if (wasLooking)
            QCOMPARE(m_app->position(), m_tally.position());
    }

    void resetScore()
    {
        if (!m_app->canChoose("Reset"))
            return;
        ++m_seen["reset"];
        m_app->choose("Reset");
        m_undo = [this, cleared = m_tally.reset()] { m_tally.undoReset(cleared); };
    }

    void changePerson()
    {
        if (!m_app->canChoose("Two Players") || !m_app->round().players.x.isHuman())
            return;
        const QString place =
            m_app->nameField("first").accessibleName().endsWith(u'X') ? "first" : "second";
        if (chance(2)) {
            const QString name = QString("Name%1").arg(++m_seen["rename"]);
            m_tally.rename(m_app->nameField(place).text(), name);
            m_app->rename(place, name);
            if (QApplication::activeModalWidget())
                m_app->pushTask("Same Player");
            return;
        }
        undoably([this] {
            m_app->choose("As X > New Player");
            m_app->answer({pickAny(QStringList{"Ada", "Bo", "Cy"}, m_random)});
        });
    }

    void useHistory()
    {
        QAbstractItemView& list = m_app->openHistory();
        const QList<QUuid> ids = qobject_cast<HistoryModel*>(list.model())->ids();
        const int row = randomBelow(std::clamp(static_cast<int>(ids.size()), 1, 6), m_random);
        list.setCurrentIndex(list.model()->index(row, 0));
        const char* use = pickAny(
            std::array{"open", "replay", "review", "continue", "continue", "delete"}, m_random);
        const bool isNetwork = !ids.isEmpty() && !m_tally.knows(ids[row]);
        if (isNetwork || !m_app->window().findChild<QPushButton*>(use)->isEnabled()) {
            m_app->push("close");
            return;
        }
        ++m_seen[use];
        undoably([&] { m_app->push(use); });
        if (m_app->button("Delete")) {
            m_app->pushTask("Delete");
            m_tally.remove(ids[row]);
            m_app->push("close");
            m_app->backToPlay(); // The round beneath may have been the one deleted.
        }
    }

    void playOverNetwork()
    {
        if (!m_app->canChoose("Host a Game"))
            return;
        m_app->choose("Host a Game");
        m_app->answer({"127.0.0.1"});
        m_app->pushTask("Copy Address");
        End guest(*m_sandbox, "guest");
        guest.join({Level::Random}, brisk, Invitation::parse(QApplication::clipboard()->text()));
        while (eventually([this] {
                   return m_app->label("headline") == "Your turn" || m_app->button("Rematch");
               }) &&
               !m_app->button("Rematch"))
            m_app->click(pickAny(m_app->board().freeCells(), m_random));
        const Mark winner = Tally::winnerOf(m_app->position());
        const QString score = QString::asprintf("%d %d %d", winner == Mark::X, winner == Mark::O,
                                                winner == Mark::None);
        guest.match->leave();
        QVERIFY(eventually([this] { return m_app->button("Back to Game"); }));
        QCOMPARE(m_app->score(), score);
        ++m_networkRounds;
        ++m_seen["network"];
        m_app->pushTask("Back to Game");
    }

    void restart()
    {
        ++m_seen["restart"];
        m_app.reset();
        m_app.emplace(QStringList(), [this](Desktop& desktop) { holdComputers(desktop); });
        m_app->window().resize(600, 560);
        connect(&m_app->activities().play().series().table(), &Table::acted, this,
                [this] { m_tally.seeMove(); });
    }

    /// A computer moves only when it is hurried, so that the run depends on the seed alone.
    void holdComputers(Desktop& desktop)
    {
        const auto hold = [&desktop] { desktop.tempo().pace = 1h; };
        connect(&desktop.activities().play(), &Activity::changed, this, hold);
        hold();
    }

    const Sandbox* m_sandbox = nullptr;
    std::optional<WindowDriver> m_app;
    Tally m_tally;
    Rng m_random{1};
    std::function<void()> m_undo;
    int m_networkRounds = 0;
    QMap<QString, int> m_seen;
};

NOUGHTS_TEST(TallyTest)
#include "TallyTest.moc"
