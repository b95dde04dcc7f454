#pragma once

#include "app/session/UserFolders.h"

#include <QSettings>

namespace noughts {

/// The user's preferences, which the window and the terminal share.
class Settings final : public QSettings {
public:
    Settings() : QSettings(userFolders::settings() + "/noughts.conf", IniFormat) {}
};

} // namespace noughts
