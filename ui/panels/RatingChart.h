#pragma once

#include <QWidget>

namespace noughts {

/// A rating, round by round.
class RatingChart final : public QWidget {
public:
    explicit RatingChart(QWidget* parent = nullptr);

    void setRatings(QList<double> ratings);

    QSize sizeHint() const override { return QSize(20, 10) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<double> m_ratings;
};

} // namespace noughts
