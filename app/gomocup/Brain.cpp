#include "app/gomocup/Brain.h"

#include "app/gomocup/Fields.h"

#include <utility>

namespace noughts {
namespace {

Sequel sequelOf(std::string_view command)
{
    if (command.starts_with("yx"))
        return sequelOfYixin(command);
    if (command == "board")
        return Sequel::Stones;
    return command == "swap2board" ? Sequel::Cells : Sequel::None;
}

} // namespace

Brain::Brain(std::uint64_t seed, Inbox& inbox, const Say& say)
    : m_inbox(inbox),
      m_say([&inbox, say](const std::string& text) {
          if (!text.empty() && !inbox.isAbandoned())
              say(text);
      }),
      m_game(seed, m_info, inbox, m_say)
{
}

void Brain::run()
{
    while (const auto line = m_inbox.take())
        obey(*line);
}

void Brain::obey(std::string_view line)
{
    Scanner text(line);
    text.skipSpace();
    if (text.atEnd())
        return;
    try {
        m_say(m_incoming ? readSequel(text) : readCommand(text));
    } catch (const BadCommand& refusal) {
        m_say(std::string("ERROR ") + refusal.what());
    }
}

std::string Brain::readCommand(Scanner line)
{
    const std::string command = takeWord(line);
    if (command.starts_with("yx"))
        m_info.noteYixin();
    const Sequel sequel = sequelOf(command);
    if (sequel == Sequel::None)
        return dispatch(command, line, {});
    m_incoming = {command, sequel};
    return {};
}

std::string Brain::readSequel(Scanner line)
{
    const Sequel sequel = m_incoming->sequel;
    if (sequel == Sequel::IgnoredLine || line.take("done")) {
        const Incoming whole = *std::exchange(m_incoming, std::nullopt);
        if (!whole.fault.empty())
            throw BadCommand(whole.fault);
        return dispatch(whole.command, Scanner({}), whole.listed);
    }
    // The manager reads nothing before DONE, so a fault waits until then.
    try {
        if (sequel != Sequel::IgnoredList && m_incoming->fault.empty())
            addStone(m_incoming->listed, takeStone(line, sequel == Sequel::Stones));
    } catch (const BadCommand& refusal) {
        m_incoming->fault = refusal.what();
    }
    return {};
}

std::string Brain::dispatch(const std::string& command, Scanner rest,
                            const std::vector<Stone>& listed)
{
    if (command == "info") {
        m_info.read(rest);
        return {};
    }
    if (command == "about")
        return R"(name="Noughts", version=")" NOUGHTS_VERSION R"(", author="The Noughts authors")";
    if (command == "board")
        return play(listed);
    if (command == "begin")
        return play(m_game.stones());
    if (command == "turn") {
        std::vector<Stone> stones = m_game.stones();
        addStone(stones, takeStone(rest, false));
        return play(stones);
    }
    if (command == "swap2board") {
        const std::vector<Cell> placed = m_game.playSwap2(listed, true).placed;
        return placed.empty() ? "SWAP" : cellsText(placed, m_game.size());
    }

    if (command == "start" || command == "rectstart")
        start(rest, command == "rectstart");
    else if (command == "restart")
        m_game.start(m_game.size().width(), m_game.size().height());
    else if (command == "takeback")
        m_game.takeBack(takeStone(rest, false).cell);
    else
        return obeyYixin(command, rest, listed, m_game).value_or("UNKNOWN command");
    return "OK";
}

std::string Brain::play(const std::vector<Stone>& stones)
{
    const Cell move = m_game.play(stones);
    return cellsText({&move, 1}, m_game.size());
}

void Brain::start(Scanner rest, bool isRectangle)
{
    // Some versions of Yixin-Board give START the width and the height, with a space between them.
    // Their cells are then row and column, so to us the board lies on its side.
    Scanner spaced = rest;
    const auto first = spaced.takeNumber();
    spaced.skipSpace();
    if (first && !isRectangle && Scanner(spaced).takeNumber()) {
        m_game.start(takeField(spaced), *first);
        return;
    }
    const int width = takeField(rest);
    m_game.start(width, isRectangle ? takeField(rest) : width);
}

Stone Brain::takeStone(Scanner line, bool hasOwner) const
{
    const Rules& size = m_game.size();
    Cell cell = passMove;
    if ((hasOwner || m_info.isRenju() || m_info.isYixin()) && line.take("-1,-")) {
        if (takeField(line) != 1)
            throw BadCommand("the cell is off the board");
    } else {
        cell = takeCell(line, size);
    }
    const int field = hasOwner ? takeField(line) : 2;
    if (field != 1 && field != 2)
        throw BadCommand("a stone must be 1 (own) or 2 (opponent's)");
    return {cell, field == 1 ? Owner::Own : Owner::Opponent};
}

} // namespace noughts
