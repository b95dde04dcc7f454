#include "app/gomocup/Yixin.h"

#include "app/gomocup/Fields.h"

namespace noughts {
namespace {

bool isOneOf(std::string_view command, std::initializer_list<std::string_view> commands)
{
    return std::ranges::find(commands, command) != commands.end();
}

std::string forbidAnswer(const EngineGame& game)
{
    std::string text = "FORBID ";
    for (const Cell cell : game.forbiddenCells()) {
        for (const int field : fieldsOf(cell, game.size()))
            text += (field < 10 ? "0" : "") + std::to_string(field);
    }
    return text + '.';
}

std::string swap2Answer(EngineGame& game, std::size_t stonesDue)
{
    // The first step comes with no board, whatever the last game left.
    const std::vector<Stone> stones = stonesDue == 0 ? std::vector<Stone>() : game.stones();
    if (stones.size() != stonesDue)
        throw BadCommand("this step needs " + std::to_string(stonesDue) + " stones");
    const auto [side, placed] = game.playSwap2(stones, false);
    if (side)
        return std::string("MESSAGE SWAP2 ") + (stonesDue == 3 ? "SWAP1 " : "SWAP2 ") +
               (side == Mark::X ? "YES" : "NO");
    std::string text;
    std::size_t number = stonesDue;
    for (const Cell cell : placed) {
        const auto [x, y] = fieldsOf(cell, game.size());
        text += text.empty() ? "" : "\n";
        text += "MESSAGE SWAP2 MOVE" + std::to_string(++number) + ' ' + std::to_string(x) + ' ' +
                std::to_string(y);
    }
    return text;
}

/// Whether it is one of the commands that have no answer.
bool obeySilently(std::string_view command, const std::vector<Stone>& listed, EngineGame& game)
{
    if (command == "yxboard") {
        game.setUp(listed);
    } else if (command == "yxhashclear") {
        game.forgetSearches();
    } else if (command == "yxblockreset") {
        game.unblockAll();
    } else if (isOneOf(command, {"yxblock", "yxblockundo"})) {
        for (const Stone& stone : listed)
            game.setBlocked(stone.cell, command == "yxblock");
    } else {
        // The Inbox has dealt with yxstop. The others come unasked, and we have nothing for them.
        return isOneOf(command, {"yxstop", "yxblockpathreset", "yxsavedatabase"}) ||
               command.starts_with("yxquerydatabase");
    }
    return true;
}

} // namespace

Sequel sequelOfYixin(std::string_view command)
{
    if (command == "yxboard")
        return Sequel::Stones;
    if (isOneOf(command, {"yxblock", "yxblockundo"}))
        return Sequel::Cells;
    if (isOneOf(command, {"yxhashdump", "yxhashload", "yxsetdatabase", "yxdbmerge", "yxdbsplit",
                          "yxdbtopos", "yxdbtotxt", "yxdbtotxtall", "yxlibtodb", "yxtxttodb"}))
        return Sequel::IgnoredLine;
    if (isOneOf(command, {"yxsavedatabase", "yxsoosorvstep1"}))
        return Sequel::None;
    const bool hasList = isOneOf(command, {"yxblockpath", "yxblockpathundo"}) ||
                         command.starts_with("yxsoosorvstep") ||
                         command.find("database") != std::string_view::npos;
    return hasList ? Sequel::IgnoredList : Sequel::None;
}

std::optional<std::string> obeyYixin(std::string_view command, Scanner rest,
                                     const std::vector<Stone>& listed, EngineGame& game)
{
    if (obeySilently(command, listed, game))
        return "";
    // The size is a power of two, in kilobytes.
    if (command == "yxshowinfo")
        return "MESSAGE INFO MAX_THREAD_NUM " + std::to_string(Info::mostThreads) +
               "\nMESSAGE INFO MAX_HASH_SIZE " + std::to_string(Info::mostMemoryBits - 10);
    if (command == "yxshowforbid")
        return forbidAnswer(game);
    if (command == "yxnbest") {
        const Cell move = game.play(game.stones(), takeField(rest));
        return cellsText({&move, 1}, game.size());
    }
    if (command == "yxswap2step1")
        return swap2Answer(game, 0);
    if (command == "yxswap2step2")
        return swap2Answer(game, 3);
    if (command == "yxswap2step3")
        return swap2Answer(game, 5);
    return std::nullopt;
}

} // namespace noughts
