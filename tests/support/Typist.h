#pragma once

#include "tests/support/Eventually.h"
#include "tests/support/Sandbox.h"

#include <QProcess>

namespace noughts::test {

/// `noughts-cli play` with someone at the keys, and a store of its own.
class Typist {
public:
    Typist(const Sandbox& sandbox, const QString& name, const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", sandbox.path(name));
        m_process.setProcessEnvironment(environment);
        m_process.start(programPath("noughts-cli"),
                        QStringList{"play", "--name", name} + arguments);
    }
    ~Typist() { kill(); }

    void type(const QString& line) { m_process.write(line.toUtf8() + '\n'); }

    /// Waits for the words to be printed after those that were last waited for.
    bool sees(const QString& words)
    {
        const auto isThere = [&] {
            m_unread += QString::fromUtf8(m_process.readAllStandardOutput());
            return m_unread.contains(words);
        };
        eventually([&] { return isThere() || hasExited(); });
        if (!isThere()) {
            qWarning("The terminal has: %s", qPrintable(m_unread));
            return false;
        }
        m_unread.remove(0, m_unread.indexOf(words) + words.size());
        return true;
    }

    QString invitation()
    {
        return sees("Invitation: ") ? m_unread.section(u'\n', 0, 0).trimmed() : QString();
    }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    bool exitsWell()
    {
        return eventually([this] { return hasExited(); }) && m_process.exitCode() == 0;
    }

private:
    bool hasExited() const { return m_process.state() == QProcess::NotRunning; }

    QProcess m_process;
    QString m_unread;
};

} // namespace noughts::test
