#pragma once

#include "app/session/MemoryLog.h"
#include "app/storage/StoreWriter.h"

namespace noughts {

/// The log of rounds that lasts: the SQLite store, and in front of it the rounds that are not in it
/// yet. It never throws, and save() never waits, so play goes on whatever becomes of the disk.
class Archive final : public QObject, public RoundLog {
    Q_OBJECT

public:
    /// The window's last round is resumed. The terminal's rounds only enter the history.
    enum class Owner { Window, Terminal };

    static QString usualPath();

    explicit Archive(Owner owner, QString path = usualPath());

    void save(const Round& round) override;
    Score scoreBefore(const Round& round) override;
    void resetScore(const Round& round) override;

    std::optional<Round> lastRound();
    /// Takes a stored round to play here. False while another process is playing it.
    bool claim(const Round& round);
    void remove(const QList<QUuid>& ids);
    QString value(const QString& key);
    void setValue(const QString& key, const QString& value);

    /// Runs a query, unless the store cannot be read. What is not flushed yet is not seen.
    void read(const std::function<void(const Database&)>& query);
    /// Waits until every change is committed, or has failed and raised the warning.
    void flush();

    /// What the player should know about the store. Empty while all is well.
    QString warning() const { return m_warning; }

signals:
    void warningChanged(const QString& warning);

private:
    void handle(StoreError::Kind kind, const QString& detail);
    bool setAsideIfDamaged();
    void warn(const QString& warning);
    void forgetCommitted();

    Owner m_owner;
    QString m_path;
    QString m_warning;
    QString m_damageNote;
    std::unique_ptr<Database> m_reader;
    StoreWriter m_writer;
    std::optional<Round> m_current;
    MemoryLog m_uncommitted;
    QList<Round> m_uncommittedResets;
};

} // namespace noughts
