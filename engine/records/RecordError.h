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
        /// The game cannot be played so.
        BadRules,
        NotAMove,
        Malformed,
        OtherGame,
        /// The excerpt is a mark that is off the board or given twice. With none, both sides have
        /// won.
        SetupStones,
        /// A set-up has more marks than a side can keep.
        TooManyMarks,
        FloatingMark,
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
                         const Referee& game = plainReferee())
        : std::runtime_error(excerpt), m_kind(kind), m_game(&game)
    {
    }

    Kind kind() const { return m_kind; }
    /// For BadRules, the game whose limits they break.
    const Referee& game() const { return *m_game; }
    /// The start of the text at fault.
    std::string excerpt() const { return what(); }

private:
    Kind m_kind;
    const Referee* m_game;
};

/// Rules as a record states them. Throws RecordError where they are outside the limits.
inline Rules statedRules(int width, int height, int winLength, Overline overline,
                         const std::string& excerpt, const Referee& game = plainReferee())
{
    using enum RecordError::Kind;
    if (const auto fault = Rules::check(width, height, winLength, overline, game))
        throw RecordError(std::array{BadSide, BadWinLength, BadRules}.at(static_cast<int>(*fault)),
                          excerpt, game);
    return {width, height, winLength, overline, game};
}

} // namespace noughts
