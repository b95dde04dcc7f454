#pragma once

#include "app/activities/PlayActivity.h"
#include "app/play/People.h"
#include "app/storage/Store.h"
#include "ui/MainWindow.h"

namespace noughts {

/// Who sits at the board: renaming a player, and handing a seat to someone else.
class PeopleController final : public QObject {
    Q_OBJECT

public:
    PeopleController(MainWindow& window, PlayActivity& play, Store& store, People& people,
                     QObject* parent);

    /// `name` has been typed in place of `before`. If the player has a record, asks whether it is
    /// someone else's. `then` is not called on Cancel.
    static void askIfNew(Store& store, QWidget& parent, const Participant& player,
                         const QString& before, const QString& name,
                         const std::function<void(bool isNew)>& then);
    static void askForNewName(QWidget& parent, const std::function<void(const QString&)>& take);

private:
    const Lineup& lineup() const { return m_play.round().players; }
    enum class Intent { Rename, Unknown };

    void listPeople(Mark mark, QMenu* menu);
    void listOthers(Mark mark, QMenu& menu);
    static void askForName(QWidget& parent, const QString& title, const QString& explanation,
                           const QString& name, const std::function<void(const QString&)>& take);
    void rename(Mark mark, const QString& typed, Intent intent);
    /// Whoever has the name takes the seat, and is added if need be.
    void seatByName(const QString& leaverId, const QString& name);
    /// False if they have the other seat. Someone new begins a round of their own, and against the
    /// gentlest level if a computer sits opposite.
    bool seat(const QString& leaverId, const Participant& person, bool isNew = false);

    MainWindow& m_window;
    PlayActivity& m_play;
    Store& m_store;
    People& m_people;
};

} // namespace noughts
