#include "app/play/People.h"

#include "app/session/Names.h"

#include <QUuid>

namespace noughts {

People::People(Store& store, std::chrono::milliseconds patience) : m_store(store)
{
    if (const auto stored = store.awaitRoster(patience)) {
        m_roster = *stored;
        m_knowsSeats = true;
    } else {
        askForNames();
    }
    connect(&store, &Store::written, this, &People::askForNames);
    connect(&store, &Store::outdated, this, &People::askForNames);
    connect(&store, &Store::replaced, this, [this] {
        for (const auto [id, name] : m_roster.names.asKeyValueRange())
            m_store.submit({change::AddPlayer{id, name}});
    });
}

QList<Participant> People::all() const
{
    QList<Participant> added;
    for (const QString& id : m_roster.names.keys()) {
        if (const auto person = Participant::ofId(id);
            person && person->isHuman() && wasAdded(*person))
            added << named(*person);
    }
    std::ranges::sort(added, [](const Participant& one, const Participant& other) {
        return one.name.localeAwareCompare(other.name) < 0;
    });
    return QList{named(Participant{}), named(Participant{.tag = Participant::secondTag})} + added;
}

std::optional<Participant> People::find(const QString& name) const
{
    for (const Participant& person : all()) {
        if (!name.isEmpty() && person.name.compare(name, Qt::CaseInsensitive) == 0)
            return person;
    }
    return std::nullopt;
}

Participant People::add(const QString& name)
{
    // Random, so that two windows never make the same.
    const Participant person{.tag = u'-' + QUuid::createUuid().toString(QUuid::Id128).first(8)};
    rename(person, name);
    return named(person);
}

Participant People::called(const QString& name, bool isUser)
{
    if (const auto known = find(name); known || name.isEmpty())
        return known.value_or(user());
    if (!isUser)
        return add(name);
    rename(user(), name);
    return user();
}

void People::rename(const Participant& player, const QString& name)
{
    ++m_namesGiven;
    m_store.submit({change::Rename{player.id(), name}});
    noteName(player.id(), name);
}

void People::askForNames()
{
    whenReady(m_store.askRoster(), this, [this, given = m_namesGiven](const Roster& stored) {
        if (!std::exchange(m_knowsSeats, true))
            m_roster.seats = stored.seats;
        if (given != m_namesGiven)
            return;
        for (const auto [id, name] : stored.names.asKeyValueRange()) {
            if (name != m_roster.names.value(id))
                noteName(id, name);
        }
    });
}

void People::noteName(const QString& id, const QString& name)
{
    m_roster.names[id] = name;
    if (const auto player = Participant::ofId(id))
        emit renamed(named(*player));
}

Participant People::named(Participant player) const
{
    if (!player.isRemote)
        player.name = tidyName(m_roster.names.value(player.id(), player.name));
    return player;
}

Lineup People::named(const Lineup& players) const
{
    return {named(players.x), named(players.o), players.first};
}

Participant People::user() const
{
    return remembered(Roster::firstSeat, {});
}

Participant People::opponentOf(const Participant& own) const
{
    const Participant other = remembered(Roster::secondSeat, {.tag = Participant::secondTag});
    return named(Participant{.tag = Lineup::of(own, other).o.tag});
}

Lineup People::usualLineup() const
{
    const auto level = levelNamed(m_roster.seats.value(Roster::level).toStdString());
    return named(Lineup{user(), {level.value_or(Level::Beginner)}});
}

Lineup People::seated(Lineup players) const
{
    if (Participant& own = players[players.first]; own.isHuman())
        own = user();
    if (Participant& other = players[opponent(players.first)]; other.isHuman())
        other = opponentOf(user());
    return named(players);
}

void People::rememberSeats(const Lineup& players)
{
    const auto remember = [this](const char* seat, const QString& id) {
        if (std::exchange(m_roster.seats[seat], id) != id)
            m_store.keep(change::SetValue{seat, id});
    };
    const Participant& other = players[opponent(players.first)];
    if (!m_knowsSeats || !players[players.first].isHuman())
        return;
    remember(Roster::firstSeat, players[players.first].id());
    remember(other.isHuman() ? Roster::secondSeat : Roster::level, other.id());
}

Participant People::remembered(const QString& seat, const Participant& usual) const
{
    const auto person = Participant::ofId(m_roster.seats.value(seat));
    return named(person && person->isHuman() ? *person : usual);
}

} // namespace noughts
