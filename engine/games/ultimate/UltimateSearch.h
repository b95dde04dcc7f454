#pragma once

#include "engine/search/SearchMethods.h"

namespace noughts {

const SearchMethods& ultimateSearch();

} // namespace noughts
