#include "ui/board/Celebration.h"

#include "ui/board/MarkShape.h"
#include "ui/style/Theme.h"

#include <QRandomGenerator>
#include <QtMath>

#include <array>
#include <cmath>

namespace noughts {
namespace {

/// 0 until `from`, 1 after `to`, and rising evenly between.
double ramp(double time, double from, double to)
{
    return std::clamp((time - from) / (to - from), 0.0, 1.0);
}

double eased(QEasingCurve::Type type, double progress)
{
    return QEasingCurve(type).valueForProgress(progress);
}

} // namespace

Celebration::Celebration(QWidget* parent)
    : QWidget(parent), m_animation(new QVariantAnimation(this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_animation->setKeyValues({{0, 0.0}, {1, 1.0}});
    m_animation->setDuration(1300);
    connect(m_animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(m_animation, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Celebration::start(LocalResult moment)
{
    m_moment = moment;
    m_animation->stop();
    m_animation->start();
    show();
}

void Celebration::stop()
{
    m_animation->stop();
    hide();
}

void Celebration::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    const double time = m_animation->currentValue().toDouble();
    switch (m_moment) {
    case LocalResult::Win:
    case LocalResult::MatchWin:
        paintConfetti(painter, time);
        break;
    case LocalResult::Draw:
        paintEquals(painter, time);
        break;
    case LocalResult::Loss:
    case LocalResult::MatchLoss:
        paintRipples(painter, time);
        break;
    }
}

/// Thrown up from both lower corners, slowed by the air, and falling.
void Celebration::paintConfetti(QPainter& painter, double time) const
{
    constexpr int pieces = 110;
    constexpr std::array<QRgb, 6> colors{0x3D7BF5, 0xFF8A2B, 0x2FB872,
                                         0xF2528B, 0xF7C531, 0x9B6BF2};
    QRandomGenerator random(1); // The same pieces in every frame.
    const auto between = [&](double low, double high) { return low + random.bounded(high - low); };
    painter.setOpacity(1 - ramp(time, 0.75, 1));
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieces; ++piece) {
        const double age = ramp(time, between(0, 0.12), 1);
        const double flown = 1 - std::exp(-5 * age);
        const double across = between(0.03, 0.62) * flown;
        const double up = between(0.4, 1.2) * flown - between(0.3, 0.5) * age * age;
        const double size = between(0.02, 0.034) * shorterSide();
        const double turn = between(-540, 540) * age + 40 * piece;
        const QColor color(colors.at(piece / 2 % colors.size()));

        painter.save();
        painter.translate(width() * (piece % 2 == 0 ? across : 1 - across),
                          height() * (1 - up) + size);
        painter.rotate(turn);
        if (piece % 5 < 2) {
            paintMark(painter, {-size, -size, 2 * size, 2 * size},
                      piece % 5 == 0 ? Mark::X : Mark::O, color);
        } else {
            painter.setBrush(color);
            painter.drawRoundedRect(QRectF(-size / 2, -size / 4, size, size / 2), 1, 1);
        }
        painter.restore();
    }
}

/// X and O slide together on a ribbon, and hop on either side of an equals sign.
void Celebration::paintEquals(QPainter& painter, double time) const
{
    // Dark in both themes, so that it is not taken for a row of the board.
    const Theme& theme = Theme::dark();
    const double unit = 0.2 * shorterSide();
    painter.setOpacity(ramp(time, 0, 0.15) - ramp(time, 0.8, 1));
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(theme.grid, std::max(1.5, 0.025 * unit)));
    painter.setBrush(theme.border);
    painter.drawRect(QRectF(-width(), -0.84 * unit, 2 * width(), 1.68 * unit));

    const double arrived = eased(QEasingCurve::OutBack, ramp(time, 0, 0.35));
    const double hop = std::abs(std::sin(qDegreesToRadians(360 * ramp(time, 0.35, 0.8))));
    for (const Mark mark : {Mark::X, Mark::O}) {
        QRectF cell(0, 0, unit, unit);
        cell.moveCenter(unit * QPointF((mark == Mark::X ? -1 : 1) * (1.9 - arrived), -0.12 * hop));
        if (m_showsStones)
            paintStone(painter, cell.marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.1 * unit), mark,
                       theme.palette());
        else
            paintMark(painter, cell, mark, theme.colorOf(mark));
    }
    painter.setPen(QPen(theme.text, 0.08 * unit, Qt::SolidLine, Qt::RoundCap));
    for (const double y : {-0.11 * unit, 0.11 * unit})
        painter.drawLine(QLineF(-0.2 * unit * arrived, y, 0.2 * unit * arrived, y));
}

/// Soft rings spread from the deciding move, as from a pebble in a pond.
void Celebration::paintRipples(QPainter& painter, double time) const
{
    const QColor color = Theme::of(palette()).mutedText;
    for (const double begins : {0.0, 0.18, 0.36}) {
        const double age = ramp(time, begins, begins + 0.64);
        const double radius =
            m_origin.width() / 2 + 0.26 * shorterSide() * eased(QEasingCurve::OutSine, age);
        painter.setPen(
            QPen(withAlpha(color, 0.55 * ramp(age, 0, 0.15) * (1 - age)), 0.01 * shorterSide()));
        painter.drawEllipse(m_origin.center(), radius, radius);
    }
}

} // namespace noughts
