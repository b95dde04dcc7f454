#pragma once

#include "engine/game/Board.h"

#include <stdexcept>
#include <string>

namespace noughts {

/// Why text is not a game. It holds facts; the programs put them into words.
class RecordError : public std::runtime_error {
public:
    enum class Kind {
        Empty,
        BadSide,
        BadWinLength,
        NotAMove,
        Malformed,
        OtherGame,
        /// The excerpt is a mark that is off the board or given twice. With none, both sides have
        /// won.
        SetupStones,
        /// Too many games, moves or changes of position.
        TooLarge,
        /// Too much in one SGF node, one game's tags or one XML element.
        TooManyProperties,
        /// Neither text nor a known format.
        Binary,
        /// A link that only points to a game.
        BareLink,
    };

    explicit RecordError(Kind kind, const std::string& excerpt = {},
                         std::optional<RulesFault> rulesFault = {})
        : std::runtime_error(excerpt), m_kind(kind), m_rulesFault(rulesFault)
    {
    }

    Kind kind() const { return m_kind; }
    /// Where rules were stated that cannot be. Impossible renju has no Kind of its own.
    std::optional<RulesFault> rulesFault() const { return m_rulesFault; }
    /// The start of the text at fault.
    std::string excerpt() const { return what(); }

private:
    Kind m_kind;
    std::optional<RulesFault> m_rulesFault;
};

/// Rules as a record states them. Throws RecordError where they are outside the limits.
inline Rules statedRules(int width, int height, int winLength, Overline overline,
                         const std::string& excerpt, Variant variant = Variant::Plain)
{
    using enum RecordError::Kind;
    if (const auto fault = Rules::check(width, height, winLength, overline, variant))
        throw RecordError(std::array{BadSide, BadWinLength, NotAMove}.at(static_cast<int>(*fault)),
                          excerpt, fault);
    return {width, height, winLength, overline, variant};
}

} // namespace noughts
