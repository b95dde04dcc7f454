#pragma once

#include "app/network/Http.h"

#include <QJsonObject>

namespace noughts {

/// The file of resources/web/page that a request for "/code" or "/code/file" asks for. `setup` is
/// served as the module setup.js, and gives the page its language.
http::Response pageFile(const http::Request& request, const QJsonObject& setup);

} // namespace noughts
