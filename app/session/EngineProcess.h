#pragma once

#include "app/session/ProcessFamily.h"

#include <optional>

namespace noughts {

/// Another program, spoken to in lines. It ends with this object, and with this process.
class EngineProcess final : public QObject {
    Q_OBJECT

public:
    explicit EngineProcess(const QString& program);
    ~EngineProcess() override;

    void send(const QString& line);
    /// The last line of its standard error, which often says why it ended.
    QString complaint() const { return QString::fromUtf8(m_errors).trimmed().section(u'\n', -1); }
    /// Lets it end by itself for a moment.
    void sayGoodbye();

signals:
    void started();
    void failedToStart(const QString& reason);
    /// Trimmed and never empty. A line ends in CR or LF, and a very long one is cut.
    void heard(const QString& line);
    /// It has written more than any program has to say, and is heard no longer.
    void flooded();
    void ended();

private:
    void read();

    QProcess m_process;
    std::optional<ProcessFamily> m_family{m_process};
    QByteArray m_partLine;
    QByteArray m_errors;
    qint64 m_bytesSinceAsked = 0;
};

} // namespace noughts
