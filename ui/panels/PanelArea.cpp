#include "ui/panels/PanelArea.h"

#include "ui/panels/Focus.h"

#include <QApplication>

namespace noughts {
namespace {

constexpr int panelGap = 10;

} // namespace

PanelArea::PanelArea(QWidget* score, const QList<QWidget*>& messages, QWidget* moves,
                     QWidget* parent)
    : QScrollArea(parent), m_score(score), m_messages(messages), m_moves(moves)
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
    panels->addWidget(score);
    for (QWidget* message : messages)
        panels->addWidget(message);
    // The moves take all that they can use, and the rest stays empty.
    panels->addWidget(moves, 1000);
    panels->addStretch(1);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused)
            ensureWidgetVisible(focused);
    });
}

void PanelArea::setWantsScore(bool wants, bool hasClocks)
{
    m_hasClocks = hasClocks;
    m_wantsScore = wants;
    fit();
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

int PanelArea::heightOf(const QWidget& panel) const
{
    return panelGap +
           (panel.hasHeightForWidth() ? panel.heightForWidth(width()) : panel.sizeHint().height());
}

void PanelArea::fit()
{
    int forMessages = m_isTree ? 2 * heightOf(*m_moves) : 0;
    for (const QWidget* message : std::as_const(m_messages))
        forMessages += message->isHidden() ? 0 : heightOf(*message);
    const int room = height() + panelGap - forMessages - (m_wantsScore ? heightOf(*m_score) : 0);
    for (const auto& [panel, isShown] :
         {std::pair{m_score, m_wantsScore && (room >= 0 || forMessages == 0 || m_hasClocks)},
          {m_moves, m_wantsMoves && (m_isTree || room >= heightOf(*m_moves))}}) {
        if (!isShown)
            returnFocusFrom(*panel);
        if (panel->isHidden() == isShown)
            panel->setVisible(isShown);
    }
}

} // namespace noughts
