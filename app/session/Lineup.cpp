#include "app/session/Lineup.h"

namespace noughts {

std::optional<Participant> Participant::ofKind(const QString& kind)
{
    if (kind == Participant{}.kind())
        return Participant{};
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
    return level ? QString::fromUtf8(levelName(*level)) : QStringLiteral("human");
}

QString Participant::id() const
{
    return isSecond ? kind() + u'2' : kind();
}

Lineup Lineup::of(Participant x, Participant o)
{
    x.isSecond = false;
    o.isSecond = x.kind() == o.kind();
    return {std::move(x), std::move(o)};
}

} // namespace noughts
