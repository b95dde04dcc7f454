#include "tests/browser/Chromium.h"

#include "tests/support/Eventually.h"
#include "tests/support/Sandbox.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QStandardPaths>

namespace noughts::test {

QString Chromium::program()
{
    return QStandardPaths::findExecutable("chromium");
}

Chromium::Chromium()
{
    QStringList arguments{
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--disable-extensions",
        "--disable-background-networking",
        "--disable-component-update",
        "--no-first-run",
        "--no-proxy-server",
        QString("--host-resolver-rules=MAP %1 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
            .arg(likeWiFi),
        "--remote-debugging-port=0",
        "--user-data-dir=" + m_profile.path()};
    // As root it starts no other way.
    if (QFileInfo(m_profile.path()).ownerId() == 0)
        arguments << "--no-sandbox";
    m_process.start(program(), arguments);

    QList<QByteArray> portAndPath;
    const auto isListening = [&] {
        const QString file = m_profile.filePath("DevToolsActivePort");
        portAndPath = (QFile::exists(file) ? readFile(file) : QByteArray()).split('\n');
        return portAndPath.size() == 2;
    };
    if (!eventually(isListening))
        qFatal("Chromium did not start: %s", m_process.readAllStandardError().constData());

    connect(&m_socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
        if (message.contains("id"))
            m_results.insert(message["id"].toInt(), message["result"].toObject());
        else
            emit reported(message["sessionId"].toString(), message["method"].toString(),
                          message["params"].toObject());
    });
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.open(QUrl("ws://127.0.0.1:" + portAndPath.join()));
    eventually([this] { return m_socket.state() == QAbstractSocket::ConnectedState; });
}

Chromium::~Chromium()
{
    call("Browser.close");
    m_process.waitForFinished();
}

QJsonObject Chromium::call(const QString& method, const QJsonObject& parameters,
                           const QString& session)
{
    const int id = ++m_lastId;
    QJsonObject message{{"id", id}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        message["sessionId"] = session;
    m_socket.sendTextMessage(QString::fromUtf8(QJsonDocument(message).toJson()));
    eventually([&] {
        return m_results.contains(id) || m_socket.state() != QAbstractSocket::ConnectedState;
    });
    return m_results.take(id);
}

} // namespace noughts::test
