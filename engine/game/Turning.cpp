#include "engine/game/Turning.h"

#include <algorithm>
#include <tuple>

namespace noughts {
namespace {

bool isRowDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isPartOfWord(char letter)
{
    return isRowDigit(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

std::string turnedWord(std::string_view word, const Rules& rules, Symmetry symmetry)
{
    std::string renamed;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t begin = at++;
        int row = 0;
        for (; at < word.size() && at < begin + 3 && isRowDigit(word[at]); ++at)
            row = 10 * row + word[at] - '0';
        const Cell cell{word[begin] - 'a', row - 1};
        if (!rules.contains(cell) || cellName(cell) != word.substr(begin, at - begin))
            return std::string(word);
        renamed += cellName(rules.imageOf(cell, symmetry));
    }
    return renamed;
}

} // namespace

Cell turned(Cell move, const Rules& rules, Symmetry symmetry)
{
    return move == passMove ? move : rules.imageOf(move, symmetry);
}

Setup turned(const Setup& setup, const Rules& rules, Symmetry symmetry)
{
    Setup image{.turn = setup.turn};
    if (setup.region)
        image.region = rules.imageOf(*setup.region, symmetry);
    for (const Mark side : {Mark::X, Mark::O}) {
        for (const Cell cell : setup.cellsOf(side))
            image.place(rules.imageOf(cell, symmetry), side);
    }
    return image;
}

Game turned(const Game& game, Symmetry symmetry)
{
    if (symmetry == Symmetry{})
        return game;
    Game image(game.rules(), turned(game.setup(), game.rules(), symmetry));
    for (const Cell move : game.moves())
        std::ignore = image.play(turned(move, game.rules(), symmetry));
    image.seek(game.cursor());
    return image;
}

std::string turnedText(std::string_view text, const Rules& rules, Symmetry symmetry)
{
    if (symmetry == Symmetry{})
        return std::string(text);
    std::string image;
    while (!text.empty()) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(text, isPartOfWord) - text.begin());
        image += turnedWord(text.substr(0, length), rules, symmetry);
        image += text.substr(length, 1);
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return image;
}

} // namespace noughts
