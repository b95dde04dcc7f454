#pragma once

#include "ui/LocalResult.h"

#include <QVariantAnimation>
#include <QWidget>

#include <chrono>

namespace noughts {

/// A short animation over the board. It takes no clicks or focus, and is hidden when idle.
class Celebration final : public QWidget {
    Q_OBJECT

public:
    explicit Celebration(QWidget* parent);

    /// Where the board's cells are, and the one that decided the round.
    void setPlaces(const QRectF& board, const QRectF& origin);
    /// It shows nothing until the wait is over.
    void start(LocalResult moment, std::chrono::milliseconds wait);
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintConfetti(QPainter& painter, double time, int volley) const;
    void paintPrize(QPainter& painter, double time, const QString& drawing, double share) const;
    void paintRibbons(QPainter& painter, double time) const;
    void paintRipples(QPainter& painter, double time) const;
    double shorterSide() const { return std::min(m_board.width(), m_board.height()); }

    QVariantAnimation* m_animation;
    LocalResult m_moment = LocalResult::Win;
    QRectF m_board;
    QRectF m_origin;
};

} // namespace noughts
