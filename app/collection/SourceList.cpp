#include "app/collection/SourceList.h"

#include "app/files/GameFiles.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace noughts::sourceList {

std::optional<Sources> read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonValue listed = QJsonDocument::fromJson(file.readAll()).object().value("sources");
    if (!listed.isArray())
        return std::nullopt;
    Sources sources;
    const QJsonArray entries = listed.toArray();
    for (const auto& entry : entries) {
        const QJsonObject source = entry.toObject();
        sources[source["path"].toString()] = source["rules"].toString();
    }
    return sources.contains({}) ? std::nullopt : std::optional(sources);
}

void write(const QString& path, const Sources& sources)
{
    QJsonArray entries;
    for (const auto& [source, rules] : sources.asKeyValueRange())
        entries.append(QJsonObject{{"path", source}, {"rules", rules}});
    GameFiles::writeBytes(QJsonDocument(QJsonObject{{"sources", entries}}).toJson(), path);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace noughts::sourceList
