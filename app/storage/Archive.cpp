#include "app/storage/Archive.h"

#include "app/storage/RoundTable.h"
#include "app/storage/Schema.h"
#include "app/storage/StateTable.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace noughts {
namespace {

constexpr auto lastRoundKey = "last round";

bool isDamaged(const QString& path)
{
    try {
        checkStore(*openStore(path));
        return false;
    } catch (const StoreError& error) {
        return error.kind() == StoreError::Kind::Damaged;
    }
}

/// Returns the new name, or nothing where the file cannot be moved. No file is ever replaced.
QString setAside(const QString& path)
{
    const QString stem = path + ".damaged-" + QDate::currentDate().toString(Qt::ISODate);
    QString aside = stem;
    for (int number = 2; QFile::exists(aside); ++number)
        aside = stem + u'-' + QString::number(number);
    if (!QDir().rename(path, aside))
        return {};
    for (const char* companion : {"-wal", "-shm", "-journal"})
        QDir().rename(path + companion, aside + companion);
    return aside;
}

} // namespace

QString Archive::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/noughts.sqlite";
}

Archive::Archive(Owner owner, QString path)
    : m_owner(owner), m_path(std::move(path)), m_writer(m_path)
{
    connect(&m_writer, &StoreWriter::failed, this, &Archive::handle, Qt::QueuedConnection);
    connect(
        &m_writer, &StoreWriter::recovered, this, [this] { warn(m_damageNote); },
        Qt::QueuedConnection);
    read([](const Database&) {});
    if (owner == Owner::Window)
        m_writer.check();
}

void Archive::save(const Round& round)
{
    if (round == m_current)
        return;
    const QUuid previous = m_current ? m_current->id : QUuid();
    m_current = round;
    forgetCommitted();
    m_uncommitted.save(round);
    m_writer.hold(round.id);
    m_writer.submit([round, previous, owner = m_owner](const Database& store) {
        if (previous != round.id)
            roundTable::removeIfUnlisted(store, previous);
        roundTable::save(store, round);
        if (owner == Owner::Window)
            stateTable::save(store, lastRoundKey, round.id.toString(QUuid::WithoutBraces));
        else
            roundTable::removeIfUnlisted(store, round.id);
    });
}

Score Archive::scoreBefore(const Round& round)
{
    forgetCommitted();
    Score stored;
    if (std::ranges::none_of(m_uncommittedResets,
                             [&](const Round& reset) { return reset.sharesScoreWith(round); })) {
        QList<QUuid> leftOut = m_uncommitted.ids();
        if (!leftOut.contains(round.id))
            leftOut << round.id;
        read([&](const Database& store) { stored = roundTable::score(store, round, leftOut); });
    }
    return stored + m_uncommitted.scoreBefore(round);
}

void Archive::resetScore(const Round& round)
{
    m_uncommitted.resetScore(round);
    m_uncommittedResets << round;
    m_writer.submit([round](const Database& store) { roundTable::resetScore(store, round); });
}

std::optional<Round> Archive::lastRound()
{
    std::optional<Round> round;
    read([&](const Database& store) {
        round = roundTable::find(store, QUuid(stateTable::find(store, lastRoundKey)));
    });
    return round;
}

bool Archive::claim(const Round& round)
{
    return m_writer.tryHold(round.id);
}

void Archive::remove(const QList<QUuid>& ids)
{
    m_writer.submit([ids](const Database& store) {
        for (const QUuid& id : ids)
            roundTable::remove(store, id);
    });
    flush();
}

QString Archive::value(const QString& key)
{
    QString found;
    read([&](const Database& store) { found = stateTable::find(store, key); });
    return found;
}

void Archive::setValue(const QString& key, const QString& value)
{
    m_writer.submit([key, value](const Database& store) { stateTable::save(store, key, value); });
}

void Archive::read(const std::function<void(const Database&)>& query)
{
    try {
        if (!m_reader)
            m_reader = openStore(m_path);
        query(*m_reader);
    } catch (const StoreError& error) {
        handle(error.kind(), QString::fromUtf8(error.what()));
    }
}

void Archive::flush()
{
    m_writer.flush();
    QCoreApplication::sendPostedEvents(this);
}

void Archive::handle(StoreError::Kind kind, const QString& detail)
{
    if (kind == StoreError::Kind::TooNew)
        warn(tr("Your stored games are from a newer version of Noughts. They are left untouched, "
                "and games played now are not saved."));
    else if (kind != StoreError::Kind::Damaged || !setAsideIfDamaged())
        warn(tr("Games are not being saved: the disk may be full or the folder read-only (%1).")
                 .arg(detail));
}

/// False if a damaged store is still in the way.
bool Archive::setAsideIfDamaged()
{
    m_reader.reset();
    m_writer.close();
    // Another process may have replaced it already.
    if (!isDamaged(m_path))
        return true;
    const QString aside = setAside(m_path);
    if (aside.isEmpty())
        return false;
    m_damageNote = tr("Your stored games were damaged, so a new history was begun. The old file is "
                      "kept as %1.")
                       .arg(QDir::toNativeSeparators(aside));
    warn(m_damageNote);
    if (const auto current = std::exchange(m_current, std::nullopt))
        save(*current);
    return true;
}

void Archive::warn(const QString& warning)
{
    if (std::exchange(m_warning, warning) != warning)
        emit warningChanged(warning);
}

void Archive::forgetCommitted()
{
    if (m_writer.hasPending())
        return;
    m_uncommitted = {};
    m_uncommittedResets.clear();
}

} // namespace noughts
