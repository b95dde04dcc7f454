#include "ui/panels/PanelArea.h"

#include "ui/panels/Focus.h"

#include <QApplication>

namespace noughts {
namespace {

constexpr int panelGap = 10;

int heightWithGap(const QWidget& panel, int width)
{
    return panelGap +
           (panel.hasHeightForWidth() ? panel.heightForWidth(width) : panel.sizeHint().height());
}

} // namespace

PanelArea::PanelArea(const QList<QWidget*>& cards, QWidget* moves, QWidget* parent)
    : QScrollArea(parent), m_cards(cards), m_moves(moves)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(new QWidget);
    // It is never wider than the area, whatever its panels would like.
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* panels = new QVBoxLayout(widget());
    panels->setSizeConstraint(QLayout::SetNoConstraint);
    panels->setContentsMargins({});
    panels->setSpacing(panelGap);
    for (QWidget* card : cards)
        panels->addWidget(card);
    // The moves take all that they can use, and the rest stays empty.
    panels->addWidget(moves, 1000);
    panels->addStretch(1);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused)
            ensureWidgetVisible(focused);
    });
}

void PanelArea::setWantsMoves(bool wants, bool isTree)
{
    m_isTree = isTree;
    m_wantsMoves = wants;
    fit();
}

void PanelArea::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fit();
}

bool PanelArea::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        fit();
    return QScrollArea::eventFilter(watched, event);
}

int PanelArea::neededHeight(int width) const
{
    int needed = m_isTree ? 2 * heightWithGap(*m_moves, width) : 0;
    for (const QWidget* card : m_cards)
        needed += card->isHidden() ? 0 : heightWithGap(*card, width);
    return needed;
}

void PanelArea::fit()
{
    const int room = height() + panelGap - neededHeight(width());
    const bool isShown = m_wantsMoves && (m_isTree || room >= heightWithGap(*m_moves, width()));
    if (!isShown)
        returnFocusFrom(*m_moves);
    if (m_moves->isHidden() == isShown)
        m_moves->setVisible(isShown);
}

} // namespace noughts
