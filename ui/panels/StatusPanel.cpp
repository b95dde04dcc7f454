#include "ui/panels/StatusPanel.h"

#include "ui/panels/ShrinkingLabel.h"
#include "ui/panels/StarRow.h"
#include "ui/style/FlatStyle.h"
#include "ui/style/Labels.h"
#include "ui/style/SingleClickButton.h"

#include <QEvent>
#include <QTextDocument>

namespace noughts {

StatusPanel::StatusPanel(QWidget* parent)
    : QWidget(parent),
      m_headline(fittedLabel(1.5, 0.9)),
      m_detail(new ShrinkingLabel(this)),
      m_stars(new StarRow(this))
{
    m_headline->setParent(this);
    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    for (int index = 0; const char* name : {"offer", "secondOffer", "thirdOffer"}) {
        QPushButton* button = m_buttons.at(index) = new SingleClickButton;
        button->setParent(this);
        button->setObjectName(name);
        button->hide();
        connect(button, &QPushButton::clicked, this, [this, index] {
            // An assistive program can press a button that is hidden.
            if (QAction* action = m_offered.value(index).action)
                action->trigger();
        });
        ++index;
    }
}

void StatusPanel::setHeadline(const QString& headline, const QString& spoken,
                              std::optional<int> stars)
{
    m_stars->display(stars);
    setSpokenName(*m_headline, spoken);
    m_headline->setText(headline);
    arrange();
}

void StatusPanel::setDetail(const QString& detail, bool followsPointer)
{
    if (detail == m_detail->text() && followsPointer == m_followsPointer)
        return;
    m_followsPointer = followsPointer;
    m_detail->setText(detail);
    arrange();
    updateGeometry();
}

void StatusPanel::offer(const QList<Offer>& offers, bool hasMain)
{
    const QList<Offer> before = std::exchange(m_offered, offers.mid(0, std::ssize(m_buttons)));
    m_hasMain = hasMain;
    m_buttons.front()->setProperty(FlatStyle::isMainProperty, hasMain);
    for (int index = 0; QPushButton * button : m_buttons) {
        const auto [action, text] = m_offered.value(index);
        // A second press of the key must not do something else.
        if (button->hasFocus() && (action != before.value(index).action || text != button->text()))
            window()->setFocus();
        button->setText(text);
        button->setVisible(!action.isNull());
        ++index;
    }
    arrange();
}

void StatusPanel::setOrientation(Qt::Orientation orientation)
{
    if (std::exchange(m_orientation, orientation) != orientation)
        arrange();
}

void StatusPanel::setIsTitle(bool isTitle)
{
    if (std::exchange(m_isTitle, isTitle) != isTitle)
        arrange();
}

int StatusPanel::heightFor(int width) const
{
    const int line = fontMetrics().height();
    if (m_isTitle)
        return 3 * line;
    if (m_orientation == Qt::Horizontal)
        return isNarrow(width) ? 5 * line : 3 * line;
    const int words =
        std::max((m_followsPointer ? 4 : 2) * line, m_detail->sizeWithin(width).height());
    return 2 * line + words + buttonRows(width) * (buttonHeight() + gap());
}

bool StatusPanel::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

int StatusPanel::headlineWidth() const
{
    return m_headline->fontMetrics().horizontalAdvance(m_headline->text()) * 21 / 20 + 1 +
           starsWidth();
}

int StatusPanel::starsWidth() const
{
    return m_stars->isHidden() ? 0 : m_stars->sizeHint().width() + gap();
}

int StatusPanel::buttonsWidth(int first) const
{
    int total = 0;
    for (int index = first; index < m_offered.size(); ++index)
        total += m_buttons.at(index)->sizeHint().width() + gap();
    return std::max(0, total - gap());
}

int StatusPanel::buttonRows(int width) const
{
    const int count = static_cast<int>(m_offered.size());
    return count == 3 && buttonsWidth(1) <= width ? 2 : count;
}

void StatusPanel::arrange()
{
    if (const QFont large = scaledFont(font(), 1.5); m_stars->font() != large)
        m_stars->setFont(large);
    if (m_isTitle)
        arrangeAsTitle();
    else if (m_orientation == Qt::Vertical)
        arrangeInColumn();
    else if (isNarrow(width()))
        arrangeInTwoLines();
    else
        arrangeInLine();
    const QRect headline = m_headline->geometry();
    m_stars->setGeometry(headline.left(), headline.top(), starsWidth(), headline.height());
    m_headline->setGeometry(headline.adjusted(starsWidth(), 0, 0, 0));
    m_detail->setToolTip(m_detail->showsAll()
                             ? QString()
                             : Qt::convertFromPlainText(m_detail->text(), Qt::WhiteSpaceNormal));
}

void StatusPanel::arrangeAsTitle()
{
    const int line = fontMetrics().height();
    const int buttons = std::min(buttonsWidth(), width() / 2);
    const int words = width() - buttons - (hasOffers() ? gap() : 0);
    const int indent = std::min(headlineWidth(), words / 2) + gap();
    m_headline->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_detail->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // A long headline goes above the detail, which then has only one line.
    const bool isCramped = indent < headlineWidth() || words - indent < 10 * line;
    if (isCramped &&
        (m_detail->sizeWithin(words * 6 / 5).height() <= line + 2 || words < 14 * line)) {
        m_headline->setGeometry(0, 0, words, 7 * line / 4);
        m_detail->setGeometry(0, m_headline->height(), words, height() - m_headline->height());
    } else {
        m_headline->setGeometry(0, 0, indent - gap(), height());
        m_detail->setGeometry(indent, 0, words - indent, height());
    }
    placeButtons({width() - buttons, 0, buttons, height()});
}

void StatusPanel::arrangeInLine()
{
    const int line = fontMetrics().height();
    const int buttons = hasOffers() ? buttonsWidth() + line : 0;
    const int forWords = std::min(width(), 60 * line) - buttons;
    const int forDetail = forWords - headlineWidth() - line;
    const QSize detail = m_detail->sizeWithin(forDetail);
    m_headline->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_detail->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    // Under the headline there is only one line, so a long detail is better off beside it.
    const bool mayTakeThreeLines =
        forDetail > 24 * line ||
        (forDetail > 14 * line && m_detail->sizeWithin(forWords).height() > line + 2);
    const bool fitsBeside =
        forDetail >= detail.width() && (mayTakeThreeLines || detail.height() <= 2 * line + 2);
    int words = forWords;
    if (fitsBeside && m_followsPointer)
        words =
            std::min(forWords, std::max(44 * line, headlineWidth() + line + detail.width() + 2));
    else if (fitsBeside)
        words = headlineWidth() + (detail.isEmpty() ? 0 : line + detail.width() + 2);
    const int left = (width() - words - buttons) / 2;
    if (fitsBeside) {
        const int indent = headlineWidth() + line;
        m_headline->setGeometry(left, 0, headlineWidth(), height());
        m_detail->setGeometry(left + indent, 0, std::max(0, words - indent), height());
    } else {
        m_headline->setGeometry(left, 0, words, 7 * line / 4);
        m_detail->setGeometry(left, m_headline->height(), words, height() - m_headline->height());
    }
    placeButtons({left + words + line, 0, buttonsWidth(), height()});
}

void StatusPanel::arrangeInTwoLines()
{
    const int line = fontMetrics().height();
    const int buttons = hasOffers() ? buttonsWidth() + line : 0;
    m_headline->setAlignment(Qt::AlignCenter);
    m_detail->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    if (!hasOffers() || headlineWidth() + buttons <= width()) {
        const int headline = std::min(width(), headlineWidth());
        const int left = (width() - headline - buttons) / 2;
        const int top = hasOffers() ? buttonHeight() + line / 4 : 2 * line;
        m_headline->setGeometry(left, 0, headline, top);
        m_detail->setGeometry(0, top, width(), height() - top);
        placeButtons({left + headline + line, 0, buttonsWidth(), top});
        return;
    }
    const int bottom = height() - buttonHeight();
    const int across = std::min(width(), buttonsWidth());
    m_headline->setGeometry(0, 0, width(), bottom - line - 2);
    m_detail->setGeometry(0, m_headline->height(), width(), line + 2);
    placeButtons({(width() - across) / 2, bottom, across, buttonHeight()});
}

void StatusPanel::arrangeInColumn()
{
    const int line = fontMetrics().height();
    const int pitch = buttonHeight() + gap();
    const int rows = buttonRows(width());
    const int top = height() - rows * pitch + gap();
    m_headline->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_detail->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_headline->setGeometry(0, 0, width(), 2 * line);
    m_detail->setGeometry(0, 2 * line, width(), top - gap() - 2 * line);
    for (int index = 0; index < m_offered.size(); ++index)
        m_buttons.at(index)->setGeometry(0, top + index * pitch, width(), buttonHeight());
    if (rows == m_offered.size())
        return;
    const int second = m_buttons[1]->sizeHint().width() + (width() - buttonsWidth(1)) / 2;
    m_buttons[1]->resize(second, buttonHeight());
    m_buttons[2]->setGeometry(second + gap(), top + pitch, width() - second - gap(),
                              buttonHeight());
}

/// A main button stands at the far end, and an even choice reads in order.
void StatusPanel::placeButtons(const QRect& room)
{
    const int count = static_cast<int>(m_offered.size());
    const int lacking = (buttonsWidth() - room.width()) / std::max(1, count);
    int left = room.left();
    for (int place = 0; place < count; ++place) {
        QPushButton* button = m_buttons.at(m_hasMain ? count - 1 - place : place);
        button->setGeometry(left, room.top() + (room.height() - buttonHeight()) / 2,
                            button->sizeHint().width() - lacking, buttonHeight());
        left += button->width() + gap();
    }
}

} // namespace noughts
