#include "app/network/WebPage.h"

#include <QDir>
#include <QJsonDocument>
#include <QResource>

namespace noughts {
namespace {

constexpr auto pageFolder = ":/page/";

QByteArray contentsOf(const QString& file)
{
    return QResource(pageFolder + file).uncompressedData();
}

http::Response document(const http::Request& request, const QJsonObject& setup)
{
    QString html = QString::fromUtf8(contentsOf("index.html"));
    html.replace("{{code}}", request.path.first().toLower().toHtmlEscaped())
        .replace("{{language}}", setup["language"].toString().toHtmlEscaped())
        .replace("{{loading}}", setup["words"]["loading"].toString().toHtmlEscaped());
    // Older Safari does not count the page's own WebSocket as 'self'.
    const QByteArray socket = "ws://" + request.site.authority(QUrl::FullyEncoded).toLatin1();
    return {.type = "text/html",
            .body = html.toUtf8(),
            .sources = "script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' " +
                       socket + "; "};
}

} // namespace

http::Response pageFile(const http::Request& request, const QJsonObject& setup)
{
    static const QHash<QString, QByteArray> types{
        {"js", "text/javascript"}, {"css", "text/css"}, {"svg", "image/svg+xml"}};
    const QString file = request.path.mid(1).join(u'/');
    if (file.isEmpty())
        return document(request, setup);
    const QByteArray type = types.value(QFileInfo(file).suffix());
    if (file == "setup.js")
        return {.type = type, .body = "export default " + QJsonDocument(setup).toJson()};
    if (type.isEmpty() || !QDir(pageFolder).entryList().contains(file))
        return {http::Status::NotFound};
    return {.type = type, .body = contentsOf(file)};
}

} // namespace noughts
