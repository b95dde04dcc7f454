#pragma once

#include "ui/board/BoardModel.h"

#include <QAbstractItemDelegate>

namespace noughts {

/// Draws the grid, the marks and the winning line of a BoardModel, one square cell at a time.
class BoardDelegate final : public QAbstractItemDelegate {
public:
    /// What is drawn that is no part of the position.
    struct Look {
        bool showsMoveNumbers = false;
        /// The keyboard's cursor is hidden from someone who plays with the mouse.
        bool showsCursor = false;
        /// The faint mark under the pointer, if any.
        Mark ghost = Mark::None;
        /// The moves of the line that is being previewed.
        std::vector<Cell> preview{};
        /// How much of the last mark, and of the winning line, is drawn yet.
        double markProgress = 1;
        double lineProgress = 1;
    };

    /// The model must outlive it.
    explicit BoardDelegate(const BoardModel& model, QObject* parent = nullptr);

    Look& look() { return m_look; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintGrid(QPainter& painter, const QStyleOptionViewItem& option,
                   const QModelIndex& index) const;
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const;
    void paintFreeCell(QPainter& painter, const QStyleOptionViewItem& option, Cell cell) const;
    void paintLines(QPainter& painter, const QStyleOptionViewItem& option, Cell cell) const;

    const BoardModel& m_model;
    Look m_look;
};

} // namespace noughts
