#include "ui/panels/TaskPanel.h"

#include "ui/panels/Focus.h"
#include "ui/style/FlatStyle.h"
#include "ui/style/Labels.h"
#include "ui/style/SingleClickButton.h"

#include <QBoxLayout>

namespace noughts {

TaskPanel::TaskPanel(QWidget* parent)
    : Card(parent),
      m_title(boldLabel(1.1)),
      m_text(plainLabel()),
      m_graph(new ChanceGraph),
      m_progress(new QProgressBar),
      m_body(new QBoxLayout(QBoxLayout::TopToBottom)),
      m_buttonLayout(new QGridLayout)
{
    constexpr int mostButtons = 7;
    m_title->setWordWrap(true);
    m_text->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(6);
    m_body->addWidget(m_graph, 1);
    m_body->addWidget(m_text, 2);
    layout->addWidget(m_title);
    layout->addLayout(m_body);
    layout->addWidget(m_progress);
    layout->addLayout(m_buttonLayout);
    // The buttons stay, so that the tab order and the focus do.
    for (int index = 0; index < mostButtons; ++index) {
        auto* button = new SingleClickButton;

        connect(button, &QPushButton::clicked, this, [this, index] {
            if (const auto act = m_offered.value(index).act)
                act();
        });
        m_buttonLayout->addWidget(button, index, 0);
        m_buttons << button;
    }
    hide();
}

void TaskPanel::display(const std::optional<Task>& task)
{
    const Task shown = task.value_or(Task{});
    const bool isNew = shown.text != m_text->text();
    if (isNew && !(shown.graph && m_graph->hasFocus()))
        returnFocusFrom(*this);
    m_title->setText(shown.title);
    m_title->setVisible(!shown.title.isEmpty());
    m_text->setText(shown.text);
    if (shown.graph)
        m_graph->display(*shown.graph);
    m_hasGraph = shown.graph.has_value();
    m_graph->setVisible(m_hasGraph && m_hasRoomForGraph);
    if (shown.progress) {
        m_progress->setRange(0, shown.progress->total);
        m_progress->setValue(shown.progress->done);
    }
    m_progress->setVisible(shown.progress.has_value());
    m_offered = shown.buttons;
    m_hasButtonsInPairs = shown.hasButtonsInPairs;
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setProperty(FlatStyle::isMainProperty,
                                      shown.hasMainButton && index == shown.mainButton);
        m_buttons[index]->update();
        m_buttons[index]->setProperty("text", m_offered.value(index).text);
        m_buttons[index]->setVisible(index < m_offered.size());
    }
    arrangeButtons();
    setVisible(task.has_value());
    if (isNew) {
        emit said(shown.title);
        emit said(shown.text);
    }
}

void TaskPanel::setOrientation(Qt::Orientation orientation, bool hasRoomForGraph)
{
    m_hasRoomForGraph = hasRoomForGraph;
    m_graph->setVisible(m_hasGraph && hasRoomForGraph);
    m_orientation = orientation;
    m_graph->setLow(orientation == Qt::Horizontal);
    m_body->setDirection(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight
                                                       : QBoxLayout::TopToBottom);
    arrangeButtons();
}

void TaskPanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeButtons();
}

void TaskPanel::arrangeButtons()
{
    const int inAColumn = m_hasButtonsInPairs ? 2 : 1;
    int acrossPanel = m_offered.size() > 4 ? 3 : 4;
    const int line = fontMetrics().height();
    int needed = 2 * line;
    for (const Button& button : m_offered.mid(0, acrossPanel))
        needed += fontMetrics().horizontalAdvance(button.text) + line;
    if (needed > window()->width())
        acrossPanel = 2;
    const int inARow = m_orientation == Qt::Horizontal ? acrossPanel : inAColumn;
    if (std::exchange(m_buttonsInARow, inARow) == inARow)
        return;
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttonLayout->removeWidget(m_buttons[index]);
        m_buttonLayout->addWidget(m_buttons[index], index / inARow, index % inARow);
    }
}

} // namespace noughts
