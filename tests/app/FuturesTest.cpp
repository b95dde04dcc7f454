#include "app/session/CoachWorker.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <latch>

using namespace noughts;

/// What callers of whenReady() rely on, and QFuture::then() does not give.
class FuturesTest : public QObject {
    Q_OBJECT

private slots:
    void resultsComeLaterAndInOrderEvenIfTheyAreReady()
    {
        WorkerThread worker("test");
        QList<int> taken;
        for (const int first : {1, 3}) {
            const QFuture<int> future = worker.run<int>([first](QPromise<int>& promise) {
                promise.addResult(first);
                promise.addResult(first + 1);
            });
            worker.drain();
            whenReady(future, this, [&](int result) { taken << result; });
        }
        QVERIFY(taken.isEmpty());
        QCoreApplication::sendPostedEvents();
        QCOMPARE(taken, (QList{1, 2, 3, 4}));
    }

    void nothingComesOnceCancelledOrWithoutTheContext()
    {
        WorkerThread worker("test");
        QStringList taken;
        const auto ask = [&](const QString& name, QObject* context) {
            QFuture<void> future = worker.run<void>([](QPromise<void>&) {});
            whenReady(future, context, [&taken, name] { taken << name; });
            return future;
        };
        auto context = std::make_unique<QObject>();
        ask("orphaned", context.get());
        QFuture<void> cancelled = ask("cancelled", this);
        ask("wanted", this);
        worker.drain();
        context.reset();
        cancelled.cancel();
        QCoreApplication::sendPostedEvents();
        QCOMPARE(taken, QStringList{"wanted"});
    }

    void theCoachsNextJobStopsTheLastAndDropsItsResults()
    {
        std::latch hasAnswered(1);
        CoachWorker coach(1, std::chrono::steady_clock::now);
        QList<int> taken;
        const auto take = [&](int result) { taken << result; };
        const auto endless = [&](QPromise<int>& promise, CoachWorker::Tools& tools) {
            promise.addResult(1);
            hasAnswered.count_down();
            while (!tools.stop.stop_requested())
                QThread::yieldCurrentThread();
            promise.addResult(2);
        };
        whenReady(coach.start<int>({}, endless), this, take);
        hasAnswered.wait();
        const auto quick = [](QPromise<int>& promise, CoachWorker::Tools&) {
            promise.addResult(3);
        };
        whenReady(coach.start<int>({}, quick), this, take);
        QTRY_COMPARE(taken, QList{3});
    }
};

NOUGHTS_TEST(FuturesTest)
#include "FuturesTest.moc"
