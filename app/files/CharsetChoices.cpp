#include "app/files/CharsetChoices.h"

#include "app/session/Settings.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace noughts {
namespace {

/// Its value is the digest of the file, and then each key with its charset.
QString charsetSetting(const QString& path)
{
    return "charsets/" + digestOf(QFileInfo(path).canonicalFilePath().toUtf8());
}

} // namespace

CharsetChoices CharsetChoices::recall(const QString& path, const QByteArray& bytes)
{
    CharsetChoices choices;
    const QStringList kept = Settings().value(charsetSetting(path)).toStringList();
    if (!kept.isEmpty() && kept.first() == digestOf(bytes)) {
        for (qsizetype at = 1; at + 1 < kept.size(); at += 2)
            choices.m_names[kept[at]] = kept[at + 1];
    }
    return choices;
}

void CharsetChoices::remember(const QString& path, const QByteArray& bytes) const
{
    if (!QFileInfo(path).isFile())
        return;
    Settings settings;
    const QString setting = charsetSetting(path);
    if (m_names.isEmpty()) {
        if (settings.contains(setting))
            settings.remove(setting);
        return;
    }
    QStringList kept{digestOf(bytes)};
    for (const auto& [key, name] : m_names.asKeyValueRange())
        kept << key << name;
    settings.setValue(setting, kept);
}

QString CharsetChoices::keyOf(const QString& declared, QByteArrayView game) const
{
    if (!m_names.isEmpty()) {
        if (QString own = digestOf(game); m_names.contains(own))
            return own;
    }
    return declared.toUpper();
}

std::optional<Charset> CharsetChoices::find(const QString& key) const
{
    if (m_imposed)
        return m_imposed;
    return m_names.contains(key) ? Charset::named(m_names[key]) : std::nullopt;
}

void CharsetChoices::choose(const QString& key, const Charset& charset)
{
    m_names[key] = charset.name();
}

void CharsetChoices::exempt(QByteArrayView game)
{
    if (m_names.contains(Charset().name()))
        m_names[digestOf(game)] = Charset().name();
}

QString digestOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace noughts
