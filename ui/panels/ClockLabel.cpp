#include "ui/panels/ClockLabel.h"

#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QPainter>
#include <QTime>

namespace noughts {
namespace {

constexpr std::chrono::seconds tenthsBelow(10);

/// Every digit has the room of the widest, so that none moves as the others change.
double clockAdvance(const QFontMetricsF& metrics, QChar character)
{
    if (!character.isDigit())
        return metrics.horizontalAdvance(character);
    double widest = 0;
    for (char16_t digit = u'0'; digit <= u'9'; ++digit)
        widest = std::max(widest, metrics.horizontalAdvance(QChar(digit)));
    return widest;
}

void paintDial(QPainter& painter, const QRectF& box, const QColor& ink)
{
    const double radius = 0.45 * box.width();
    painter.setPen(QPen(ink, 0.12 * box.width(), Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(box.center(), radius, radius);
    painter.drawLine(box.center(), box.center() + radius * QPointF(0, -0.55));
    painter.drawLine(box.center(), box.center() + radius * QPointF(0.4, 0.2));
}

void paintWarningSign(QPainter& painter, const QRectF& box, const QColor& ink, const QColor& ground)
{
    const QPointF tip(box.center().x(), box.top());
    const QPointF down(0, box.height());
    painter.setPen(QPen(ink, 0.14 * box.width(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF{tip, box.bottomRight(), box.bottomLeft()});
    painter.setPen(QPen(ground, 0.16 * box.width(), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tip + 0.33 * down, tip + 0.6 * down);
    painter.drawPoint(tip + 0.85 * down);
}

} // namespace

ClockLabel::ClockLabel(QWidget* parent) : QLabel(parent), m_nextTick(new QTimer(this))
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rescale(*this, 1.2);
    m_sinceDisplay.start();
    m_nextTick->setSingleShot(true);
    m_nextTick->setTimerType(Qt::PreciseTimer);
    connect(m_nextTick, &QTimer::timeout, this, &ClockLabel::tick);
}

void ClockLabel::display(const ClockFace& face, Mark side, const QString& player)
{
    m_face = face;
    m_side = side;
    m_player = player;
    m_sinceDisplay.start();
    tick();
}

QString ClockLabel::textOf(std::chrono::milliseconds left)
{
    const QTime time = QTime(0, 0).addMSecs(static_cast<int>(left.count()));
    if (left < tenthsBelow)
        return time.toString("m:ss.zzz").chopped(2);
    return time.toString(time.hour() > 0 ? "H:mm:ss" : "m:ss");
}

QSize ClockLabel::sizeHint() const
{
    return {0, fontMetrics().height() + 2};
}

void ClockLabel::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const QFontMetricsF metrics(font());
    const QString shown = text();
    const double unit = height();
    double needed = 1.25 * unit;
    for (const QChar character : shown)
        needed += clockAdvance(metrics, character);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(1.0, width() / needed);
    const double left = alignment().testFlag(Qt::AlignRight) ? width() - scale * needed : 0;
    painter.translate(left, (1 - scale) * unit / 2);
    painter.scale(scale, scale);
    const QColor accent = m_isLow ? theme.bad : theme.colorOf(m_side);
    const QColor ground = m_face.isRunning ? accent : theme.window;
    const QColor resting = m_isLow ? theme.bad : theme.mutedText;
    const QColor ink = m_face.isRunning ? theme.onAccent : resting;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(0, 0, needed, unit), 0.28 * unit, 0.28 * unit);

    const QRectF sign(0.24 * unit, 0.23 * unit, 0.54 * unit, 0.54 * unit);
    if (m_isLow)
        paintWarningSign(painter, sign, ink, ground);
    else
        paintDial(painter, sign, ink);
    painter.setPen(ink);
    QRectF slot(0.98 * unit, 0, 0, unit);
    for (const QChar character : shown) {
        slot = {slot.right(), 0, clockAdvance(metrics, character), unit};
        painter.drawText(slot, Qt::AlignCenter | Qt::TextDontClip, character);
    }
}

void ClockLabel::showEvent(QShowEvent* /*event*/)
{
    tick();
}

void ClockLabel::hideEvent(QHideEvent* /*event*/)
{
    m_nextTick->stop();
}

void ClockLabel::tick()
{
    using Time = std::chrono::milliseconds;
    const Time passed(m_face.isRunning ? m_sinceDisplay.elapsed() : 0);
    const Time left = std::max(m_face.left - passed, Time(0));
    if (std::exchange(m_isLow, left <= m_face.low) != m_isLow)
        setAccessibleDescription(m_isLow ? tr("running low") : QString());
    setText(textOf(left));
    // Without the tenths, or a screen reader would be told ten times a second.
    setSpokenName(*this, tr("Time left for %1: %2").arg(m_player, text().section('.', 0, 0)));
    update();

    m_nextTick->stop();
    if (!m_face.isRunning || left == Time(0) || !isVisible())
        return;
    const Time untilChange = left % Time(left < tenthsBelow ? 100 : 1000) + Time(1);
    m_nextTick->start(m_isLow ? untilChange : std::min(untilChange, left - m_face.low));
}

} // namespace noughts
