#pragma once

#include <QStringList>
#include <QUrl>

#include <variant>

/// As much of HTTP as a host needs: one request with no body, one answer, and the connection ends.
namespace noughts::http {

inline constexpr int largestRequest = 8 * 1024;

enum class Status {
    Ok = 200,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    TooLarge = 431,
};

struct Request {
    /// HEAD rather than GET.
    bool wantsHeadOnly = false;
    bool isUpgrade = false;
    /// The parts of the path, none of them empty.
    QStringList path{};
    /// The address that was asked for, as "http://host:port".
    QUrl site{};
    /// The site whose page is asking. Empty where no browser is.
    QString origin{};
    /// The user's, the best first.
    QStringList languages{};
};

struct Response {
    Status status = Status::Ok;
    QByteArray type = "text/plain";
    QByteArray body{};
    /// What a page may load and connect to.
    QByteArray sources{};
};

struct Incomplete {};

/// Reads the start of what a connection has sent. A Status says why it is refused.
std::variant<Incomplete, Request, Status> read(const QByteArray& received);
/// Every answer forbids caches, referrers and frames, since its address has the code in it.
QByteArray write(const Response& response, bool isHeadOnly = false);

} // namespace noughts::http
