#pragma once

#include <QSettings>

namespace noughts {

/// The user's preferences, which the window and the terminal share.
class Settings final : public QSettings {
public:
    Settings() : QSettings("noughts", "noughts") {}
};

} // namespace noughts
