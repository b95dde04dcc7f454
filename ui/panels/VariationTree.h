#pragma once

#include "ui/Scene.h"
#include "ui/panels/TreeLayout.h"

#include <QAbstractScrollArea>

namespace noughts {

/// A drawing of a study's tree, which scrolls to keep the node on the board in sight.
class VariationTree final : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit VariationTree(QWidget* parent = nullptr);

    void display(const ShownTree& shown);
    /// In the viewport. Empty for a node that is folded away.
    QRect rectOf(GameTree::Node node) const;

    QSize sizeHint() const override { return {0, 3 * pitch()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void nodeChosen(noughts::GameTree::Node node);
    /// Where a key has led, for a screen reader.
    void said(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// From one column or row to the next.
    int pitch() const { return fontMetrics().height() * 13 / 8; }
    QRect rectAt(int column, int row) const;
    const TreeSpot* spotOf(GameTree::Node node) const;
    const TreeSpot* spotAt(const QPoint& point) const;
    /// The nearest node in the place's column: beneath it for 1, and above it for -1.
    GameTree::Node neighbour(int direction) const;
    void followPlace();

    /// "??" or the like, where the move's own cell has such a label.
    QString remarkOf(GameTree::Node node) const;
    /// "4. White g7", with its labels.
    QString nameOf(const TreeSpot& spot) const;
    /// A move's number. In a folded tree, alternatives are told apart by their cells.
    QString captionOf(const TreeSpot& spot) const;
    /// The name, and all that the drawing shows round the node.
    QString describe(const TreeSpot& spot) const;

    QPolygonF linkTo(const TreeSpot& spot) const;
    void paintNode(QPainter& painter, const TreeSpot& spot) const;
    void paintNotes(QPainter& painter, const TreeSpot& spot) const;

    ShownTree m_shown;
    std::vector<TreeSpot> m_spots;
};

} // namespace noughts
