#include "ui/sheets/NewGameSheet.h"

#include "ui/style/FlatStyle.h"

#include <QKeyEvent>
#include <QMenu>

namespace noughts {
namespace {

QPushButton* buttonWithMenu(const char* name)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setAutoDefault(true);
    button->setMenu(new QMenu(button));
    return button;
}

} // namespace

NewGameSheet::NewGameSheet(const Terms& terms)
    : Sheet(tr("What shall we play?")),
      m_games(new GamePicker(terms)),
      m_match(buttonWithMenu("match")),
      m_clock(buttonWithMenu("clock")),
      m_play(new QPushButton)
{
    m_play->setObjectName("play");
    m_play->setProperty(FlatStyle::isMainProperty, true);
    header().addWidget(m_person);
    body().addWidget(m_games);
    addSection(tr("Against"));
    body().addWidget(m_opponents);
    footer().addStretch();
    for (QPushButton* button : {m_match, m_clock, m_play})
        footer().addWidget(button);
    setFocusProxy(m_games->focusProxy());
}

void NewGameSheet::setTodaysPuzzle(QWidget* card)
{
    m_todaysPuzzle = card;
    placeTodaysPuzzle();
}

void NewGameSheet::resizeEvent(QResizeEvent* event)
{
    Sheet::resizeEvent(event);
    const int line = fontMetrics().height();
    m_play->setMinimumSize(std::min(8 * line, width() / 5),
                           height() > 30 * line ? 11 * line / 4 : 0);
    placeTodaysPuzzle();
}

void NewGameSheet::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_play->click();
    else
        Sheet::keyPressEvent(event);
}

/// In the footer where that has room, and otherwise at the end of the body.
void NewGameSheet::placeTodaysPuzzle()
{
    if (!m_todaysPuzzle)
        return;
    const int line = fontMetrics().height();
    const bool fitsFooter = width() > 52 * line && height() > 36 * line;
    QBoxLayout& place = fitsFooter ? static_cast<QBoxLayout&>(footer()) : body();
    if (place.indexOf(m_todaysPuzzle) < 0)
        place.insertWidget(fitsFooter ? 0 : -1, m_todaysPuzzle, 0, Qt::AlignLeft);
}

} // namespace noughts
