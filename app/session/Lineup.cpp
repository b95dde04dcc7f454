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
