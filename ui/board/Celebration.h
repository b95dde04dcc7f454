#pragma once

#include "ui/LocalResult.h"

#include <QVariantAnimation>
#include <QWidget>

namespace noughts {

/// A short animation over the board. It takes no clicks or focus, and is hidden when idle.
class Celebration final : public QWidget {
    Q_OBJECT

public:
    explicit Celebration(QWidget* parent);

    /// The cell that decided the round.
    void setOrigin(const QRectF& cell) { m_origin = cell; }
    void setShowsStones(bool shows) { m_showsStones = shows; }
    void start(LocalResult moment);
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintConfetti(QPainter& painter, double time) const;
    void paintEquals(QPainter& painter, double time) const;
    void paintRipples(QPainter& painter, double time) const;
    double shorterSide() const { return std::min(width(), height()); }

    QVariantAnimation* m_animation;
    LocalResult m_moment = LocalResult::Win;
    QRectF m_origin;
    bool m_showsStones = false;
};

} // namespace noughts
