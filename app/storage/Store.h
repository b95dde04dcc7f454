#pragma once

#include "app/session/WorkerThread.h"
#include "app/storage/Locks.h"
#include "app/storage/StoreWriter.h"

#include <QFileSystemWatcher>
#include <QPointer>
#include <QTimer>

namespace noughts {

/// What is stored, as the rest of the program sees it. All work is done on threads of its own, so
/// no call waits unless it says so, and none throws. An answer is given later, on the caller's
/// thread, unless its `context` has gone by then.
class Store final : public QObject {
    Q_OBJECT

public:
    template <typename... Values>
    using Then = std::function<void(Values...)>;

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
    /// Answers once all that has been submitted is committed, or is known to be failing.
    void afterSaving(QObject* context, Then<> then);

    // These answers take account of what is not committed yet.
    /// The streak is given only while nothing is waiting to be committed.
    void askScore(const Pairing& pairing, const QUuid& except, QObject* context,
                  Then<Score, std::optional<Streak>> then);
    void askMatch(const MatchKey& key, QObject* context, Then<std::optional<StoredMatch>> then);
    void askWindowMatch(QObject* context, Then<std::optional<WindowMatch>> then);
    void askRoster(QObject* context, Then<Roster> then);
    /// Answers with the study that an editor has last written, unless an edit is still waiting.
    void askStudy(const QUuid& editor, QObject* context,
                  Then<std::optional<studyTable::Entry>> then);
    /// Answers with the round, and with whether it is ours: false while another process plays it.
    void claimRound(const QUuid& id, QObject* context, Then<std::optional<Round>, bool> then);
    void claimLastRound(QObject* context, Then<std::optional<Round>, bool> then);

    /// Marks the round as in play here, as a claim that succeeds does.
    void hold(const QUuid& round);
    void release(const QUuid& round);
    /// The same for the one network match that a window can resume.
    void claimMatch(QObject* context, Then<bool> then);
    void releaseMatch();

    /// Runs a query, which may be slow, beside the writing. It sees what was submitted before.
    /// `then` is given the result and, where the store cannot be read, the reason in words.
    template <typename Query, typename Answer>
    void query(QObject* context, const Query& run, const Answer& then)
    {
        const auto result = std::make_shared<std::invoke_result_t<Query, const Database&>>();
        read(
            context, [result, run](const Database& store) { *result = run(store); },
            [result, then](const QString& problem) { then(std::move(*result), problem); });
    }

    /// Waits for the store to open, but no longer than this.
    std::optional<Roster> awaitRoster(std::chrono::milliseconds patience);
    /// Waits for one more attempt to commit, and returns what is left.
    Unsaved awaitUnsaved();

    /// Looks for damage, and repairs it.
    void check();
    /// Waits for all work, and gives the answers. It is for the terminal, never for the window.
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
    /// Runs a quick query on the writing thread, with the backlog and the store or null.
    template <typename Query, typename Result>
    void ask(QObject* context, const Query& run, Then<Result> then);
    void read(QObject* context, Then<const Database&> run, Then<QString> then);
    void claim(const std::function<QUuid(const Database*)>& which, QObject* context,
               Then<std::optional<Round>, bool> then);
    /// These three may be called from any thread.
    void answer(const QPointer<QObject>& context, Then<> then);
    StoreWriter::Reports reports();
    void repairIfDamaged(const StoreError& error);

    void showHealth(const std::optional<StoreError>& error);
    void showReplacement(const std::optional<Salvaged>& salvaged);
    void watchLog();

    QString m_path;
    QString m_failure;
    QString m_replacement;
    QUuid m_lastRound;
    Backlog m_kept;
    QFileSystemWatcher m_logWatcher;
    QTimer m_writtenTimer;
    Mailbox m_answers;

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
