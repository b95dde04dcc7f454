#include "app/cli/Terminal.h"

#include "app/cli/LineReader.h"
#include "app/files/GameFiles.h"
#include "app/network/QrCode.h"
#include "app/options/StandardStreams.h"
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

void printQrCode(const QString& text)
{
    constexpr QStringView blocks = u"█▀▄ ";
    const auto dark = qrCodeOf(text);
    for (std::size_t row = 0; row < dark.size(); row += 2) {
        QString line;
        for (std::size_t column = 0; column < dark.size(); ++column) {
            const bool isDarkBelow = row + 1 == dark.size() || dark[row + 1][column];
            line += blocks[(dark[row][column] ? 2 : 0) + (isDarkBelow ? 1 : 0)];
        }
        // Whatever the terminal's own colours are, a reader needs white and black.
        print(outputShowsColours() ? "\x1b[97;40m" + line + "\x1b[0m" : line);
    }
}

void warn(const QString& message)
{
    std::cerr << "noughts-cli: " + ProblemWords::oneLine(message).toStdString() + '\n';
}

std::optional<QString> readLine()
{
    // Never destroyed, since a thread may still be waiting in it at the exit.
    static auto* const input = new LineReader(0, GameFiles::largestText);
    const auto line = input->next();
    if (!line)
        return std::nullopt;
    QString text = QString::fromUtf8(*line);
    if (line->size() > GameFiles::largestText)
        return text.leftJustified(GameFiles::largestText + 1, QChar::ReplacementCharacter);
    return text.remove(QChar::ByteOrderMark).trimmed();
}

} // namespace noughts::terminal
