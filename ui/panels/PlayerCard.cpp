#include "ui/panels/PlayerCard.h"

#include "ui/panels/ClockLabel.h"
#include "ui/panels/FaceButton.h"
#include "ui/panels/MarkBadge.h"
#include "ui/panels/NameField.h"
#include "ui/panels/StarRow.h"

#include <QKeyEvent>

namespace noughts {

PlayerCard::PlayerCard(const QString& place, QWidget* parent)
    : QWidget(parent),
      m_face(new FaceButton(this)),
      m_mark(new MarkBadge(this)),
      m_name(new NameField(this)),
      m_note(fittedLabel(1, 0.75)),
      m_stars(new StarRow(this)),
      m_clock(new ClockLabel(this))
{
    m_face->setObjectName(place + "Face");
    m_name->setObjectName(place + "Name");
    m_note->setObjectName(place + "Note");
    m_note->setParent(this);
    m_stars->setObjectName(place + "Stars");
    m_clock->setObjectName(place + "Clock");
    m_clock->hide();
    connect(m_name, &QLineEdit::editingFinished, this, &PlayerCard::finishEditing);
    connect(m_name, &QLineEdit::returnPressed, this, &PlayerCard::editingLeft);
    connect(m_face, &FaceButton::clicked, this, &PlayerCard::showChoices);
}

void PlayerCard::display(const Scorecard::Entry& seat, bool showsStone)
{
    const bool isSomeoneElse = seat.name != m_seat.name || !seat.canBeRenamed;
    m_seat = seat;
    m_isStone = showsStone;
    if (isSomeoneElse || !m_name->isModified())
        showName();
    if ((!seat.canBeRenamed && m_name->hasFocus()) || (!seat.canBeChanged && m_face->hasFocus()))
        emit editingLeft();
    m_name->setEditable(seat.canBeRenamed);
    if (showsStone)
        setSpokenName(*m_name, seat.mark == Mark::X ? tr("Name of Black") : tr("Name of White"));
    else
        setSpokenName(*m_name, seat.mark == Mark::X ? tr("Name of X") : tr("Name of O"));
    m_face->setFace(seat.face);
    m_face->setEnabled(seat.canBeChanged);
    m_face->setToolTip(seat.canBeChanged ? tr("Change Player") : QString());
    setSpokenName(*m_face, seat.canBeChanged ? tr("Change Player") + ": " + seat.name : seat.name);
    setCursor(seat.canBeChanged ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_note->setText(seat.note);
    if (seat.clock)
        m_clock->display(*seat.clock, seat.mark, seat.name);
    arrange();
    update();
}

void PlayerCard::setMirrored(bool isMirrored)
{
    if (std::exchange(m_isMirrored, isMirrored) != isMirrored)
        arrange();
}

void PlayerCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    showName();
    emit editingLeft();
}

void PlayerCard::mousePressEvent(QMouseEvent* event)
{
    if (m_seat.canBeChanged && event->button() == Qt::LeftButton)
        showChoices();
}

void PlayerCard::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_seat.isHighlighted)
        return;
    const Theme& theme = Theme::of(palette());
    const double radius = height() / 2.0 - 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_isStone ? theme.text : theme.colorOf(m_seat.mark), 2));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);
}

QRect PlayerCard::placed(const QRect& unmirrored) const
{
    return QStyle::visualRect(m_isMirrored ? Qt::RightToLeft : Qt::LeftToRight, rect(), unmirrored);
}

void PlayerCard::arrange()
{
    const int line = fontMetrics().height();
    const int rim = isLow() ? 4 : line / 2;
    const QRect face(rim, rim, height() - 2 * rim, height() - 2 * rim);
    m_face->setGeometry(placed(face));

    const int markSide = isNarrow() ? 3 * line / 2 : 9 * line / 4;
    const QRect mark(width() - markSide - 3 * line / 8, (height() - markSide) / 2, markSide,
                     markSide);
    m_mark->setGeometry(placed(mark));
    m_mark->display(m_seat.mark, m_isStone);

    // Where lines are scarce, the clock comes before the stars, and they before the note.
    int spareLines = (isLow() ? 1 : 2) - static_cast<int>(m_seat.clock.has_value());
    m_clock->setVisible(m_seat.clock.has_value());
    m_stars->display(spareLines > 0 ? m_seat.stars : std::nullopt);
    spareLines -= static_cast<int>(!m_stars->isHidden());
    m_note->setVisible(spareLines > 0 && !m_seat.note.isEmpty());

    const Qt::Alignment alignment =
        Qt::AlignVCenter | (m_isMirrored ? Qt::AlignRight : Qt::AlignLeft);
    m_name->setAlignment(alignment);
    for (QLabel* label : std::initializer_list<QLabel*>{m_note, m_stars, m_clock})
        label->setAlignment(alignment);

    QList<QWidget*> lines{m_name, m_note, m_stars, m_clock};
    lines.removeIf([this](const QWidget* each) { return each != m_name && each->isHidden(); });
    int top = height();
    for (const QWidget* each : std::as_const(lines))
        top -= each->sizeHint().height();
    top /= 2;
    const int left = face.right() + (isNarrow() ? 5 : line * 5 / 8);
    const int right = mark.left();
    for (QWidget* each : std::as_const(lines)) {
        each->setGeometry(placed({left, top, right - left, each->sizeHint().height()}));
        top += each->height();
    }
}

void PlayerCard::showChoices()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit choicesWanted(m_seat.mark, menu);
    menu->popup(mapToGlobal(QPoint(m_face->x(), height())));
}

void PlayerCard::showName()
{
    m_name->setModified(false);
    if (m_name->text() != m_seat.name)
        m_name->setText(m_seat.name);
}

void PlayerCard::finishEditing()
{
    if (!m_name->isModified())
        return;
    const QString typed = m_name->text();
    showName(); // The old name shows until the new one has been accepted.
    emit renamed(m_seat.mark, typed);
}

} // namespace noughts
