#include "ui/panels/PanelArea.h"

#include "ui/panels/Focus.h"

#include <QApplication>

namespace noughts {
namespace {

constexpr int panelGap = 10;
// Shares of the room that is left. What none of them can use stays empty.
constexpr int movesShare = 1000;
constexpr int growingCardShare = 800;
constexpr int treeShare = 600;
constexpr int commentShare = 400;

bool isGrowingCard(const QWidget& card)
{
    return card.sizePolicy().verticalPolicy() == QSizePolicy::Expanding;
}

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
    m_columns->addLayout(m_secondColumn);
    m_firstColumn->setSpacing(panelGap);
    m_secondColumn->setSpacing(panelGap);
    for (QWidget* card : cards)
        m_firstColumn->addWidget(card, isGrowingCard(*card) ? growingCardShare : 0);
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
    const bool isApart = m_isTree && width() >= 30 * line && (showsTools() || height() < 24 * line);
    const auto place = [this](QWidget* filler, bool isSecond, int share) {
        if (isSecond == (m_secondColumn->indexOf(filler) >= 0))
            return;
        (isSecond ? m_firstColumn : m_secondColumn)->removeWidget(filler);
        QVBoxLayout* column = isSecond ? m_secondColumn : m_firstColumn;
        // The tree stands above the comment, and both above the first column's empty end.
        const int comment = column->indexOf(m_fillers.comment);
        const int end = column->count() - (isSecond ? 0 : 1);
        column->insertWidget(comment >= 0 ? comment : end, filler, share);
    };
    const auto fillsColumn = [](const QWidget* card) {
        return isGrowingCard(*card) && !card->isHidden();
    };
    place(m_fillers.tree, isApart, treeShare);
    place(m_fillers.comment, isApart && std::ranges::any_of(m_cards, fillsColumn), commentShare);
    if (m_columns->stretch(1) != static_cast<int>(isApart))
        m_columns->setStretch(1, static_cast<int>(isApart));
}

} // namespace noughts
