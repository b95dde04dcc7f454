#pragma once

#include "app/storage/Archive.h"
#include "app/storage/HistoryQueries.h"

#include <QAbstractTableModel>

namespace noughts {

/// The stored rounds, newest first, read a page at a time as the view asks for them.
class HistoryModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit HistoryModel(Archive& archive) : m_archive(archive) {}

    void load(const history::Filter& filter);
    const Round& roundAt(int row) const { return m_entries.at(row).round; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    void appendPage();

    Archive& m_archive;
    history::Filter m_filter;
    QList<history::Entry> m_entries;
    bool m_hasMore = false;
};

} // namespace noughts
