#include "app/storage/StudyText.h"

#include <QCryptographicHash>
#include <QSet>

namespace noughts::studyText {
namespace {

constexpr qsizetype digestSize = 12;

/// Content-defined chunking with a gear hash, which depends on the last 64 bytes. Parts are about
/// 6 KB long.
qsizetype lengthOfFirstPart(QByteArrayView text)
{
    constexpr qsizetype shortest = 2 * 1024;
    constexpr qsizetype longest = 32 * 1024;
    constexpr int boundaryBits = 12;
    constexpr quint64 goldenRatio = 0x9E37'79B9'7F4A'7C15;
    const qsizetype most = std::min(text.size(), longest);
    quint64 hash = 0;
    for (qsizetype at = shortest; at < most; ++at) {
        const quint64 spread = (static_cast<uchar>(text[at]) + 1U) * goldenRatio;
        hash = (hash << 1) + (spread ^ (spread >> 29)) * goldenRatio;
        if (hash >> (64 - boundaryBits) == 0)
            return at + 1;
    }
    return most;
}

} // namespace

QByteArray save(const Database& store, const QString& study, QByteArrayView text)
{
    QSet<QByteArray> stored;
    store.run("SELECT digest FROM study_parts WHERE study = ?", {study},
              [&](const QSqlQuery& row) { stored << row.value(0).toByteArray(); });
    QSet<QByteArray> unused = stored;
    QByteArray digests;
    while (!text.isEmpty()) {
        const QByteArrayView part = text.first(lengthOfFirstPart(text));
        const QByteArray digest =
            QCryptographicHash::hash(part, QCryptographicHash::Sha1).first(digestSize);
        if (!stored.contains(digest))
            store.run("INSERT INTO study_parts VALUES (?, ?, ?)",
                      {study, digest, part.toByteArray()});
        stored << digest;
        unused.remove(digest);
        digests += digest;
        text = text.sliced(part.size());
    }
    for (const QByteArray& digest : std::as_const(unused))
        store.run("DELETE FROM study_parts WHERE study = ? AND digest = ?", {study, digest});
    return digests;
}

Loaded load(const Database& store, const QString& study, const QByteArray& digests)
{
    Loaded loaded;
    for (qsizetype at = 0; at < digests.size() && loaded.isWhole; at += digestSize) {
        const QVariant part =
            store.value("SELECT text FROM study_parts WHERE study = ? AND digest = ?",
                        {study, digests.mid(at, digestSize)});
        loaded.text += part.toByteArray();
        loaded.isWhole = part.isValid();
    }
    return loaded;
}

} // namespace noughts::studyText
