#include "app/storage/Store.h"

#include "app/session/UserFolders.h"
#include "app/storage/IdText.h"
#include "app/storage/RoundTable.h"
#include "app/storage/Schema.h"
#include "app/storage/StoreWords.h"

#include <QDir>

#include <future>

namespace noughts {
namespace {

constexpr auto lastRoundKey = "last round";
constexpr auto matchLock = "match";
constexpr std::chrono::seconds readerLockTimeout{1};

} // namespace

QString Store::usualPath()
{
    return userFolders::data() + "/noughts.sqlite";
}

Store::Store(QString path, std::chrono::milliseconds lockTimeout)
    : m_path(std::move(path)),
      m_writer(m_path, lockTimeout, reports()),
      m_locks(QFileInfo(m_path).path())
{
    // A commit is seen only a moment after the log is written, and one signal serves for many.
    m_writtenTimer.setSingleShot(true);
    m_writtenTimer.setInterval(std::chrono::milliseconds(200));
    m_writtenTimer.callOnTimeout(this, [this] {
        watchLog();
        emit written();
    });
    connect(&m_logWatcher, &QFileSystemWatcher::fileChanged, this, [this] {
        if (!m_writtenTimer.isActive())
            m_writtenTimer.start();
    });
    connect(this, &Store::outdated, this, &Store::watchLog);
    afterSaving(this, [this] { watchLog(); });
}

Store::~Store()
{
    m_checking.drain();
    m_reading.drain();
    m_writing.await([this] {
        m_writer.close();
        m_locks.releaseAll();
    });
}

void Store::submit(QList<Change> changes)
{
    ++m_submissions;
    m_writing.post([this, all = std::move(changes)] {
        for (const Change& change : all)
            m_writer.backlog().add(change);
        if (--m_submissions == 0)
            m_writer.commit();
    });
}

void Store::save(const Round& round)
{
    submit({change::SaveRound{round}, change::DropIfUnlisted{round.id}});
}

void Store::saveAsLast(const Round& round)
{
    QList<Change> changes{change::SaveRound{round},
                          change::SetValue{lastRoundKey, idText(round.id)}};
    if (const QUuid before = std::exchange(m_lastRound, round.id); before != round.id)
        changes.prepend(change::DropIfUnlisted{before});
    submit(changes);
}

void Store::keep(const Change& change)
{
    m_kept.add(change);
    submit({change});
}

void Store::afterSaving(QObject* context, Then<> then)
{
    m_writing.post([this, guard = QPointer(context), reply = std::move(then)] {
        m_writer.commit();
        answer(guard, reply);
    });
}

void Store::askScore(const Pairing& pairing, const QUuid& except, QObject* context,
                     Then<Score, std::optional<Streak>> then)
{
    m_writing.post([=, this, guard = QPointer(context), reply = std::move(then)] {
        m_writer.read([&](const Database* store) {
            const Backlog& backlog = m_writer.backlog();
            const auto streak = store && backlog.isEmpty()
                                    ? std::optional(roundTable::streak(*store, pairing, except))
                                    : std::nullopt;
            answer(guard, std::bind_front(reply, backlog.score(store, pairing, except), streak));
        });
    });
}

template <typename Query, typename Result>
void Store::ask(QObject* context, const Query& run, Then<Result> then)
{
    m_writing.post([this, run, guard = QPointer(context), reply = std::move(then)] {
        m_writer.read([&](const Database* store) {
            answer(guard, std::bind_front(reply, run(m_writer.backlog(), store)));
        });
    });
}

void Store::askMatch(const MatchKey& key, QObject* context, Then<std::optional<StoredMatch>> then)
{
    ask(
        context,
        [key](const Backlog& backlog, const Database* store) { return backlog.match(store, key); },
        std::move(then));
}

void Store::askWindowMatch(QObject* context, Then<std::optional<WindowMatch>> then)
{
    ask(context, std::mem_fn(&Backlog::windowMatch), std::move(then));
}

void Store::askRoster(QObject* context, Then<Roster> then)
{
    ask(context, std::mem_fn(&Backlog::roster), std::move(then));
}

void Store::askStudy(const QUuid& editor, QObject* context,
                     Then<std::optional<studyTable::Entry>> then)
{
    ask(
        context,
        [editor](const Backlog& backlog, const Database* store) {
            return store && !backlog.hasEditBy(editor) ? studyTable::editedBy(*store, editor)
                                                       : std::nullopt;
        },
        std::move(then));
}

std::optional<Roster> Store::awaitRoster(std::chrono::milliseconds patience)
{
    const auto promise = std::make_shared<std::promise<Roster>>();
    std::future<Roster> roster = promise->get_future();
    m_writing.post([this, promise] {
        m_writer.read(
            [&](const Database* store) { promise->set_value(m_writer.backlog().roster(store)); });
    });
    if (roster.wait_for(patience) != std::future_status::ready)
        return std::nullopt;
    return roster.get();
}

Unsaved Store::awaitUnsaved()
{
    Unsaved left;
    m_writing.await([&] {
        m_writer.insist();
        m_writer.read([&](const Database* store) { left = m_writer.backlog().unsaved(store); });
    });
    m_answers.runAll(); // The warning then says why.
    return left;
}

void Store::claimRound(const QUuid& id, QObject* context, Then<std::optional<Round>, bool> then)
{
    claim([id](const Database*) { return id; }, context, std::move(then));
}

void Store::claimLastRound(QObject* context, Then<std::optional<Round>, bool> then)
{
    claim(
        [this](const Database* store) {
            return QUuid(m_writer.backlog().value(store, lastRoundKey));
        },
        context,
        [this, reply = std::move(then)](const std::optional<Round>& round, bool isOurs) {
            if (round && isOurs && m_lastRound.isNull())
                m_lastRound = round->id;
            reply(round, isOurs);
        });
}

void Store::claim(const std::function<QUuid(const Database*)>& which, QObject* context,
                  Then<std::optional<Round>, bool> then)
{
    m_writing.post([this, which, guard = QPointer(context), reply = std::move(then)] {
        m_writer.read([&](const Database* store) {
            const auto round = m_writer.backlog().round(store, which(store));
            const bool isOurs = round && m_locks.take(idText(round->id));
            answer(guard, std::bind_front(reply, round, isOurs));
        });
    });
}

void Store::hold(const QUuid& round)
{
    m_writing.post([this, round] { m_locks.take(idText(round)); });
}

void Store::release(const QUuid& round)
{
    m_writing.post([this, round] {
        m_writer.commit();
        m_locks.release(idText(round));
    });
}

void Store::claimMatch(QObject* context, Then<bool> then)
{
    m_writing.post([this, guard = QPointer(context), reply = std::move(then)] {
        answer(guard, std::bind_front(reply, m_locks.take(matchLock)));
    });
}

void Store::releaseMatch()
{
    m_writing.post([this] {
        m_writer.commit();
        m_locks.release(matchLock);
    });
}

void Store::read(QObject* context, Then<const Database&> run, Then<QString> then)
{
    const auto job = [this, guard = QPointer(context), query = std::move(run),
                      reply = std::move(then)] {
        QString problem;
        try {
            query(*openStoreToRead(m_path, readerLockTimeout));
        } catch (const StoreError& error) {
            problem = StoreWords::whyNotRead(error);
            repairIfDamaged(error);
        }
        answer(guard, std::bind_front(reply, problem));
    };
    afterSaving(context, [this, job] { m_reading.post(job); });
}

void Store::check()
{
    afterSaving(this, [this] {
        m_checking.post([this] {
            try {
                checkStore(*openStoreToRead(m_path, readerLockTimeout));
            } catch (const StoreError& error) {
                repairIfDamaged(error);
            }
        });
    });
}

void Store::flush()
{
    do {
        m_checking.drain();
        m_reading.drain();
        m_writing.drain();
    } while (m_answers.runAll());
}

void Store::answer(const QPointer<QObject>& context, Then<> then)
{
    m_answers.post([context, reply = std::move(then)] {
        if (context)
            reply();
    });
}

StoreWriter::Reports Store::reports()
{
    return {[this](const std::optional<StoreError>& error) {
                m_answers.post([this, error] { showHealth(error); });
            },
            [this](const std::optional<Salvaged>& salvaged) {
                m_answers.post([this, salvaged] { showReplacement(salvaged); });
            },
            [this](std::chrono::milliseconds delay) {
                m_writing.postLater(delay, [this] { m_writer.retry(); });
            }};
}

void Store::repairIfDamaged(const StoreError& error)
{
    if (error.kind() == StoreError::Kind::Damaged)
        m_writing.post([this] { m_writer.repair(); });
}

void Store::showHealth(const std::optional<StoreError>& error)
{
    const QString failure = error ? StoreWords::whyNotSaved(*error) : QString();
    if (std::exchange(m_failure, failure) != failure)
        emit warningChanged(warning());
    if (!error)
        emit outdated();
}

void Store::watchLog()
{
    if (const QString log = m_path + "-wal"; m_logWatcher.files().isEmpty() && QFile::exists(log))
        m_logWatcher.addPath(log);
}

void Store::showReplacement(const std::optional<Salvaged>& salvaged)
{
    m_replacement = salvaged ? StoreWords::damage(*salvaged) : StoreWords::replacement();
    submit({m_kept.changes().begin(), m_kept.changes().end()});
    emit warningChanged(warning());
    emit replaced();
    emit outdated();
}

} // namespace noughts
