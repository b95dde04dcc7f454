#include "engine/records/GameInfo.h"

#include "engine/records/SgfSyntax.h"

#include <algorithm>

namespace noughts {
namespace {

constexpr std::array<std::pair<std::string_view, std::string GameInfo::*>, 12> infoFields{{
    {"PB", &GameInfo::xName},
    {"PW", &GameInfo::oName},
    {"DT", &GameInfo::date},
    {"RE", &GameInfo::result},
    {"EV", &GameInfo::event},
    {"RO", &GameInfo::round},
    {"PC", &GameInfo::place},
    {"BR", &GameInfo::xRating},
    {"WR", &GameInfo::oRating},
    {"ON", &GameInfo::openingName},
    {"NS", &GameInfo::swaps},
    {"NF", &GameInfo::offers},
}};

void fillEmptyFields(GameInfo& info, Scanner properties)
{
    while (!properties.atEnd()) {
        properties.take(";");
        for (const SgfProperty& property : takeSgfNode(properties)) {
            for (const auto& [name, field] : infoFields) {
                if (name == property.name && (info.*field).empty())
                    info.*field = sgfSimpleText(property.values.front());
            }
        }
    }
}

bool takeAnyOf(Scanner& text, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return text.take(word); });
}

/// The longer words must come first.
bool isAnyWordOf(Scanner text, std::initializer_list<std::string_view> words)
{
    return takeAnyOf(text, words) && !text.takeLetter();
}

/// "B+", "Black wins" or "1-0", and the same in Chinese.
Mark takeWinner(Scanner& text)
{
    if (takeAnyOf(text, {"1-0", "1:0", "黑胜", "黑勝"}))
        return Mark::X;
    if (takeAnyOf(text, {"0-1", "0:1", "白胜", "白勝"}))
        return Mark::O;
    const Mark side = takeAnyOf(text, {"black", "b"}) ? Mark::X : Mark::O;
    if (side == Mark::O && !takeAnyOf(text, {"white", "w"}))
        return Mark::None;
    text.skipSpace();
    return text.atEnd() || takeAnyOf(text, {"+", "wins", "win", "won"}) ? side : Mark::None;
}

} // namespace

GameInfo infoAlong(const GameTree& tree, GameTree::Node node)
{
    // It is asked at each step through a game, however much a node holds.
    constexpr std::size_t longestRead = 1 << 20;
    GameInfo info;
    for (; node != GameTree::none && !info.isOwnGame(); node = tree.parent(node))
        fillEmptyFields(
            info,
            Scanner(std::string_view(tree.notes(node).otherProperties).substr(0, longestRead)));
    return info;
}

std::string sgfInfo(const GameInfo& info)
{
    std::string text;
    for (const auto& [name, field] : infoFields)
        text += sgfProperty(name, sgfSimpleText(sgfEscaped(info.*field)));
    return text;
}

Ending readResult(std::string_view text)
{
    Scanner rest(text);
    if (text == "0" || isAnyWordOf(rest, {"drawn", "draw", "jigo", "1/2", "0.5-0.5", "和"}))
        return Ending::unstated(Result::Draw);
    const Mark winner = takeWinner(rest);
    if (winner == Mark::None)
        return {};
    rest.skipSpace();
    takeAnyOf(rest, {"by ", "on "});
    if (isAnyWordOf(rest, {"resignation", "resigned", "resign", "res", "r"}))
        return Ending::resignationBy(opponent(winner));
    if (isAnyWordOf(rest, {"timeout", "time", "t"}))
        return Ending::timeoutOf(opponent(winner));
    if (isAnyWordOf(rest, {"forfeit", "f"}))
        return Ending::forfeitBy(opponent(winner));
    return Ending::unstated(winFor(winner));
}

std::string sgfResult(const Ending& ending)
{
    constexpr std::array results{"", "B+", "W+", "0"};
    std::string text = results.at(static_cast<int>(ending.result));
    for (const auto& [reason, letter] : {std::pair{Ending::Reason::Resignation, 'R'},
                                         {Ending::Reason::Timeout, 'T'},
                                         {Ending::Reason::Forfeit, 'F'}}) {
        if (ending.reason == reason)
            text += letter;
    }
    return text;
}

} // namespace noughts
