#include "ui/panels/PlayerCard.h"

#include "ui/board/MarkShape.h"
#include "ui/style/Card.h"
#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>

namespace noughts {
namespace {

constexpr int badgeSide = 36;

} // namespace

PlayerCard::PlayerCard(Mark mark, QWidget* parent)
    : QWidget(parent), m_mark(mark), m_name(new QLineEdit), m_wins(boldLabel(1.9))
{
    const bool isX = mark == Mark::X;
    m_name->setObjectName(isX ? "xName" : "oName");
    m_name->setAccessibleName(isX ? tr("Name of X") : tr("Name of O"));
    m_name->setToolTip(tr("Click to change the name"));
    m_name->setFrame(false);
    m_name->setMaxLength(longestName);
    m_name->setAcceptDrops(false);
    m_wins->setObjectName(isX ? "xWins" : "oWins");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(badgeSide + 10, 8, 14, 8);
    layout->addWidget(m_name, 1);
    layout->addWidget(m_wins);

    connect(m_name, &QLineEdit::editingFinished, this, &PlayerCard::finishEditing);
    connect(m_name, &QLineEdit::returnPressed, this, &PlayerCard::editingLeft);
}

void PlayerCard::display(const QString& name, int wins, bool isHighlighted)
{
    m_givenName = name;
    if (!m_name->isModified() && m_name->text() != name) {
        m_name->setText(name);
        m_name->setCursorPosition(0);
    }
    m_wins->setNum(wins);
    // Setting it is announced, even where it is the same.
    if (const QString spoken = tr("Wins for %1: %2").arg(name, m_wins->text());
        spoken != m_wins->accessibleName())
        m_wins->setAccessibleName(spoken);
    if (std::exchange(m_isHighlighted, isHighlighted) != isHighlighted)
        update();
}

void PlayerCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_name->setText(m_givenName);
    m_name->setCursorPosition(0);
    emit editingLeft();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    const QColor color = Theme::of(palette()).colorOf(m_mark);
    QPainter painter(this);
    paintCard(painter, rect(), palette(), m_isHighlighted ? color : QColor());
    paintMark(painter, QRectF(8, (height() - badgeSide) / 2.0, badgeSide, badgeSide), m_mark,
              color);
}

void PlayerCard::finishEditing()
{
    if (!m_name->isModified())
        return;
    m_name->setModified(false);
    m_name->setCursorPosition(0);
    emit renamed(m_name->text().simplified());
}

} // namespace noughts
