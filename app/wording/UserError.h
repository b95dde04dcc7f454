#pragma once

#include <QString>

#include <stdexcept>

namespace noughts {

/// Something that the user can put right, in one line of their language.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace noughts
