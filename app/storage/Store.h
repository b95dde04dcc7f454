#pragma once

#include "app/session/Futures.h"
#include "app/session/WorkerThread.h"
#include "app/storage/Locks.h"
#include "app/storage/StoreWriter.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <variant>

namespace noughts {

/// What is stored, as the rest of the program sees it. All work is done on threads of its own, so
/// no call waits unless it says so, and none throws. Answers are futures, to be taken with
/// whenReady().
class Store final : public QObject {
    Q_OBJECT

public:
    struct ScoreAndStreak {
        Score score;
        /// Given only while nothing is waiting to be committed.
        std::optional<Streak> streak{};
    };
    struct Claim {
        std::optional<Round> round{};
        /// False while another process plays it.
        bool isOurs = false;
    };
    /// It changes when another program writes to the store, or this one anything but a study.
    struct Revision {
        int own = 0;
        int others = 0;

        bool operator==(const Revision&) const = default;
    };
    template <typename T>
    struct Reading {
        T value{};
        /// Why the store could not be read, in words. Empty if it could.
        QString problem{};
    };

    static QString usualPath();

    /// After waiting `lockTimeout` for another program it warns, and goes on trying.
    explicit Store(QString path = usualPath(),
                   std::chrono::milliseconds lockTimeout = std::chrono::seconds(1));
    /// Commits what is left.
    ~Store() override;

    /// The changes are committed in order. Those that fail are kept, and tried again.
    void submit(QList<Change> changes);
    /// A round that History would not list is removed instead.
    void save(const Round& round);
    /// Keeps the round, however empty, as the one that the next window resumes.
    void saveAsLast(const Round& round);
    /// Submits a setting, and does so again to any store that takes the place of this one.
    void keep(const Change& change);
    /// Finishes once all that has been submitted is committed, or is known to be failing.
    QFuture<void> saved();

    // These answers take account of what is not committed yet.
    QFuture<ScoreAndStreak> askScore(const Pairing& pairing, const QUuid& except);
    QFuture<std::optional<StoredMatch>> askMatch(const MatchKey& key);
    QFuture<std::optional<WindowMatch>> askWindowMatch();
    QFuture<Roster> askRoster();
    QFuture<PuzzleStars> askPuzzleStars(const QString& person);
    /// The study that an editor has last written, unless an edit is still waiting.
    QFuture<std::optional<studyTable::Entry>> askStudy(const QUuid& editor);
    QFuture<Revision> askRevision();
    QFuture<Claim> claimRound(const QUuid& id);
    QFuture<Claim> claimLastRound();

    /// Marks the round as in play here, as a claim that succeeds does.
    void hold(const QUuid& round);
    void release(const QUuid& round);
    /// The same for the one network match that a window can resume.
    QFuture<bool> claimMatch();
    void releaseMatch();

    /// Runs a query, which may be slow, beside the writing. It sees what was submitted before.
    template <typename Query, typename T = std::invoke_result_t<Query, const Database&>>
    QFuture<Reading<T>> query(Query run)
    {
        return m_reading.run<Reading<T>>(
            [this, run, before = saved()](QPromise<Reading<T>>& promise) {
                Reading<T> reading;
                reading.problem =
                    readAfter(before, [&](const Database& store) { reading.value = run(store); });
                promise.addResult(std::move(reading));
            });
    }

    /// Waits for the store to open, but no longer than this.
    std::optional<Roster> awaitRoster(std::chrono::milliseconds patience);
    /// Waits for one more attempt to commit, and returns what is left.
    Unsaved awaitUnsaved();

    /// Looks for damage, and repairs it.
    void check();
    /// Waits for all work, and calls what whenReady() has waiting. It is for the terminal, never
    /// for the window.
    void flush();

    /// What the player should know about the store. Empty while all is well.
    QString warning() const { return m_failure.isEmpty() ? m_replacement : m_failure; }
    bool isFailing() const { return !m_failure.isEmpty(); }

signals:
    void warningChanged(const QString& warning);
    /// Another file is the store now, so what is in play must be saved again.
    void replaced();
    /// Answers given before may no longer hold.
    void outdated();
    /// The file has been written to, by this process or another.
    void written();

private:
    using Health = std::optional<StoreError>;
    using Replacement = std::optional<Salvaged>;
    using Report = std::variant<Health, Replacement>;

    /// Runs a quick query on the writing thread, with the store or null.
    template <typename T>
    QFuture<T> ask(std::function<T(const Database*)> query);
    /// Only for the writing thread.
    Claim claim(const Database* store, const QUuid& id);
    /// For the other threads. Returns why the store could not be read, or nothing.
    QString readAfter(QFuture<void> saving, const std::function<void(const Database&)>& read);
    StoreWriter::Reports reports();

    void showHealth(const std::optional<StoreError>& error);
    void showReplacement(const std::optional<Salvaged>& salvaged);
    void watchLog();

    QString m_path;
    QString m_failure;
    QString m_replacement;
    QUuid m_lastRound;
    Backlog m_kept;
    int m_ownRevision = 0;
    QFileSystemWatcher m_logWatcher;
    QTimer m_writtenTimer;
    /// What the writing thread has to tell, in order.
    QPromise<Report> m_reports;

    // Only the writing thread uses these.
    StoreWriter m_writer;
    Locks m_locks;

    /// Lets the last of several submissions commit them all.
    std::atomic<int> m_submissions = 0;
    WorkerThread m_writing{"store"};
    WorkerThread m_reading{"history"};
    WorkerThread m_checking{"store check"};
};

} // namespace noughts
