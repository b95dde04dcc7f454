#pragma once

#include "app/session/CoachWorker.h"
#include "ui/board/BoardModel.h"

namespace noughts {

/// The coach's values on the free cells, in any activity.
class ValuesController final : public QObject {
    Q_OBJECT

public:
    ValuesController(BoardModel& board, std::uint64_t seed, const Clock& clock);

    /// The position to value, if any.
    void follow(const QUuid& subject, const std::optional<Board>& position);

signals:
    void valuesShown();

private:
    BoardModel& m_board;
    CoachWorker m_worker;
    QUuid m_subject;
    std::optional<Board> m_position;
};

} // namespace noughts
