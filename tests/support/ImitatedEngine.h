#pragma once

#include <QFile>
#include <QSet>
#include <QStringList>

#include <iostream>

namespace noughts::test {

/// Keeps a board as other people's programs do, with their habits. It shows whom it moves for by
/// its row: the top one for X, the second for O, and the third for its opponent by mistake.
///
/// As "template", BOARD clears nothing, a pass is an error, and the counts say who is X. As
/// "no-restart" it lacks RESTART too, and as "false-restart" it agrees and does nothing. As
/// "rapfi", the first line is X's, the turn follows the last line, SWAP2BOARD needs owners, and it
/// drops what comes while it thinks. It thinks for long where it finds the file "ponder", which it
/// removes.
class ImitatedEngine {
public:
    explicit ImitatedEngine(const QString& kind) : m_kind(kind), m_isRapfi(kind == "rapfi") {}

    void hear(const QString& line)
    {
        if (m_isThinking) {
            if (line == "DONE")
                move();
        } else if (line == "RESTART") {
            if (m_kind == "template" || m_isRapfi)
                clear();
            say(m_kind == "no-restart" ? "UNKNOWN command" : "OK");
        } else if (line.endsWith("BOARD") && m_isRapfi) {
            clear();
        } else if (line.startsWith("TURN ")) {
            place(line.mid(5) + ",2");
            think();
        } else if (line == "BEGIN" || line == "DONE") {
            think();
        } else if (line.contains(u',')) {
            place(line);
        }
    }

private:
    static void say(const QString& line) { std::cout << line.toStdString() << '\n' << std::flush; }

    void clear()
    {
        m_taken.clear();
        m_owners.clear();
    }

    void place(const QString& stone)
    {
        const QString cell = stone.section(u',', 0, 1);
        const QString owner = stone.section(u',', 2);
        if (owner.isEmpty() || (cell == "-1,-1" ? !m_isRapfi : m_taken.contains(cell)))
            say("ERROR bad stone");
        m_taken << cell;
        m_owners += owner;
    }

    void think()
    {
        m_isThinking = m_isRapfi && QFile::remove("ponder");
        if (!m_isThinking)
            move();
    }

    void move()
    {
        const bool isX =
            m_isRapfi ? !m_owners.startsWith(u'2') : m_owners.count(u'1') == m_owners.count(u'2');
        int row = isX ? 0 : 1;
        if (m_isRapfi && m_owners.endsWith(u'1'))
            row = 2;
        int column = 0;
        while (m_taken.contains(QString("%1,%2").arg(column).arg(row)))
            ++column;
        const QString cell = QString("%1,%2").arg(column).arg(row);
        place(cell + ",1");
        m_isThinking = false;
        say(QString("MESSAGE Eval +M7 | %1%2 C4").arg(QChar('A' + column)).arg(row + 1));
        say(cell);
    }

    QString m_kind;
    bool m_isRapfi;
    bool m_isThinking = false;
    QSet<QString> m_taken;
    /// "1" or "2" for each stone, in order.
    QString m_owners;
};

} // namespace noughts::test
