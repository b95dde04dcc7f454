#pragma once

#include "app/desktop/Controller.h"

namespace noughts {

/// The Opponent menu, and the names that the user gives to the players.
class OpponentController final : public Controller {
    Q_OBJECT

public:
    OpponentController(const Workspace& workspace, QObject* parent);

    /// The lineup with the names that were last given to its players.
    Lineup named(Lineup players) const;

private:
    void addOpponents();
    void addSides();
    void addWatching();
    void addThinkingTimes();
    /// Adds a choice that is ticked whenever `isChosen` says so.
    void addTracked(QMenu& menu, QActionGroup& group, const QString& text,
                    std::function<void()> choose, std::function<bool()> isChosen);
    QActionGroup& newGroup();

    /// The side of the first or only person. X while watching.
    Mark ownSide() const;
    void playAgainst(const Participant& rival, Mark side);
    void playAs(Mark side);
    void watch(Mark mark, Level level);
    void rename(Mark mark, const QString& name);
    void showChoices();

    std::vector<std::pair<QAction*, std::function<bool()>>> m_choices;
};

} // namespace noughts
