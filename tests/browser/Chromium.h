#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace noughts::test {

/// A headless Chromium that can reach only loopback, driven by the DevTools protocol.
class Chromium final : public QObject {
    Q_OBJECT

public:
    /// It leads to loopback, but pages from it get no more trust than on a home network.
    static constexpr auto likeWiFi = "203.0.113.7";

    /// Empty where it is not installed.
    static QString program();

    Chromium();
    ~Chromium() override;

    /// Waits for the result, while this program's own events go on. `session` names a tab.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {},
                     const QString& session = {});

signals:
    void reported(const QString& session, const QString& event, const QJsonObject& parameters);

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QWebSocket m_socket;
    int m_lastId = 0;
    QHash<int, QJsonObject> m_results;
};

} // namespace noughts::test
