#include "app/desktop/HistoryModel.h"

#include "app/wording/GameWords.h"

#include <QLocale>

namespace noughts {

void HistoryModel::load(const history::Filter& filter)
{
    beginResetModel();
    m_filter = filter;
    m_entries.clear();
    m_hasMore = false;
    endResetModel();
    appendPage();
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 5;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const Round& round = roundAt(index.row());
    switch (index.column()) {
    case 0:
        return QLocale().toString(round.started.toLocalTime(), QLocale::ShortFormat);
    case 1:
        return GameWords::name(round.players, Mark::X);
    case 2:
        return GameWords::name(round.players, Mark::O);
    case 3:
        return GameWords::rules(round.game.rules());
    default:
        return (round.hasHints ? tr("%1 (with hints)") : "%1")
            .arg(GameWords::result(round.players, round.result()));
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Date"), "X", "O", tr("Rules"), tr("Result")}.value(section);
}

bool HistoryModel::canFetchMore(const QModelIndex& parent) const
{
    return m_hasMore && !parent.isValid();
}

void HistoryModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        appendPage();
}

void HistoryModel::appendPage()
{
    constexpr int pageSize = 100;
    QList<history::Entry> page;
    m_archive.read([&](const Database& store) {
        page = history::page(store, m_filter,
                             m_entries.isEmpty() ? LLONG_MAX : m_entries.last().number, pageSize);
    });
    m_hasMore = false; // A view may ask for more while rows are being inserted.
    if (page.isEmpty())
        return;
    beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(page.size()) - 1);
    m_entries += page;
    endInsertRows();
    m_hasMore = true;
}

} // namespace noughts
