#pragma once

#include "app/gomocup/Yixin.h"

namespace noughts {

/// The engine's side of the Gomocup protocol, a line at a time. docs/gomocup.md lists what it
/// takes.
class Brain {
public:
    /// It writes nothing once the inbox is abandoned.
    Brain(std::uint64_t seed, Inbox& inbox, const Say& say);

    /// Obeys the inbox's lines until there are no more.
    void run();
    /// Says the answer, if one is due. A refused command changes nothing.
    void obey(std::string_view line);
    /// For the next move, from the INFO so far.
    Limits limits() const { return m_info.limits(); }

private:
    /// A command whose sequel is still coming in.
    struct Incoming {
        std::string command;
        Sequel sequel = Sequel::None;
        std::vector<Stone> listed{};
        /// The first thing that was wrong.
        std::string fault{};
    };

    // These return the answer, which may be empty, and throw BadCommand.
    std::string readCommand(Scanner line);
    std::string readSequel(Scanner line);
    std::string dispatch(const std::string& command, Scanner rest,
                         const std::vector<Stone>& listed);
    std::string play(const std::vector<Stone>& stones);
    void start(Scanner rest, bool isRectangle);
    Stone takeStone(Scanner line, bool hasOwner) const;

    Inbox& m_inbox;
    Say m_say;
    Info m_info;
    EngineGame m_game;
    std::optional<Incoming> m_incoming;
};

} // namespace noughts
