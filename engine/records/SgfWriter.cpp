#include "engine/records/GameText.h"
#include "engine/records/Sgf.h"

namespace noughts {
namespace {

std::string sgfProperty(std::string_view name, std::string_view value)
{
    if (value.empty())
        return {};
    std::string text = std::string(name) + '[';
    for (const char c : value) {
        if (c == ']' || c == '\\')
            text += '\\';
        text += c;
    }
    return text + ']';
}

} // namespace

std::string writeSgf(const Record& record)
{
    constexpr std::array<std::string_view, 4> results{"", "B+", "W+", "0"};
    const Game& game = record.game;
    const Rules& rules = game.rules();
    std::string size = std::to_string(rules.width());
    if (rules.width() != rules.height())
        size += ':' + std::to_string(rules.height());

    std::string text = "(;FF[4]GM[4]CA[UTF-8]" + sgfProperty("SZ", size) +
                       sgfProperty("NR", rulesText(rules)) + sgfProperty("PB", record.xName) +
                       sgfProperty("PW", record.oName) + sgfProperty("DT", record.date) +
                       sgfProperty("RE", results.at(static_cast<int>(game.finalResult())));
    for (int ply = 0; ply < game.length(); ++ply) {
        const Cell move = game.moves()[ply];
        const std::string point{static_cast<char>('a' + move.column),
                                static_cast<char>('a' + rules.height() - 1 - move.row)};
        text += (ply % 10 == 0 ? "\n;" : ";") +
                sgfProperty(moverAfter(ply) == Mark::X ? "B" : "W", point);
    }
    return text + ")\n";
}

} // namespace noughts
