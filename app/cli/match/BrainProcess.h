#pragma once

#include "app/cli/match/Entrant.h"

#include <QProcess>

namespace noughts {

/// A Gomocup program, run for one game: the manager's side of the protocol.
class BrainProcess final : public Contestant {
public:
    BrainProcess(const QString& program, const Rules& rules, const Limits& limits);
    ~BrainProcess() override;

    std::optional<Cell> choose(const Board& board) override;

private:
    void send(const QString& line);
    /// The next line that is not a mere message. Empty where none comes in time.
    QString receive();

    QProcess m_process;
    std::chrono::milliseconds m_patience;
    bool m_hasMoved = false;
};

} // namespace noughts
