#include "ui/panels/PanelArea.h"

#include "ui/panels/Focus.h"

#include <QApplication>

namespace noughts {
namespace {

constexpr int panelGap = 10;
// Shares of the room that is left. What none of them can use stays empty.
constexpr int movesShare = 1000;
constexpr int treeShare = 600;
constexpr int commentShare = 400;

int heightWithGap(const QWidget& panel, int width)
{
    return panelGap +
           (panel.hasHeightForWidth() ? panel.heightForWidth(width) : panel.sizeHint().height());
}

} // namespace

PanelArea::PanelArea(const QList<QWidget*>& cards, const Fillers& fillers, QWidget* parent)
    : QScrollArea(parent), m_cards(cards), m_fillers(fillers)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(new QWidget);
    // It is never wider than the area, whatever its panels would like.
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    widget()->setLayout(m_columns);
    m_columns->setSizeConstraint(QLayout::SetNoConstraint);
    m_columns->setContentsMargins({});
    m_columns->setSpacing(panelGap);
    m_columns->addLayout(m_firstColumn, 1);
    m_firstColumn->setSpacing(panelGap);
    for (QWidget* card : cards)
        m_firstColumn->addWidget(card);
    m_firstColumn->addWidget(fillers.moves, movesShare);
    m_firstColumn->addWidget(fillers.tree, treeShare);
    m_firstColumn->addWidget(fillers.comment, commentShare);
    m_firstColumn->addStretch(1);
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

bool PanelArea::showsTools() const
{
    return !std::ranges::all_of(m_cards.mid(1), &QWidget::isHidden);
}

int PanelArea::neededHeight(int width) const
{
    int needed = 0;
    for (const QWidget* card : m_cards + QList{m_fillers.tree, m_fillers.comment})
        needed += card->isHidden() ? 0 : heightWithGap(*card, width);
    return needed;
}

void PanelArea::fit()
{
    setShown(*m_fillers.tree, m_isTree);
    setShown(*m_fillers.comment, m_isTree);
    const int room = height() + panelGap - neededHeight(width());
    setShown(*m_fillers.moves,
             m_wantsMoves && !m_isTree && room >= heightWithGap(*m_fillers.moves, width()));
    placeTree();
}

void PanelArea::placeTree()
{
    // With only the comment beside it, a tree is better off with the whole width, unless that is
    // low.
    const int line = fontMetrics().height();
    const bool isApart = width() >= 30 * line && (showsTools() || height() < 24 * line);
    if (isApart == (m_columns->indexOf(m_fillers.tree) >= 0))
        return;
    if (isApart) {
        m_firstColumn->removeWidget(m_fillers.tree);
        m_columns->addWidget(m_fillers.tree, 1);
    } else {
        m_columns->removeWidget(m_fillers.tree);
        m_firstColumn->insertWidget(m_firstColumn->indexOf(m_fillers.comment), m_fillers.tree,
                                    treeShare);
    }
}

} // namespace noughts
