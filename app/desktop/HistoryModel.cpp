#include "app/desktop/HistoryModel.h"

#include "app/storage/RoundTable.h"
#include "app/wording/GameWords.h"
#include "app/wording/OpeningWords.h"

#include <QLocale>

namespace noughts {
namespace {

constexpr int pageSize = 100;

} // namespace

HistoryModel::HistoryModel(Store& store) : m_store(store)
{
    connect(this, &HistoryModel::pageWanted, this, &HistoryModel::readPage);
}

QString HistoryModel::nameOf(const Lineup& players, Mark mark, const Terms& terms)
{
    const QString name = GameWords::name(players, mark, terms);
    return players[mark].isRemote ? tr("%1 (network)").arg(name) : name;
}

void HistoryModel::setRounds(QList<QUuid> ids)
{
    beginResetModel();
    m_ids = std::move(ids);
    m_rounds.clear();
    m_askedPages.clear();
    m_readings = std::make_unique<QObject>();
    endResetModel();
}

std::optional<Round> HistoryModel::roundAt(int row) const
{
    if (const auto found = m_rounds.find(m_ids.at(row)); found != m_rounds.end())
        return *found;
    emit pageWanted(row / pageSize);
    return std::nullopt;
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 5;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    const auto round =
        role == Qt::DisplayRole && index.isValid() ? roundAt(index.row()) : std::nullopt;
    if (!round)
        return {};
    switch (index.column()) {
    case 0:
        return QLocale().toString(round->started.toLocalTime(), QLocale::ShortFormat);
    case 1:
        return nameOf(round->players, Mark::X, round->contest.terms());
    case 2:
        return nameOf(round->players, Mark::O, round->contest.terms());
    case 3:
        return GameWords::board(round->contest.game.rules()) +
               (round->contest.opening.rule() == OpeningRule::None
                    ? QString()
                    : ", " + OpeningWords::name(round->contest.opening.rule()));
    default:
        return resultOf(*round);
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Date"), SideWords::inAnyGame(Mark::X), SideWords::inAnyGame(Mark::O),
                       tr("Board"), tr("Result")}
        .value(section);
}

void HistoryModel::readPage(int page)
{
    if (m_askedPages.contains(page))
        return;
    m_askedPages << page;
    const int first = page * pageSize;
    const QList<QUuid> ids = m_ids.mid(first, pageSize);
    const int last = first + static_cast<int>(ids.size()) - 1;
    const auto read = [ids](const Database& store) { return roundTable::findAll(store, ids); };
    whenReady(m_store.query(read), m_readings.get(), [this, first, last](const auto& rounds) {
        for (const Round& round : rounds.value)
            m_rounds.insert(round.id, round);
        emit dataChanged(index(first, 0), index(last, columnCount({}) - 1));
    });
}

QString HistoryModel::withReason(const Ending& ending)
{
    using enum Ending::Reason;
    switch (ending.reason) {
    case Resignation:
        return tr("%1 (by resignation)");
    case Forfeit:
        return tr("%1 (by forfeit)");
    case Timeout:
        return tr("%1 (time ran out)");
    case Agreement:
        return tr("%1 (by agreement)");
    case Foul:
        return tr("%1 (by a foul)");
    case Passes:
        return tr("%1 (by two passes)");
    case Repetition:
        return tr("%1 (by repetition)");
    case Length:
        return tr("%1 (too many moves)");
    case Closed:
        return ending.result == Result::Draw ? tr("%1 (no board left)") : tr("%1 (by majority)");
    case None:
    case Line:
    case FullBoard:
    case Unstated:
        break;
    }
    return "%1";
}

QString HistoryModel::resultOf(const Round& round) const
{
    QString text = withReason(round.ending()).arg(GameWords::result(round, round.result()));
    if (round.countsForNobody())
        text = tr("%1 (practice)").arg(text);
    return round.hasHints ? tr("%1 (the coach was used)").arg(text) : text;
}

} // namespace noughts
