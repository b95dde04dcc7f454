#include "ui/panels/EnginePanel.h"

#include "ui/panels/Focus.h"
#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>

namespace noughts {

/// X's share from the left, and O's from the right.
class BalanceBar final : public QWidget {
public:
    void setChance(std::optional<double> chanceOfX, bool hasStones)
    {
        m_hasStones = hasStones;
        m_chance = chanceOfX;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath shape;
        shape.addRoundedRect(rect(), 4, 4);
        const QColor ofO = m_hasStones ? Qt::white : theme.o;
        painter.fillPath(shape, m_chance ? ofO : theme.border);
        painter.setClipRect(QRectF(0, 0, width() * m_chance.value_or(0), height()));
        painter.fillPath(shape, m_hasStones ? Qt::black : theme.x);
        painter.setClipping(false);
        painter.fillRect(width() / 2 - 1, 0, 2, height(), m_hasStones ? Qt::gray : theme.surface);
        if (m_hasStones)
            painter.strokePath(shape, QPen(theme.mutedText, 1));
    }

private:
    std::optional<double> m_chance;
    bool m_hasStones = false;
};

EnginePanel::EnginePanel(QWidget* parent)
    : Card(parent),
      m_title(boldLabel(1)),
      m_bar(new BalanceBar),
      m_lines(new QListWidget),
      m_status(mutedLabel())
{
    m_title->setWordWrap(true);
    m_bar->setFixedHeight(8);
    m_lines->setObjectName("engineLines");
    m_lines->setAccessibleName(tr("Engine lines"));
    m_lines->setToolTip(tr("Click a line to play it into the tree."));
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->setSelectionMode(QAbstractItemView::NoSelection);
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->viewport()->setCursor(Qt::PointingHandCursor);
    m_status->setObjectName("engineStatus");
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 8);
    layout->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_bar, m_lines, m_status})
        layout->addWidget(part);

    connect(m_lines, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit lineChosen(index.row()); });
    auto* choosing = new QAction(this);
    choosing->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    choosing->setShortcutContext(Qt::WidgetShortcut);
    connect(choosing, &QAction::triggered, this,
            [this] { emit lineChosen(std::max(0, m_lines->currentRow())); });
    m_lines->addAction(choosing);
    hide();
}

void EnginePanel::display(const std::optional<EngineView>& view)
{
    if (!view)
        returnFocusFrom(*this);
    setVisible(view.has_value());
    if (!view)
        return;
    m_title->setText(view->title);
    m_bar->setChance(view->chanceOfX, view->hasStones);
    m_status->setText(view->status);
    m_status->setFixedHeight(view->statusRows * fontMetrics().lineSpacing() + 2);
    const int rowHeight = 2 * fontMetrics().height() + 4;
    m_lines->setFixedHeight(view->room * rowHeight);
    // The rows stay, so that the focus does.
    while (m_lines->count() > view->lines.size())
        delete m_lines->takeItem(m_lines->count() - 1);
    for (int row = 0; const EngineView::Line& line : view->lines) {
        if (row == m_lines->count())
            m_lines->addItem(QString());
        QListWidgetItem* item = m_lines->item(row++);
        QFont look = font();
        look.setBold(line.isProved);
        look.setItalic(!line.isProved);
        item->setFont(look);
        item->setSizeHint({0, rowHeight});
        item->setText(line.verdict + u'\n' + line.moves);
    }
}

} // namespace noughts
