#include "app/network/Http.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>

namespace noughts::http {
namespace {

namespace beast = boost::beast::http;

QString textOf(boost::beast::string_view bytes)
{
    return QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

} // namespace

std::variant<Incomplete, Request, Status> read(const QByteArray& received)
{
    beast::request_parser<beast::empty_body> parser;
    parser.header_limit(largestRequest);
    boost::beast::error_code error;
    parser.put(boost::asio::buffer(received.constData(), received.size()), error);
    if (error == beast::error::need_more && received.size() < largestRequest)
        return Incomplete{};
    if (error == beast::error::need_more || error == beast::error::header_limit)
        return Status::TooLarge;
    if (error)
        return Status::BadRequest;

    const auto& head = parser.get();
    if (head.method() != beast::verb::get && head.method() != beast::verb::head)
        return Status::MethodNotAllowed;
    Request request{.wantsHeadOnly = head.method() == beast::verb::head,
                    .isUpgrade = parser.upgrade(),
                    .path =
                        textOf(head.target()).section(u'?', 0, 0).split(u'/', Qt::SkipEmptyParts),
                    .site = QUrl("http://" + textOf(head[beast::field::host]))
                                .adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath |
                                          QUrl::RemoveQuery | QUrl::RemoveFragment),
                    .origin = textOf(head[beast::field::origin])};
    // Browsers list them in the order of their weights.
    constexpr int mostLanguages = 12;
    const QStringList languages = textOf(head[beast::field::accept_language]).split(u',');
    for (const QString& language : languages.mid(0, mostLanguages))
        request.languages << language.section(u';', 0, 0).trimmed();
    return request;
}

QByteArray write(const Response& response, bool isHeadOnly)
{
    const auto status = static_cast<unsigned>(response.status);
    const QByteArrayList lines{
        "HTTP/1.1 " + QByteArray::number(status) + ' ' +
            textOf(beast::obsolete_reason(beast::int_to_status(status))).toLatin1(),
        "Content-Type: " + response.type + "; charset=utf-8",
        "Content-Length: " + QByteArray::number(response.body.size()),
        "Content-Security-Policy: default-src 'none'; " + response.sources +
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        "Cache-Control: no-store",
        "Referrer-Policy: no-referrer",
        "Cross-Origin-Resource-Policy: same-origin",
        "X-Content-Type-Options: nosniff",
        "Allow: GET, HEAD",
        "Connection: close"};
    return lines.join("\r\n") + "\r\n\r\n" + (isHeadOnly ? QByteArray() : response.body);
}

} // namespace noughts::http
