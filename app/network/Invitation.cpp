#include "app/network/Invitation.h"

#include "app/wording/UserError.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace noughts {
namespace {

QUrl tidyUrl(const QString& text)
{
    static const QRegularExpression clutter(R"([\s\p{Cf}"'<>]|\.\s*$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QString tidy = text.left(1000).remove(clutter).toLower();
    return {tidy.contains("://") ? tidy : "ws://" + tidy};
}

} // namespace

Invitation Invitation::parse(const QString& text)
{
    const QUrl url = tidyUrl(text);
    const QString code = url.path().remove(u'/');
    const bool isOurScheme = url.scheme() == "ws" || url.scheme() == "http";
    if (!isOurScheme || url.host().isEmpty() || url.port() <= 0 || code.isEmpty())
        throw UserError(tr("That is not an invitation. One looks like this: %1")
                            .arg("http://192.168.1.20:40123/k7m2pq9xw4hd"));
    return {url.host(), static_cast<quint16>(url.port()), code};
}

Invitation Invitation::parseAddress(const QString& text)
{
    const QUrl url = tidyUrl(text);
    const QString host = url.host() == "localhost" ? "127.0.0.1" : url.host();
    if (QHostAddress(host).isNull() || url.port() < 0)
        throw UserError(
            tr("\"%1\" is not an address and a port, such as %2.").arg(text, "192.168.1.20:0"));
    return {host, static_cast<quint16>(url.port())};
}

QString Invitation::newCode()
{
    const QString letters = "abcdefghjkmnpqrstuvwxyz23456789";
    QString code;
    while (code.size() < 12)
        code += letters[QRandomGenerator::system()->bounded(letters.size())];
    return code;
}

QStringList Invitation::localAddresses()
{
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf(
        [](const QHostAddress& address) { return address.isLinkLocal() || address.isLoopback(); });
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    QStringList texts;
    for (const QHostAddress& address : addresses << QHostAddress(QHostAddress::LocalHost))
        texts << address.toString();
    return texts;
}

QUrl Invitation::url() const
{
    QUrl url("ws:");
    url.setHost(host);
    url.setPort(port);
    url.setPath(u'/' + code);
    return url;
}

QString Invitation::pageAddress() const
{
    QUrl page = url();
    page.setScheme("http");
    return page.toString();
}

} // namespace noughts
