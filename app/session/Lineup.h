#pragma once

#include "engine/search/Level.h"

#include <QString>

namespace noughts {

/// Someone who plays: a person, the computer at a level, another engine, or someone on the network.
struct Participant {
    /// None for a person.
    std::optional<Level> level{};
    /// Tells apart those of one kind: empty for the first, `secondTag`, or one that People made.
    QString tag{};
    /// Empty until the user gives one.
    QString name{};
    /// A name from an opened file, shown in place of `name`. Only stored rounds have one.
    QString alias{};
    bool isRemote = false;
    /// The path of a Gomocup program.
    QString program{};

    static constexpr QLatin1StringView secondTag{"2"};

    static std::optional<Participant> ofId(const QString& id);
    /// From "human", "remote", a level's name or "engine:PATH".
    static std::optional<Participant> ofKind(const QString& kind);

    bool isComputer() const { return level || !program.isEmpty(); }
    bool isHuman() const { return !isComputer() && !isRemote; }
    QString givenName() const { return alias.isEmpty() ? name : alias; }
    QString kind() const;
    /// What the score follows, through a swap of sides and a change of name.
    QString id() const
    {
        return program.isEmpty() ? kind() + tag : "engine" + tag + u':' + program;
    }

    bool operator==(const Participant&) const = default;
};

/// Who plays X and who plays O.
struct Lineup {
    Participant x;
    Participant o{Level::Medium};
    /// The side of the first seat: the user's, whose card stays on top when the sides swap.
    Mark first = Mark::X;

    /// Two of a kind become a first and a second. A lone person takes the first seat.
    static Lineup of(Participant x, Participant o);
    /// `own` takes the first seat, and plays `side`.
    static Lineup seating(const Participant& own, Mark side, const Participant& other);

    const Participant& operator[](Mark mark) const { return mark == Mark::X ? x : o; }
    Participant& operator[](Mark mark) { return mark == Mark::X ? x : o; }
    Lineup swapped() const { return {o, x, opponent(first)}; }
    bool hasRemote() const { return x.isRemote || o.isRemote; }
    int humanCount() const { return static_cast<int>(x.isHuman()) + static_cast<int>(o.isHuman()); }
    /// The same players on the same sides, whatever they are called.
    bool hasSamePlayersAs(const Lineup& other) const
    {
        return x.id() == other.x.id() && o.id() == other.o.id();
    }

    bool operator==(const Lineup&) const = default;
};

} // namespace noughts
