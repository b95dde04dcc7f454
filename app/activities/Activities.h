#pragma once

#include "app/activities/NetworkActivity.h"
#include "app/activities/Notebook.h"
#include "app/activities/PlayActivity.h"
#include "app/activities/StudyActivity.h"
#include "app/session/CoachWorker.h"

namespace noughts {

/// The activities that are open, of which the top one is on show. Play is always at the bottom, a
/// network match may cover it, and a study or a puzzle may cover both. A set-up covers all.
class Activities final : public QObject {
    Q_OBJECT

public:
    /// The store and the factory must outlive it.
    Activities(Store& store, PlayerFactory& players, std::uint64_t seed, Clock clock);
    ~Activities() override;

    Activity& top();
    PlayActivity& play() { return m_play; }
    /// Null unless one is on top.
    StudyActivity* study() { return qobject_cast<StudyActivity*>(&top()); }
    /// The top activity's handlers, and those that lead from it to another.
    Activity::Handlers handlers();

    /// Closes all that covers Play.
    PlayActivity& returnToPlay();
    void openMatch(std::unique_ptr<NetworkActivity> match);
    /// Opens a game that comes from elsewhere, at its cursor.
    StudyActivity& open(const QString& heading, const GameCopy& copy);
    StudyActivity& openOwn(const StoredStudy& study);
    /// The same for a copy of Play's round, so that the coach's help with it is noted there.
    StudyActivity& openCurrentRound(const QString& heading, const GameCopy& copy);
    void review();
    void analyse(bool showsValues);

signals:
    /// The top activity has changed, or is another one.
    void changed();
    /// Something to tell the user, such as why an activity has closed itself.
    void noticed(const QString& message);
    void happened(noughts::Moment moment);
    void timeRanLow(const QString& warning);
    void confirmationWanted(const QString& question, const noughts::Button& yes);
    void titleWanted();
    /// The study on top is now this game of a file.
    void fileOpened(const noughts::StoredStudy& study);
    void storedStudyWanted(const QUuid& id);
    void labelWanted(const std::optional<noughts::Cell>& cell);

private:
    /// Deletes later, since it is often an activity's own doing that closes it.
    struct Closer {
        void operator()(Activity* activity) const;
    };
    using Slot = std::unique_ptr<Activity, Closer>;

    void lookBack(int ply);
    StudyActivity& openStudy(StudyActivity::Purpose purpose, const QString& heading,
                             const GameCopy& copy);
    StudyActivity& beginStudy(const QString& title, const Game& game);
    void beginSetup();
    void beginPuzzles();
    void playFromHere();
    void goBack();
    /// Opens something that is about the game on show.
    void openDerived(std::unique_ptr<Activity> activity);
    void cover(Slot& slot, std::unique_ptr<Activity> activity);
    void watch(const Activity& activity) const;
    void showTop();
    /// Ends all that the coach does for the activity that is about to close.
    void dismissCoach();

    Store& m_store;
    CoachWorker m_coach;
    Notebook m_notebook;
    PlayActivity m_play;
    Slot m_match;
    Slot m_study;
    /// They outlast the set-up, so that Undo can bring back one that was left.
    std::vector<Game> m_drafts;
    Slot m_setup;
    /// Whether the study is of Play's round.
    bool m_isStudyOfRound = false;
};

} // namespace noughts
