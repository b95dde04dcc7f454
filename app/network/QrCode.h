#pragma once

#include <QString>

#include <vector>

namespace noughts {

/// The modules of a square code, row by row from the top and true for dark, with the light border
/// that readers need. Empty in a build without ZXing.
std::vector<std::vector<bool>> qrCodeOf(const QString& text);

} // namespace noughts
