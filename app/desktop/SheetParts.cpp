#include "app/desktop/SheetParts.h"

#include "app/wording/GameWords.h"
#include "engine/coach/PuzzleBook.h"
#include "ui/words/VariantWords.h"

namespace noughts {

GameShelf::Entry shelfEntryOf(const Rules& rules)
{
    if (!puzzleBook::hasPath(rules))
        return {GameWords::board(rules), Board(rules)};
    QString name = VariantWords::of(rules.referee()).name;
    if (rules.isOf(plainReferee()))
        name = rules == Rules() ? "Tic-tac-toe" : "Gomoku";
    return {name, puzzleBook::ofPath(rules, 5).game.board()};
}

void offerPeople(PersonChooser& chooser, const People& people, const Participant& first,
                 const std::function<void(const Participant&)>& take)
{
    const QList<Participant> all = people.all();
    QStringList names;
    for (const Participant& person : all)
        names << GameWords::name(Lineup{person}, Mark::X, {});
    const auto current = std::ranges::find(all, first.id(), &Participant::id) - all.begin();
    chooser.setPeople(names, static_cast<int>(current));
    QObject::connect(&chooser, &PersonChooser::chosen, &chooser,
                     [&chooser, all, names, take](int index) {
                         chooser.setPeople(names, index);
                         take(all.at(index));
                     });
}

} // namespace noughts
