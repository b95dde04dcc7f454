#pragma once

#include "engine/search/SearchMethods.h"

namespace noughts {

/// The searches of k in a row, renju and caro.
const SearchMethods& rowSearch();

} // namespace noughts
