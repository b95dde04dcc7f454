#pragma once

#include "engine/records/Records.h"

namespace noughts::test {

/// The main line of the first game in a file of any text format. Throws RecordError.
inline Record readRecord(std::string_view text)
{
    return listGames(text).front().read().record;
}

} // namespace noughts::test
