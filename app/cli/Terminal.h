#pragma once

#include <QJsonObject>
#include <QString>

#include <optional>

/// The standard streams, in UTF-8. Each write is flushed, so that a pipe can be used as a dialogue.
namespace noughts::terminal {

void print(const QString& line);
void print(const QJsonObject& object);
void prompt(const QString& text);
/// In light on dark, with two rows of modules to a line.
void printQrCode(const QString& text);
/// One line on standard error.
void warn(const QString& message);
/// Trimmed. None at the end of input. A line of more bytes than GameFiles::largestText is cut, but
/// stays too long to be taken for a game.
std::optional<QString> readLine();

} // namespace noughts::terminal
