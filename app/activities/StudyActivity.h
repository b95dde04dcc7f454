#pragma once

#include "app/activities/Activity.h"
#include "app/activities/Study.h"

#include <QTimer>

namespace noughts {

/// A copy of a game, to step through and add variations and notes to. It has no players and no
/// store.
class StudyActivity : public Activity {
    Q_OBJECT

public:
    enum class Purpose {
        /// A file, a pasted game or a round from History.
        Opened,
        /// One that the user has begun, or taken up again.
        Own,
        /// The earlier moves of the game beneath. Coming to the last one ends it.
        LookingBack,
        Analysis,
        /// What is tried there is not kept.
        Review,
    };

    /// It begins at the copy's place in its tree, or else at the cursor of its game.
    StudyActivity(Purpose purpose, QString heading, const GameCopy& copy);

    Scene scene() override;
    Handlers handlers() override;
    Allowances allowances() const override;
    GameCopy copy() const override;
    void choose(Cell cell) override;
    void chooseOther(Cell cell) override;
    void seek(int ply) override;

    /// Plays the line out from the position shown, until `lastPly` or the user does anything with
    /// it.
    void replay(std::chrono::milliseconds pace = std::chrono::milliseconds(800),
                int lastPly = Rules::maxPlies);

    const Study& study() const { return m_study; }
    bool isEditable() const { return m_purpose != Purpose::Review; }
    /// Ends a replay, and announces the change.
    void changeStudy(const std::function<void(Study&)>& change);
    /// It stands until the next edit.
    void offer(const Notice& notice);
    void dismissNotice();
    StoredStudy snapshot() const;
    /// Has it stored, as an edit would.
    void keep();
    void rename(const QString& title);
    /// It has been saved there.
    void setOrigin(const FileOrigin& origin);
    /// The store has all its edits, in this study.
    void noteKept(const studyTable::Entry& entry);
    void noteUnsaved();

signals:
    /// It has to be stored.
    void edited();
    void renamed();
    /// For a notice that stays through further edits.
    void noticed(const QString& message);
    void titleWanted();
    void confirmationWanted(const QString& question, const noughts::Button& yes);
    /// With no cell, for the one at the board's cursor.
    void labelWanted(const std::optional<noughts::Cell>& cell);

protected:
    const Game& shown() const { return m_study.shown(); }

private:
    void addNavigation(Handlers& all);
    void addEditing(Handlers& all);
    /// With a notice that has the way back.
    void editWithNotice(const QString& text, const std::function<void(Study&)>& change);
    void deleteLine();
    void setRules(const Rules& rules);
    void addNotes(Scene& scene) const;
    std::optional<Task> task();

    Purpose m_purpose;
    QString m_heading;
    Mark m_first;
    std::set<Mark> m_people;
    /// Without the tree and the place, which are the study's.
    StoredStudy m_stored;
    /// Unlike the stored id, it stays when the study becomes a copy.
    QUuid m_subject;
    Study m_study;
    bool m_showsTree;
    /// What has become of the edits, in words.
    QString m_keeping;
    Notice m_notice;
    /// Whether the notice's button takes the last edit back.
    bool m_offersUndo = false;
    bool m_asksForRules;
    QTimer m_replay;
    int m_endOfReplay = 0;
};

} // namespace noughts
