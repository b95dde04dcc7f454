#pragma once

#include "app/storage/Store.h"

namespace noughts {

/// The people who play on this computer, and the names given to them and to the levels. A person
/// is an id, which keeps its record whatever it is called and wherever it sits.
class People final : public QObject {
    Q_OBJECT

public:
    /// If the store takes longer than `patience` to open, nobody has a name until it has. The store
    /// must outlive it.
    explicit People(Store& store, std::chrono::milliseconds patience = std::chrono::minutes(1));

    /// Someone whom add() made, and who therefore has no usual name.
    static bool wasAdded(const Participant& player) { return player.tag.startsWith(u'-'); }

    /// The two who are there from the start, then the others in the order of their names.
    QList<Participant> all() const;
    /// Whoever has this name, in any case.
    std::optional<Participant> find(const QString& name) const;
    /// Someone with no record.
    Participant add(const QString& name);
    /// Whoever goes by this name. If nobody does, the user takes it, or else someone new.
    Participant called(const QString& name, bool isUser);
    void rename(const Participant& player, const QString& name);

    /// With the names that they have now.
    Participant named(Participant player) const;
    Lineup named(const Lineup& players) const;

    /// Who sat in the first seat last.
    Participant user() const;
    /// Who sat opposite last, and is not `own`.
    Participant opponentOf(const Participant& own) const;
    /// The user against the level that they last played, or at first against the gentlest.
    Lineup usualLineup() const;
    /// Puts those two where the lineup has people.
    Lineup seated(Lineup players) const;
    void rememberSeats(const Lineup& players);

signals:
    /// Here or in another window.
    void renamed(const noughts::Participant& player);

private:
    Participant remembered(const QString& seat, const Participant& usual) const;
    void askForNames();
    void noteName(const QString& id, const QString& name);

    Store& m_store;
    Roster m_roster;
    bool m_knowsSeats = false;
    /// An answer from before a name was given here is out of date.
    int m_namesGiven = 0;
};

} // namespace noughts
