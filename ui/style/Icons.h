#pragma once

#include <QIcon>

namespace noughts {

/// One of resources/icons, drawn at any size in the text colour of the moment.
QIcon themedIcon(const QString& name);

} // namespace noughts
