#pragma once

#include "app/activities/Activity.h"

namespace noughts {

/// A choice for the puzzles, such as their theme, beside the board of the puzzle beneath. Any of
/// its buttons closes it.
class ChoiceActivity final : public Activity {
    Q_OBJECT

public:
    ChoiceActivity(Game puzzle, QString heading, Task question);

    Scene scene() override;
    Handlers handlers() override;
    Permissions permissions() const override { return {.studying = false}; }
    GameCopy copy() const override { return {{m_game}}; }
    void choose(Cell /*cell*/) override {}

private:
    Game m_game;
    QString m_heading;
    Task m_question;
    QUuid m_id = QUuid::createUuid();
};

} // namespace noughts
