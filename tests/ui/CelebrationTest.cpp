#include "ui/board/Celebration.h"

#include "tests/support/Suite.h"
#include "tests/ui/ShownBoard.h"
#include "ui/MoveTiming.h"

#include <QSignalSpy>

using namespace noughts;
using namespace noughts::test;

namespace {

constexpr const char* wonGame = "3x3:3 a3 a1 b2 b1 c1";

QVariantAnimation& celebrationOf(const BoardFrame& frame)
{
    return *frame.findChild<Celebration*>()->findChild<QVariantAnimation*>();
}

} // namespace

class CelebrationTest : public QObject {
    Q_OBJECT

private slots:
    void eachMomentShowsAndLeavesNothingBehind()
    {
        ShownBoard board(wonGame);
        QVariantAnimation& animation = celebrationOf(board.frame);
        const QImage still = board.whole();
        QList<QImage> seen{still};
        for (const LocalResult moment : {LocalResult::Win, LocalResult::Loss, LocalResult::Draw,
                                         LocalResult::MatchWin, LocalResult::MatchLoss}) {
            board.frame.celebrate(moment);
            animation.setCurrentTime(animation.duration() / 2);
            QVERIFY(!seen.contains(board.whole()));
            seen << board.whole();
            animation.setCurrentTime(animation.duration());
            QCOMPARE(animation.state(), QAbstractAnimation::Stopped);
            QVERIFY(board.frame.findChild<Celebration*>()->isHidden());
            QCOMPARE(board.whole(), still);
        }
    }

    void aMatchEndsWithMoreThanARound()
    {
        ShownBoard board(wonGame);
        const QVariantAnimation& animation = celebrationOf(board.frame);
        board.frame.celebrate(LocalResult::Win);
        const int round = animation.duration();
        board.frame.celebrate(LocalResult::MatchWin);
        QVERIFY(animation.duration() > 2 * round);
    }

    void itWaitsForADiscToLand()
    {
        ShownBoard board("gravity a1 b1 a2 b2 a3 b3 a4");
        const QImage still = board.whole();
        const auto fall =
            static_cast<int>(MoveTiming::of(board.frame.model().board()).mark.count());
        board.frame.celebrate(LocalResult::Win);
        celebrationOf(board.frame).setCurrentTime(fall - 1);
        QCOMPARE(board.whole(), still);
        celebrationOf(board.frame).setCurrentTime(fall + 200);
        QVERIFY(board.whole() != still);
    }

    void aDrawHidesNoMark()
    {
        ShownBoard board("3x3 a1 b2 c3 b1 b3 a3 c1 c2 a2");
        const QImage still = board.whole();
        QVariantAnimation& animation = celebrationOf(board.frame);
        const QRect marks = board.frame.view().geometry() - (QMargins() + 32);
        board.frame.celebrate(LocalResult::Draw);
        for (int time = 0; time < animation.duration(); time += 130) {
            animation.setCurrentTime(time);
            QCOMPARE(board.whole().copy(marks), still.copy(marks));
        }
    }

    void clicksPassThroughIt()
    {
        ShownBoard board(wonGame);
        const QSignalSpy chosen(&board.frame.view(), &BoardView::cellChosen);
        board.frame.celebrate(LocalResult::Win);
        QTest::mouseClick(board.frame.windowHandle(), Qt::LeftButton);
        QCOMPARE(chosen.size(), 1);
    }

    void onlyANewPositionEndsIt()
    {
        ShownBoard board(wonGame);
        board.frame.celebrate(LocalResult::Win);
        board.frame.model().setBoard(boardOf(wonGame));
        board.frame.resize(500, 400);
        QCOMPARE(celebrationOf(board.frame).state(), QAbstractAnimation::Running);
        board.frame.model().setBoard(boardOf("3x3"));
        QCOMPARE(celebrationOf(board.frame).state(), QAbstractAnimation::Stopped);
        QVERIFY(board.frame.findChild<Celebration*>()->isHidden());
    }
};

NOUGHTS_TEST(CelebrationTest)
#include "CelebrationTest.moc"
