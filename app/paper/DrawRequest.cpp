#include "app/paper/DrawRequest.h"

#include "app/files/GameFiles.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace noughts {
namespace {

QJsonObject diagramJson(const Diagram& diagram)
{
    QJsonArray labels;
    for (const auto& [cell, text] : diagram.labels)
        labels.append(QJsonArray{cell.column, cell.row, text});
    return {{"game", QString::fromStdString(gameText(diagram.board))},
            {"stones", diagram.hasStones},
            {"labels", labels},
            {"caption", diagram.caption},
            {"first", diagram.firstNumbered},
            {"coloured", diagram.style.isColoured},
            {"cropped", diagram.style.isCropped},
            {"numbered", diagram.style.hasNumbers},
            {"labelled", diagram.style.hasLabels},
            {"coordinates", diagram.style.hasCoordinates}};
}

Diagram diagramOfJson(const QJsonValue& json)
{
    Diagram diagram{readGameText(json["game"].toString().toStdString()).game.board(),
                    json["stones"].toBool(),
                    {},
                    json["caption"].toString(),
                    std::max(1, json["first"].toInt()),
                    {json["coloured"].toBool(), json["cropped"].toBool(), json["numbered"].toBool(),
                     json["labelled"].toBool(), json["coordinates"].toBool()}};
    const QJsonArray labels = json["labels"].toArray();
    for (const auto& label : labels)
        diagram.labels[{label[0].toInt(), label[1].toInt()}] = label[2].toString();
    return diagram;
}

QJsonObject sheetJson(const ProblemSheet& sheet)
{
    QJsonArray entries;
    for (const ProblemSheet::Entry& entry : sheet.entries)
        entries.append(
            QJsonArray{entry.number, diagramJson(entry.problem), diagramJson(entry.solution)});
    return {{"title", sheet.title},       {"solutions", sheet.solutionsTitle},
            {"per_page", sheet.perPage},  {"coloured", sheet.isColoured},
            {"cropped", sheet.isCropped}, {"entries", entries}};
}

ProblemSheet sheetOfJson(const QJsonValue& json)
{
    ProblemSheet sheet{json["title"].toString(), json["solutions"].toString(),
                       std::max(ProblemSheet::pageCounts.front(), json["per_page"].toInt()),
                       json["coloured"].toBool(), json["cropped"].toBool()};
    const QJsonArray entries = json["entries"].toArray();
    for (const auto& entry : entries)
        sheet.entries.append({entry[0].toInt(), diagramOfJson(entry[1]), diagramOfJson(entry[2])});
    return sheet;
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const QString& path)
{
    const auto index = QStringList{"svg", "pdf", "png"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<PictureFormat>(index));
}

QString DrawRequest::wrongExtension(const QString& path, const QString& extensions)
{
    return tr("Cannot write %1: the name must end in %2.").arg(path, extensions);
}

DrawRequest DrawRequest::read(const QByteArray& bytes)
{
    const QJsonValue json = QJsonDocument::fromJson(bytes).object();
    try {
        if (json["entries"].isArray())
            return {sheetOfJson(json)};
        return {diagramOfJson(json), static_cast<PictureFormat>(json["format"].toInt())};
    } catch (const RecordError&) {
        throw UserError(tr("The picture could not be drawn."));
    }
}

QByteArray DrawRequest::carryOut() const
{
    const auto* diagram = std::get_if<Diagram>(&subject);
    QJsonObject json = diagram ? diagramJson(*diagram) : sheetJson(std::get<ProblemSheet>(subject));
    json["format"] = static_cast<int>(format);
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw UserError(tr("The picture could not be drawn.") + u' ' + folder.errorString());
    const QString request = folder.filePath("request");
    const QString result = folder.filePath("result");
    GameFiles::writeBytes(QJsonDocument(json).toJson(QJsonDocument::Compact), request);

    QProcess drawer;
    drawer.start(QCoreApplication::applicationDirPath() + "/noughts", {option, request, result});
    if (!drawer.waitForStarted(-1))
        throw UserError(tr("Pictures are drawn by the program noughts, which must be in the same "
                           "folder as noughts-cli."));
    drawer.waitForFinished(-1);
    if (drawer.exitStatus() != QProcess::NormalExit || drawer.exitCode() != 0) {
        throw UserError(tr("The picture could not be drawn.") + u' ' +
                        QString::fromUtf8(drawer.readAllStandardError()).simplified());
    }
    return GameFiles::readBytes(result);
}

} // namespace noughts
