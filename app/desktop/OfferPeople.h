#pragma once

#include "app/play/People.h"
#include "app/wording/GameWords.h"
#include "ui/sheets/PersonChooser.h"

namespace noughts {

/// Fills the chooser with everyone, and calls `take` with whoever is chosen.
inline void offerPeople(PersonChooser& chooser, const People& people, const Participant& first,
                        const std::function<void(const Participant&)>& take)
{
    const QList<Participant> all = people.all();
    QList<PersonChooser::Person> shown;
    for (const Participant& person : all)
        shown.append({GameWords::name(Lineup{person}, Mark::X, {}), {.name = person.name}});
    const auto current = std::ranges::find(all, first.id(), &Participant::id) - all.begin();
    chooser.setPeople(shown, static_cast<int>(current),
                      [all, take](int index) { take(all.at(index)); });
}

} // namespace noughts
