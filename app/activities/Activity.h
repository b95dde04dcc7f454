#pragma once

#include "app/storage/StudyTable.h"
#include "ui/LocalResult.h"
#include "ui/Scene.h"

#include <QObject>

#include <map>

namespace noughts {

struct ShownPlayer {
    QString name;
    Face face;
};

/// A copy of a game, so that looking at it cannot change the original.
struct GameCopy {
    Record record;
    /// The side whose card is on top.
    Mark first = Mark::X;
    /// The tree that the record is a line of, if it has one.
    StoredStudy study{};
    /// The sides that people at this computer played.
    std::set<Mark> people{};
    /// Where it is a copy of a round. The record has only the plain name of a level.
    std::map<Mark, ShownPlayer> shownPlayers{};
};

/// One thing that the window can be doing, with a game of its own. It says what it allows, what is
/// shown, and what a click means.
class Activity : public QObject {
    Q_OBJECT

public:
    /// A command is allowed while it has a handler. A null handler turns off a command that
    /// Activities would otherwise offer.
    using Handlers = std::map<Command, std::function<void()>>;

    /// What the rest of the window may do while this activity is on show.
    struct Permissions {
        /// Something else may be put on the board.
        bool leaving = true;
        /// Its moves may be looked through, reviewed and analysed.
        bool studying = true;
        /// The coach may speak of the position on the board.
        bool advice = false;
        bool choosingPlayers = false;
    };

    virtual Scene scene() = 0;
    virtual Handlers handlers() = 0;
    virtual Permissions permissions() const = 0;
    virtual GameCopy copy() const = 0;

    /// A click on the board.
    virtual void choose(Cell cell) = 0;
    /// A right click.
    virtual void chooseOther(Cell /*cell*/) {}
    /// Why a click there is refused, where that is worth saying.
    virtual std::optional<Refusal> check(Cell cell);
    /// A click in the move list. A game in play stays where it is, and a copy of it is opened.
    virtual void seek(int ply) { emit lookBackWanted(ply); }

    /// The coach has said something about its game.
    virtual void noteHelp() { emit helped(); }

    /// Another activity has covered it, or it is on show again.
    virtual void setCovered(bool /*isCovered*/) {}
    /// What Back is called in the activity that covers this one.
    virtual QString backText() const { return tr("Back"); }

    bool showsValues() const { return m_showsValues; }
    void setShowsValues(bool shows)
    {
        m_showsValues = shows;
        emit changed();
    }

signals:
    /// Its scene, handlers or permissions may have changed.
    void changed();
    /// It has nothing more to show. `message` may say why.
    void finished(const QString& message = {});
    /// It has opened a child of its own, which is to cover it until the user goes back.
    void childOpened(noughts::Activity* child);
    void lookBackWanted(int ply);
    void helped();
    /// A result has just come about, and is on show.
    void resultShown(noughts::LocalResult result);
    /// A person's clock is about to run out.
    void timeRanLow(const QString& warning);

private:
    bool m_showsValues = false;
};

} // namespace noughts
