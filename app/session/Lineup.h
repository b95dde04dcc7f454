#pragma once

#include "engine/search/Level.h"

#include <QString>

namespace noughts {

/// Someone who plays: a person, or the computer at a level.
struct Participant {
    /// None for a person.
    std::optional<Level> level{};
    /// Tells apart two people, or two computers of one level.
    bool isSecond = false;
    /// Empty until the user gives one.
    QString name{};
    /// The name in an opened file, which stands in for one round.
    QString alias{};

    /// Someone who plays from outside the session.
    bool isRemote = false;

    static constexpr int longestName = 40;
    /// Any text as a name: one line, of bounded length.
    static QString tidyName(const QString& text);
    static std::optional<Participant> ofId(const QString& id);

    /// From "human", "remote" or a level's name.
    static std::optional<Participant> ofKind(const QString& kind);

    bool isHuman() const { return !level && !isRemote; }
    QString givenName() const { return alias.isEmpty() ? name : alias; }
    QString kind() const;
    /// What the score follows, through a swap of sides and a change of name.
    QString id() const;

    bool operator==(const Participant&) const = default;
};

/// Who plays X and who plays O.
struct Lineup {
    Participant x;
    Participant o{Level::Medium};

    /// Two of a kind become a first and a second.
    static Lineup of(Participant x, Participant o);

    /// A person on one side, and someone outside the session on the other.
    static Lineup againstOutsider(Mark own, const QString& outsiderName);

    const Participant& operator[](Mark mark) const { return mark == Mark::X ? x : o; }
    Participant& operator[](Mark mark) { return mark == Mark::X ? x : o; }
    Lineup swapped() const { return {o, x}; }
    bool hasRemote() const { return x.isRemote || o.isRemote; }
    int humanCount() const { return static_cast<int>(x.isHuman()) + static_cast<int>(o.isHuman()); }

    bool operator==(const Lineup&) const = default;
};

} // namespace noughts
