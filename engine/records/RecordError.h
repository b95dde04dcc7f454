#pragma once

#include "engine/game/Board.h"

#include <stdexcept>
#include <string>

namespace noughts {

/// Why text is not a game. It holds facts; the programs put them into words.
class RecordError : public std::runtime_error {
public:
    enum class Kind { Empty, BadSide, BadWinLength, NotAMove, Malformed, OtherGame, SetupStones };

    explicit RecordError(Kind kind, const std::string& excerpt = {})
        : std::runtime_error(excerpt), m_kind(kind)
    {
    }

    Kind kind() const { return m_kind; }
    /// The start of the text at fault.
    std::string excerpt() const { return what(); }

private:
    Kind m_kind;
};

/// Rules as a record states them. Throws RecordError where they are outside the limits.
inline Rules statedRules(int width, int height, int winLength, Overline overline,
                         const std::string& excerpt)
{
    if (const auto fault = Rules::check(width, height, winLength)) {
        throw RecordError(*fault == RulesFault::Side ? RecordError::Kind::BadSide
                                                     : RecordError::Kind::BadWinLength,
                          excerpt);
    }
    return {width, height, winLength, overline};
}

} // namespace noughts
