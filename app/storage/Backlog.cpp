#include "app/storage/Backlog.h"

#include "app/storage/RoundTable.h"
#include "app/storage/StateTable.h"

namespace noughts {
namespace {

using namespace change;

/// Of two changes with one subject, only the later matters. Empty where none can take its place.
struct Subject {
    QString operator()(const SaveRound& save) const { return "round " + save.round.id.toString(); }
    QString operator()(const DropIfUnlisted& drop) const { return "drop " + drop.id.toString(); }
    QString operator()(const NoteHelp& note) const { return "help " + note.round.toString(); }
    QString operator()(const ResetScore& reset) const { return "reset " + reset.reset.toString(); }
    QString operator()(const UndoReset& undo) const { return "reset " + undo.reset.toString(); }
    QString operator()(const SetValue& set) const { return "value " + set.key; }
    QString operator()(const SetLessons& set) const { return "lessons " + set.digest; }
    QString operator()(const SaveStudy& save) const
    {
        return "study " + save.study.editor.toString();
    }
    QString operator()(const SetMatch& set) const { return set.key.seat + u' ' + set.key.place; }
    QString operator()(const SetWindowMatch& /*set*/) const { return "window match"; }
    QString operator()(const auto& /*other*/) const { return {}; }
};

struct Apply {
    const Database& store;

    void operator()(const SaveRound& save) const { roundTable::save(store, save.round); }
    void operator()(const DropIfUnlisted& drop) const
    {
        roundTable::removeIfUnlisted(store, drop.id);
    }
    void operator()(const NoteHelp& note) const { roundTable::noteHelp(store, note.round); }
    void operator()(const RemoveRounds& remove) const { roundTable::remove(store, remove.ids); }
    void operator()(const ResetScore& reset) const
    {
        roundTable::resetScore(store, reset.pairing, reset.reset, reset.except);
    }
    void operator()(const UndoReset& undo) const
    {
        roundTable::undoReset(store, undo.pairing, undo.reset);
    }
    void operator()(const Rename& rename) const
    {
        roundTable::rename(store, rename.id, peopleTable::names(store).value(rename.id),
                           rename.name);
        peopleTable::setName(store, rename.id, rename.name);
    }
    void operator()(const AddPlayer& add) const { peopleTable::add(store, add.id, add.name); }
    void operator()(const SetValue& set) const { stateTable::save(store, set.key, set.value); }
    void operator()(const SaveStudy& save) const { studyTable::save(store, save.study); }
    void operator()(const RenameStudy& rename) const
    {
        studyTable::rename(store, rename.id, rename.title);
    }
    void operator()(const RemoveStudy& remove) const { studyTable::remove(store, remove.id); }
    void operator()(const NotePuzzle& note) const
    {
        const PuzzleRecord before = coachTables::puzzleRecord(store, note.person, note.rules);
        coachTables::setPuzzleRecord(store, note.person, note.rules,
                                     before.after(note.rating, note.isSolved));
    }
    void operator()(const EarnStars& earned) const
    {
        puzzleTables::earn(store, earned.person, earned.puzzle, earned.stars);
    }
    void operator()(const SetLessons& set) const
    {
        coachTables::setLessons(store, set.digest, set.lessons);
    }
    void operator()(const NoteMended& note) const
    {
        coachTables::addMended(store, note.digest, note.ply, note.person);
    }
    void operator()(const SetMatch& set) const
    {
        matchTable::remove(store, set.key);
        if (set.match)
            matchTable::add(store, set.key, *set.match);
    }
    void operator()(const SetWindowMatch& set) const
    {
        matchTable::setWindowMatch(store, set.match);
    }
};

template <typename... Kinds>
bool isAnyOf(const Change& change)
{
    return (std::holds_alternative<Kinds>(change) || ...);
}

/// Whether History would list it, and lacks its moves or its result.
bool isWorthKeeping(const Round& round, const Database* store)
{
    if (round.standing == Round::Standing::Imported ||
        (round.contest.game.isEmpty() && !round.contest.declared.isOver()))
        return false;
    const auto stored = store ? roundTable::find(*store, round.id) : std::nullopt;
    return !stored || stored->contest.game != round.contest.game ||
           stored->ending() != round.ending();
}

} // namespace

template <typename Kind>
const Kind* Backlog::waiting(const Kind& like) const
{
    const auto found = m_bySubject.constFind(Subject()(like));
    return found == m_bySubject.cend() ? nullptr : std::get_if<Kind>(&**found);
}

void Backlog::add(Change change)
{
    const QString subject = std::visit(Subject(), change);
    m_changes.push_back(std::move(change));
    if (subject.isEmpty())
        return;
    if (const auto earlier = m_bySubject.constFind(subject); earlier != m_bySubject.cend())
        m_changes.erase(*earlier);
    m_bySubject.insert(subject, std::prev(m_changes.end()));
}

void Backlog::commitSome(const Database& store)
{
    constexpr int most = 64;
    const auto end = std::ranges::next(m_changes.begin(), most, m_changes.end());
    store.write([&] {
        for (auto change = m_changes.begin(); change != end; ++change)
            std::visit(Apply{store}, *change);
    });
    while (m_changes.begin() != end) {
        m_bySubject.remove(std::visit(Subject(), m_changes.front()));
        m_changes.pop_front();
    }
}

Score Backlog::score(const Database* store, const Pairing& pairing, const QUuid& except) const
{
    // What each round that has changed now adds, in place of what its row does.
    QHash<QUuid, Score> points;
    // What each would add again, by the reset that cleared it.
    QHash<QUuid, std::pair<QUuid, Score>> cleared;
    QList<QUuid> undoneResets;
    bool isReset = false;
    for (const Change& change : m_changes) {
        if (const auto* save = std::get_if<SaveRound>(&change)) {
            Round round = save->round;
            points[round.id] = round.pointsIn(pairing);
            round.standing = Round::Standing::Scored;
            cleared[round.id] = {round.reset, round.pointsIn(pairing)};
        } else if (const auto* remove = std::get_if<RemoveRounds>(&change)) {
            for (const QUuid& id : remove->ids) {
                points[id] = {};
                cleared.remove(id);
            }
        } else if (const auto* undo = std::get_if<UndoReset>(&change)) {
            undoneResets << undo->reset;
            for (const auto [id, by] : cleared.asKeyValueRange())
                points[id] = by.first == undo->reset ? by.second : points[id];
        } else if (const auto* reset = std::get_if<ResetScore>(&change);
                   reset && reset->pairing.matches(pairing)) {
            isReset = true;
            std::ranges::fill(points, Score{});
        }
    }
    points[except] = {};
    const Score stored = store && !isReset
                             ? roundTable::score(*store, pairing, points.keys(), undoneResets)
                             : Score{};
    return std::accumulate(points.cbegin(), points.cend(), stored);
}

QString Backlog::value(const Database* store, const QString& key) const
{
    if (const SetValue* set = waiting(SetValue{key, {}}))
        return set->value;
    return store ? stateTable::find(*store, key) : QString();
}

std::optional<Round> Backlog::round(const Database* store, const QUuid& id) const
{
    std::optional<Round> found;
    if (const SaveRound* save = waiting(SaveRound{{{}, {}, id}}))
        found = save->round;
    else if (store)
        found = roundTable::find(*store, id);
    if (found && found->canBeHelped() && waiting(NoteHelp{id}))
        found->hasHints = true;
    return found;
}

Roster Backlog::roster(const Database* store) const
{
    Roster all{store ? peopleTable::names(*store) : QMap<QString, QString>()};
    for (const Change& change : m_changes) {
        if (const auto* rename = std::get_if<Rename>(&change))
            all.names[rename->id] = rename->name;
    }
    for (const char* seat : {Roster::firstSeat, Roster::secondSeat, Roster::level})
        all.seats[seat] = value(store, seat);
    return all;
}

PuzzleStars Backlog::puzzleStars(const Database* store, const QString& person) const
{
    PuzzleStars all = store ? puzzleTables::starsOf(*store, person) : PuzzleStars();
    for (const Change& change : m_changes) {
        if (const auto* earned = std::get_if<EarnStars>(&change);
            earned && earned->person == person)
            all.earn(earned->puzzle, earned->stars);
    }
    return all;
}

std::optional<StoredMatch> Backlog::match(const Database* store, const MatchKey& key) const
{
    if (const SetMatch* set = waiting(SetMatch{key}))
        return set->match;
    return store ? matchTable::find(*store, key) : std::nullopt;
}

std::optional<WindowMatch> Backlog::windowMatch(const Database* store) const
{
    if (const SetWindowMatch* set = waiting(SetWindowMatch{}))
        return set->match;
    return store ? matchTable::windowMatch(*store) : std::nullopt;
}

bool Backlog::hasEditBy(const QUuid& editor) const
{
    return waiting(SaveStudy{{.editor = editor}}) != nullptr ||
           std::ranges::any_of(m_changes, isAnyOf<RenameStudy>);
}

Unsaved Backlog::unsaved(const Database* store) const
{
    Unsaved all;
    for (const Change& change : m_changes) {
        if (const auto* save = std::get_if<SaveRound>(&change)) {
            if (isWorthKeeping(save->round, store))
                all.rounds << save->round;
        } else if (const auto* remove = std::get_if<RemoveRounds>(&change)) {
            const auto neverStored = all.rounds.removeIf(
                [&](const Round& round) { return remove->ids.contains(round.id); });
            all.hasOtherChanges = all.hasOtherChanges || neverStored < remove->ids.size();
        } else if (const auto* edit = std::get_if<SaveStudy>(&change)) {
            all.studies << edit->study;
        } else if (isAnyOf<ResetScore, UndoReset, Rename, NotePuzzle, EarnStars, RenameStudy,
                           RemoveStudy>(change)) {
            all.hasOtherChanges = true;
        }
    }
    return all;
}

} // namespace noughts
