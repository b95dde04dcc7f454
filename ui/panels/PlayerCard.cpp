#include "ui/panels/PlayerCard.h"

#include "ui/board/MarkShape.h"
#include "ui/style/Card.h"
#include "ui/style/Icons.h"
#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace noughts {

PlayerCard::PlayerCard(const QString& place, QWidget* parent)
    : QWidget(parent),
      m_name(new NameField),
      m_note(fittedLabel(1, 0.8)),
      m_clock(new ClockLabel),
      m_choices(new QToolButton),
      m_wins(boldLabel(1.9))
{
    m_name->setObjectName(place + "Name");
    m_note->setObjectName(place + "Note");
    m_clock->setObjectName(place + "Clock");
    m_clock->hide();
    m_wins->setObjectName(place + "Wins");
    m_choices->setObjectName(place + "Choices");
    m_choices->setText(tr("Change Player"));
    m_choices->setToolTip(m_choices->text());
    m_choices->setIcon(themedIcon("people"));
    m_choices->setAutoRaise(true);
    m_choices->setFocusPolicy(Qt::TabFocus);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(m_name);
    words->addWidget(m_note);
    words->addStretch();
    auto* player = new QHBoxLayout;
    player->addLayout(words, 1);
    player->addWidget(m_choices);
    auto* middle = new QVBoxLayout;
    middle->addLayout(player);
    middle->addWidget(m_clock);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(middle, 1);
    layout->addWidget(m_wins);
    arrange();

    connect(m_name, &QLineEdit::editingFinished, this, &PlayerCard::finishEditing);
    connect(m_name, &QLineEdit::returnPressed, this, &PlayerCard::editingLeft);
    connect(m_choices, &QToolButton::clicked, this, &PlayerCard::showChoices);
}

void PlayerCard::display(const Scorecard::Entry& seat)
{
    const bool isSomeoneElse = seat.name != m_seat.name || !seat.canBeRenamed;
    m_seat = seat;
    if (isSomeoneElse || !m_name->isModified())
        showName();
    if ((!seat.canBeRenamed && m_name->hasFocus()) || (!seat.canBeChanged && m_choices->hasFocus()))
        emit editingLeft();
    m_name->setEditable(seat.canBeRenamed);
    setSpokenName(*m_name, seat.mark == Mark::X ? tr("Name of X") : tr("Name of O"));
    m_note->setText(seat.note);
    arrange();
    if (seat.clock)
        m_clock->display(*seat.clock, seat.mark, seat.name);
    m_clock->setVisible(seat.clock.has_value());
    m_choices->setVisible(seat.canBeChanged);
    setCursor(seat.canBeChanged ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_wins->setText(seat.wins ? QString::number(*seat.wins) : QString());
    setSpokenName(*m_wins,
                  seat.wins ? tr("Wins for %1: %2").arg(seat.name, m_wins->text()) : QString());
    update();
}

void PlayerCard::setShowsStone(bool shows)
{
    if (std::exchange(m_isStone, shows) != shows)
        update();
}

void PlayerCard::setCompact(bool isCompact)
{
    m_isCompact = isCompact;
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

void PlayerCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    const QColor color = Theme::of(palette()).colorOf(m_seat.mark);
    QPainter painter(this);
    paintCard(painter, rect(), palette(), m_seat.isHighlighted ? color : QColor());
    const QRectF badge(6, (height() - badgeSide()) / 2.0, badgeSide(), badgeSide());
    if (!m_isStone) {
        paintMark(painter, badge, m_seat.mark, color);
        return;
    }
    // The words still say X and O, so the stone says which it is.
    const double inset = badge.width() / 4;
    paintStone(painter, badge, m_seat.mark, palette());
    paintMark(painter, badge.adjusted(inset, inset, -inset, -inset), m_seat.mark,
              m_seat.mark == Mark::X ? Qt::white : Qt::black);
}

void PlayerCard::arrange()
{
    const int line = fontMetrics().height();
    const bool hasClockLine = m_seat.clock && !m_isCompact;
    const int edge = hasClockLine ? 7 : 4;
    layout()->setContentsMargins(badgeSide() + 10, edge, line * 3 / 4, edge);
    rescale(*m_clock, m_isCompact ? 1.2 : 1.45);
    // Room is kept for a note, so that nothing moves when one comes or goes.
    setMinimumHeight(2 * line + 14 + (hasClockLine ? m_clock->sizeHint().height() + edge : 0));
    m_note->setVisible(!m_seat.note.isEmpty() && !(m_isCompact && m_seat.clock));
    m_choices->setIconSize({line, line});
}

void PlayerCard::showChoices()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit choicesWanted(m_seat.mark, menu);
    menu->popup(mapToGlobal(QPoint(0, height())));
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
