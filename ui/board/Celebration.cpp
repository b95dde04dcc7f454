#include "ui/board/Celebration.h"

#include "ui/board/MarkShape.h"
#include "ui/style/Theme.h"

#include <QPainterPath>
#include <QRandomGenerator>
#include <QSvgRenderer>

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

int millisecondsOf(LocalResult moment)
{
    if (moment == LocalResult::MatchWin)
        return 3600;
    return moment == LocalResult::MatchLoss ? 2400 : 1300;
}

} // namespace

Celebration::Celebration(QWidget* parent)
    : QWidget(parent), m_animation(new QVariantAnimation(this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(m_animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(m_animation, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Celebration::setPlaces(const QRectF& board, const QRectF& origin)
{
    m_board = board;
    m_origin = origin;
}

void Celebration::start(LocalResult moment, std::chrono::milliseconds wait)
{
    m_moment = moment;
    m_animation->stop();
    const int waiting = static_cast<int>(wait.count());
    m_animation->setDuration(waiting + millisecondsOf(moment));
    m_animation->setKeyValues({{0, 0.0}, {1, 1.0}});
    m_animation->setKeyValueAt(1.0 * waiting / m_animation->duration(), 0.0);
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
    const double time = m_animation->currentValue().toDouble();
    switch (m_moment) {
    case LocalResult::Win:
        paintConfetti(painter, time, 0);
        break;
    case LocalResult::Draw:
        paintRibbons(painter, time);
        break;
    case LocalResult::Loss:
        paintRipples(painter, time);
        break;
    // A prize waits until the line that decided the match has been seen.
    case LocalResult::MatchWin:
        for (int volley = 0; volley < 4; ++volley)
            paintConfetti(painter, ramp(time, 0.18 * volley, 0.18 * volley + 0.46), volley);
        paintPrize(painter, ramp(time, 0.2, 0.85), ":/icons/cup.svg", 0.56);
        break;
    case LocalResult::MatchLoss:
        paintRipples(painter, ramp(time, 0, 0.55));
        paintPrize(painter, ramp(time, 0.35, 1), ":/icons/medal.svg", 0.36);
        break;
    }
}

/// Thrown up from both lower corners, slowed by the air, and falling.
void Celebration::paintConfetti(QPainter& painter, double time, int volley) const
{
    if (time <= 0 || time >= 1)
        return;
    constexpr int pieces = 80;
    constexpr std::array<QRgb, 6> colors{0x3D7BF5, 0xFF8A2B, 0x2FB872,
                                         0xF2528B, 0xF7C531, 0x9B6BF2};
    QRandomGenerator random(1 + volley); // The same pieces in every frame.
    const auto between = [&](double low, double high) { return low + random.bounded(high - low); };
    painter.setOpacity(1 - ramp(time, 0.65, 1));
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieces; ++piece) {
        const double age = ramp(time, between(0, 0.12), 1);
        const double flown = 1 - std::exp(-5 * age);
        const double across = between(0.03, 0.62) * flown;
        const double up = between(0.4, 1.25) * flown - between(0.3, 0.5) * age * age;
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

/// It springs up in the middle of the board, sways, and shrinks away.
void Celebration::paintPrize(QPainter& painter, double time, const QString& drawing,
                             double share) const
{
    const double grown = eased(QEasingCurve::OutBack, ramp(time, 0, 0.2)) *
                         eased(QEasingCurve::OutBack, 1 - ramp(time, 0.86, 1));
    const double side = share * shorterSide() * grown;
    if (side < 1)
        return;
    painter.save();
    painter.setOpacity(1);
    painter.translate(m_board.center());
    painter.rotate(6 * std::sin(12 * time) * (1 - time));
    QSvgRenderer(drawing).render(&painter, QRectF(-side / 2, -side / 2, side, side));
    painter.restore();
}

/// A ribbon in each side's colour runs down the board's edge, and they meet in a heart below it.
void Celebration::paintRibbons(QPainter& painter, double time) const
{
    const Theme& theme = Theme::of(palette());
    const double width = std::clamp(0.012 * shorterSide(), 2.0, 8.0);
    const QRectF edge = m_board.marginsAdded(QMarginsF() + width / 2) &
                        QRectF(rect()).marginsRemoved(QMarginsF() + width / 2);
    const double half = edge.width() / 2;
    const double bend = std::min(0.06 * shorterSide(), m_origin.width() / 2);
    QPainterPath ribbon({0, edge.top()});
    ribbon.lineTo(half - bend, edge.top());
    ribbon.quadTo(half, edge.top(), half, edge.top() + bend);
    ribbon.lineTo(half, edge.bottom() - bend);
    ribbon.quadTo(half, edge.bottom(), half - bend, edge.bottom());
    ribbon.lineTo(0, edge.bottom());
    const double head = eased(QEasingCurve::InOutSine, ramp(time, 0, 0.5));
    const double tail = eased(QEasingCurve::InSine, ramp(time, 0.1, 0.75));
    const double length = ribbon.length() / width;

    for (const Mark mark : {Mark::X, Mark::O}) {
        QPen pen(theme.colorOf(mark), width, Qt::SolidLine, Qt::RoundCap);
        pen.setDashPattern({std::max(head - tail, 0.01) * length, 2 * length});
        pen.setDashOffset(-tail * length);
        const QTransform side(mark == Mark::X ? -1 : 1, 0, 0, 1, edge.center().x(), 0);
        if (head > tail)
            painter.strokePath(side.map(ribbon), pen);
    }

    // The heart reaches no further into the last row than the marks leave free.
    const double top = m_board.bottom() - 0.16 * m_origin.width();
    const double tall = std::min(height() - top, 0.1 * shorterSide());
    const double beat =
        tall * eased(QEasingCurve::OutBack, ramp(time, 0.45, 0.65)) * (1 - ramp(time, 0.92, 1));
    QPainterPath heart({0, -0.25});
    heart.cubicTo(0.25, -0.75, 1.05, -0.2, 0, 0.45);
    heart.cubicTo(-1.05, -0.2, -0.25, -0.75, 0, -0.25);
    painter.fillPath(QTransform(beat, 0, 0, beat, edge.center().x(), top + tall / 2).map(heart),
                     QColor(0xF2528B));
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
