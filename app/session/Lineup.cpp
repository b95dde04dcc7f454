#include "app/session/Lineup.h"

namespace noughts {

std::optional<Participant> Participant::ofKind(const QString& kind)
{
    for (const Participant& person : {Participant{}, Participant{.isRemote = true}}) {
        if (kind == person.kind())
            return person;
    }
    if (const auto named = levelNamed(kind.toStdString()))
        return Participant{named};
    return std::nullopt;
}

std::optional<Participant> Participant::ofId(const QString& id)
{
    const bool isSecond = id.endsWith(u'2');
    auto player = ofKind(isSecond ? id.chopped(1) : id);
    if (player)
        player->isSecond = isSecond;
    return player;
}

QString Participant::tidyName(const QString& text)
{
    QString name = text.simplified().left(longestName);
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return !name.isEmpty() && name.back().isHighSurrogate() ? name.chopped(1) : name;
}

QString Participant::kind() const
{
    if (level)
        return QString::fromUtf8(levelName(*level));
    return isRemote ? QStringLiteral("remote") : QStringLiteral("human");
}

QString Participant::id() const
{
    return isSecond ? kind() + u'2' : kind();
}

Lineup Lineup::againstOutsider(Mark own, const QString& outsiderName)
{
    const Lineup players{{}, {.name = outsiderName, .isRemote = true}};
    return own == Mark::X ? players : players.swapped();
}

Lineup Lineup::of(Participant x, Participant o)
{
    x.isSecond = false;
    o.isSecond = x.kind() == o.kind();
    return {std::move(x), std::move(o)};
}

} // namespace noughts
