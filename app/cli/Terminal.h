#pragma once

#include <QJsonObject>
#include <QString>

#include <optional>

/// The standard streams, in UTF-8. Each write is flushed, so that a pipe can be used as a dialogue.
namespace noughts::terminal {

void print(const QString& line);
void print(const QJsonObject& object);
void prompt(const QString& text);
/// One line on standard error.
void warn(const QString& message);
/// None at the end of input.
std::optional<QString> readLine();

} // namespace noughts::terminal
