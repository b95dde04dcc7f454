#include "app/cli/Terminal.h"

#include "app/wording/ProblemWords.h"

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
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    return QString::fromStdString(line).remove(QChar::ByteOrderMark).trimmed();
}

} // namespace noughts::terminal
