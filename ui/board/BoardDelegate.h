#pragma once

#include "ui/board/BoardLook.h"
#include "ui/board/BoardModel.h"

#include <QAbstractItemDelegate>

namespace noughts {

/// Draws a BoardModel one square cell at a time, with the CellPainter for its layout.
class BoardDelegate final : public QAbstractItemDelegate {
public:
    /// The model must outlive it.
    explicit BoardDelegate(const BoardModel& model, QObject* parent = nullptr);

    BoardLook& look() { return m_look; }
    const BoardLook& look() const { return m_look; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const BoardModel& m_model;
    BoardLook m_look;
};

} // namespace noughts
