#pragma once

#include <QCoreApplication>
#include <QHostAddress>
#include <QUrl>

namespace noughts {

/// Where a host listens, and the code that lets the guest in.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(noughts::Invitation)

public:
    QString host;
    quint16 port = 0;
    QString code{};

    /// "ws://address:port/code" or the page's address, as people paste or type it. Throws
    /// UserError.
    static Invitation parse(const QString& text);
    /// "address:port", with no code. Throws UserError.
    static Invitation parseAddress(const QString& text);
    /// Twelve random letters and digits, none of which looks like another.
    static QString newCode();
    /// This computer's addresses that a friend might reach, the likeliest first, and loopback last.
    static QStringList localAddresses();

    QUrl url() const;
    QString text() const { return url().toString(); }
    /// The same for a browser.
    QString pageAddress() const;
};

} // namespace noughts
