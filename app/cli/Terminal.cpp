#include "app/cli/Terminal.h"

#include "app/wording/ProblemWords.h"

#include <QFile>
#include <QJsonDocument>

#include <iostream>

namespace noughts::terminal {

void print(const QString& line)
{
    prompt(line + u'\n');
}

void print(const QJsonObject& object)
{
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void prompt(const QString& text)
{
    std::cout << text.toStdString() << std::flush;
}

void warn(const QString& message)
{
    std::cerr << "noughts-cli: " + ProblemWords::oneLine(message).toStdString() + '\n';
}

std::optional<QString> readLine()
{
    // Unbuffered by the C library, whose lock would hold up the exit while a thread waits here.
    static QFile* const input = [] {
        auto* file = new QFile;
        file->open(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
        return file;
    }();
    const QByteArray line = input->readLine();
    if (line.isEmpty())
        return std::nullopt;
    return QString::fromUtf8(line).remove(QChar::ByteOrderMark).trimmed();
}

} // namespace noughts::terminal
