#pragma once

#include "ui/Scene.h"
#include "ui/style/Theme.h"

#include <QWidget>

namespace noughts {

/// Who stood better after each move. A click or an arrow key chooses a move.
class ChanceGraph final : public QWidget {
    Q_OBJECT

public:
    explicit ChanceGraph(QWidget* parent = nullptr);

    void display(Task::Graph graph);

    /// For where height is scarce.
    void setLow(bool isLow)
    {
        m_linesHigh = isLow ? 5 : 7;
        updateGeometry();
    }

    QSize sizeHint() const override { return {0, m_linesHigh * fontMetrics().height()}; }

signals:
    void plyChosen(int ply);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintLeads(QPainter& painter, const QPolygonF& curve) const;
    void paintKey(QPainter& painter) const;
    bool hasStones() const;
    const Theme& plotTheme() const;
    const Theme& dotTheme() const;
    QRectF frame() const;
    QRectF plot() const;
    int plyAt(double x) const;
    QPointF pointOf(int ply) const;
    int lastPly() const { return std::max(1, static_cast<int>(m_graph.heights.size()) - 1); }

    int m_linesHigh = 7;
    Task::Graph m_graph;
};

} // namespace noughts
