#include "app/play/FirstTo.h"

#include "engine/records/GameText.h"

namespace noughts {
namespace {

/// In the place of a winner's id.
constexpr auto drawn = "draw";

QString pairingText(const Round& round)
{
    const Pairing pairing = round.pairing();
    return QStringList{QString::fromStdString(rulesText(pairing.rules)),
                       std::min(pairing.x, pairing.o), std::max(pairing.x, pairing.o)}
        .join(u' ');
}

} // namespace

FirstTo FirstTo::fromStrings(const QStringList& strings)
{
    constexpr int longest = 9;
    FirstTo match(std::clamp(strings.value(0).toInt(), 0, longest));
    match.m_pairing = strings.value(1);
    for (const QString& win : strings.mid(2))
        match.m_winners[QUuid(win.section(u' ', 0, 0))] = win.section(u' ', 1);
    return match;
}

QStringList FirstTo::toStrings() const
{
    QStringList strings{QString::number(m_target), m_pairing};
    for (const auto [round, winner] : m_winners.asKeyValueRange())
        strings << round.toString() + u' ' + winner;
    return strings;
}

Score FirstTo::scoreAt(const Round& round) const
{
    if (!goesOnWith(round))
        return {};
    return {winsOf(round.players.x.id()), winsOf(round.players.o.id()), winsOf(drawn)};
}

Mark FirstTo::winnerAt(const Round& round) const
{
    const Score score = scoreAt(round);
    if (m_target == 0 || std::max(score.x, score.o) < m_target)
        return Mark::None;
    return score.x > score.o ? Mark::X : Mark::O;
}

void FirstTo::follow(const Round& round)
{
    const Mark winner = winnerOf(round.result());
    if (m_target == 0 || !round.ending().isOver() || round.standing != Round::Standing::Scored) {
        m_winners.remove(round.id);
        return;
    }
    if (!goesOnWith(round))
        m_winners.clear();
    m_pairing = pairingText(round);
    m_winners[round.id] = winner == Mark::None ? drawn : round.players[winner].id();
}

void FirstTo::forget(const QList<QUuid>& rounds)
{
    m_winners.removeIf([&](const auto& win) { return rounds.contains(win.key()); });
}

bool FirstTo::goesOnWith(const Round& round) const
{
    const bool isWon =
        std::max(winsOf(round.players.x.id()), winsOf(round.players.o.id())) >= m_target;
    return pairingText(round) == m_pairing && (!isWon || m_winners.contains(round.id));
}

int FirstTo::winsOf(const QString& id) const
{
    return static_cast<int>(std::ranges::count(m_winners, id));
}

} // namespace noughts
