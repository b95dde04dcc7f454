#include "ui/panels/TaskPanel.h"

#include "ui/style/Labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace noughts {
namespace {

/// The first click of a pair may put another choice under the pointer, so the second is ignored.
class SingleClickButton final : public QPushButton {
protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

} // namespace

TaskPanel::TaskPanel(QWidget* parent)
    : Card(parent),
      m_title(boldLabel(1.1)),
      m_text(plainLabel()),
      m_graph(new ChanceGraph),
      m_progress(new QProgressBar)
{
    constexpr int mostButtons = 4;
    m_title->setWordWrap(true);
    m_text->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_graph, m_text, m_progress})
        layout->addWidget(part);
    // The buttons stay, so that the tab order and the focus do.
    for (int index = 0; index < mostButtons; ++index) {
        auto* button = new SingleClickButton;
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this,
                [this, index] { Button(m_offered.at(index)).act(); });
        layout->addWidget(button);
        m_buttons << button;
    }
    hide();
}

void TaskPanel::display(const QString& title, const QString& text, const QList<Button>& buttons,
                        bool hasGraph)
{
    if (text != m_text->text() && !(hasGraph && m_graph->hasFocus()))
        returnFocus();
    m_title->setText(title);
    m_text->setText(text);
    m_graph->setVisible(hasGraph);
    m_progress->hide();
    m_offered = buttons;
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setProperty("text", buttons.value(index).text);
        m_buttons[index]->setVisible(index < buttons.size());
    }
    show();
}

void TaskPanel::dismiss()
{
    returnFocus();
    m_text->clear();
    hide();
}

void TaskPanel::setProgress(int done, int total)
{
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_progress->show();
}

void TaskPanel::returnFocus()
{
    if (isAncestorOf(window()->focusWidget()))
        window()->setFocus();
}

} // namespace noughts
