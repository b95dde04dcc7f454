#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

namespace {

Scene sceneOnShow(WindowDriver& app)
{
    return app.activities().top().scene();
}

QStringList buttonsOfTask(WindowDriver& app)
{
    QStringList texts;
    for (const Button& button : sceneOnShow(app).task.value_or(Task{}).buttons)
        texts << button.text;
    return texts;
}

/// The card, the graph's tooltips and what a screen reader hears.
QString allThatIsSaid(WindowDriver& app)
{
    const Scene scene = sceneOnShow(app);
    QStringList all{scene.task->text, scene.spoken};
    for (const Task::Graph::Note& note : scene.task->graph.value_or(Task::Graph{}).notes)
        all << note.text;
    return all.join(u' ');
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void theAnswerWaitsUntilItIsAskedFor()
    {
        WindowDriver app(twoPeople("3x3 a1 b1"));
        app.choose("Review");
        QTRY_VERIFY(app.button("Find a Better Move"));
        QCOMPARE(buttonsOfTask(app),
                 (QStringList{"Find a Better Move", "Show the Answer", "Show Me Why"}));
        QVERIFY(sceneOnShow(app).task->hasMainButton && sceneOnShow(app).showsStepButtons);
        QVERIFY(!sceneOnShow(app).pointer.move && !sceneOnShow(app).namesCells);
        QVERIFY(!allThatIsSaid(app).contains("b2") && !allThatIsSaid(app).contains("ring"));

        app.pushTask("Show the Answer");
        QCOMPARE(sceneOnShow(app).pointer.move, cellOf("b2"));
        QCOMPARE(app.task(), "Move 2: O gives X a way to win. The ring shows a safe move.");
        QCOMPARE(sceneOnShow(app).task->graph->notes.front().text, app.task());
        QVERIFY(sceneOnShow(app).spoken.endsWith("The ring is on b2."));
    }

    void aWrongTryKeepsTheAnswerAndARightOneLeadsOn()
    {
        WindowDriver app(twoPeople());
        app.click("a1 b1 b2 c3 a2 a3 c2");
        app.choose("Review");
        QTRY_VERIFY(app.button("Find a Better Move"));
        app.pushTask("Find a Better Move");
        QVERIFY(!sceneOnShow(app).task->hasMainButton);
        app.click("c1");
        QTRY_VERIFY(app.task().startsWith("Not quite"));
        QCOMPARE(buttonsOfTask(app), (QStringList{"Try Another Move", "Show the Answer"}));
        QVERIFY(sceneOnShow(app).spoken.contains("X answers with"));
        app.press(Qt::Key_Escape);
        QVERIFY(!sceneOnShow(app).pointer.move);

        app.click("b2");
        QTRY_VERIFY(app.task().startsWith("Yes!"));
        app.pushTask("Continue");
        QCOMPARE(sceneOnShow(app).pointer.move, cellOf("b2"));
        QCOMPARE(buttonsOfTask(app), (QStringList{"See a Good Move", "Show Me Why"}));
    }

    void aMissedWinIsNotDrawnOrNamedBeforehand()
    {
        WindowDriver app(twoPeople("15x15 x=h8i8j8k8 o=g8a1a2a3a4 turn=x o15 a5"));
        app.choose("Review");
        QTRY_VERIFY(app.button("Find a Better Move"));
        QVERIFY(sceneOnShow(app).pointer == Pointer());
        QVERIFY(!allThatIsSaid(app).contains("l8") && !app.button("Show Me Why"));
        app.pushTask("Find a Better Move");
        app.pushTask("Show the Answer");
        QVERIFY(app.task().contains("Move 1: Black plays o15") &&
                app.task().endsWith("l8 wins at once."));
        QVERIFY(app.button("Show Me Why"));
    }

    void evenChoicesHaveNoMainButton()
    {
        WindowDriver app(twoPeople());
        app.choose("Set Up");
        QVERIFY(!sceneOnShow(app).task->hasMainButton);
        app.backToPlay();
        app.paste("(;GM[4]SZ[15];B[hh];W[ii])");
        QVERIFY(app.button("Exactly 5") && !sceneOnShow(app).task->hasMainButton);
        QVERIFY(!sceneOnShow(app).hasMainOffer);
        app.activities().returnToPlay().begin({Rules::gomoku(), OpeningRule::Swap2},
                                              app.round().players, 0);
        app.click("h8 h9 j10");
        QVERIFY(sceneOnShow(app).offers.startsWith(Command::TakeX));
        QVERIFY(!sceneOnShow(app).hasMainOffer);
    }

    void anIgnoredThreatIsDrawnOnlyWithTheAnswer()
    {
        WindowDriver app(twoPeople("3x3 a1 b2 a2 c3"));
        app.choose("Review");
        QTRY_VERIFY(app.button("Find a Better Move"));
        QVERIFY(sceneOnShow(app).pointer == Pointer());
        app.pushTask("Show the Answer");
        QCOMPARE(sceneOnShow(app).pointer.move, cellOf("a3"));
        QVERIFY(!sceneOnShow(app).pointer.strokes.empty());
    }

    void aSmallWindowLeavesTheBoardMostOfItsWidth()
    {
        WindowDriver app(twoPeople("3x3 a1 b2 a2 c3"));
        const int line = app.window().page().fontMetrics().height();
        app.window().resize(28 * line, 35 * line);
        app.choose("Review");
        QTRY_VERIFY(app.button("Find a Better Move"));
        const BoardFrame& board = app.window().board();
        QTRY_VERIFY(std::min(board.width(), board.height()) >= 15 * line);
        const QAbstractButton* button = app.button("Find a Better Move");
        QTRY_COMPARE(button->visibleRegion().boundingRect().size(), button->size());
    }

    void aHintSaysWhatItsTermsMean()
    {
        WindowDriver app(twoPeople("15x15 x=h8i8j8k8 o=g8a1c1e1 turn=o"));
        app.choose("Hint");
        QTRY_VERIFY(app.hint().startsWith("Try l8"));
        QVERIFY(app.hint().contains("It blocks a four."));
        QVERIFY(app.hint().contains("A four is one move short of five in a row."));
    }

    void aHintMarksTheBlockThatIsForbidden()
    {
        WindowDriver app(twoPeople("15x15:5:renju x=e8f8g9g10l3 o=h7i6j5k4 turn=x"));
        app.choose("Hint");
        QTRY_VERIFY(app.hint().contains("forbidden"));
        QCOMPARE(app.window().board().model().shownFoul().value().cell, cellOf("g8"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(LessonTest)
#include "LessonTest.moc"
