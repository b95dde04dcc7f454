#pragma once

#include "app/storage/Store.h"

#include <QAbstractTableModel>
#include <QSet>

namespace noughts {

/// A row for each of a list of stored rounds. The rounds are read a page at a time, as a view comes
/// to them, and a row is blank until then.
class HistoryModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit HistoryModel(Store& store);

    /// Marks a network player, who may have the same name as a person here.
    static QString nameOf(const Lineup& players, Mark mark, const Terms& terms);

    void setRounds(QList<QUuid> ids);
    const QList<QUuid>& ids() const { return m_ids; }
    /// None until it has been read, which this asks for.
    std::optional<Round> roundAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Lets the const functions ask for readPage().
    void pageWanted(int page) const;

private:
    void readPage(int page);
    /// A text with a place for the result.
    static QString withReason(const Ending& ending);
    QString resultOf(const Round& round) const;

    Store& m_store;
    QList<QUuid> m_ids;
    QHash<QUuid, Round> m_rounds;
    QSet<int> m_askedPages;
    /// The context of the reads. It is replaced with the list, so that pages of an earlier list are
    /// dropped.
    std::unique_ptr<QObject> m_readings = std::make_unique<QObject>();
};

} // namespace noughts
