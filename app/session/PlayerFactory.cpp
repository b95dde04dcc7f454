#include "app/session/PlayerFactory.h"

#include "app/session/RemotePlayer.h"

namespace noughts {

std::unique_ptr<Player> PlayerFactory::make(const Participant& participant)
{
    if (participant.level)
        return std::make_unique<ComputerPlayer>(*participant.level, m_worker, m_tempo);
    if (const QString& program = participant.program; !program.isEmpty())
        return std::make_unique<EnginePlayer>(m_isChosen(program) ? program : QString(), m_tempo,
                                              m_onFailure);
    if (participant.isRemote)
        return std::make_unique<RemotePlayer>();
    return std::make_unique<HumanPlayer>();
}

} // namespace noughts
