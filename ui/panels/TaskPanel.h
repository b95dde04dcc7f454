#pragma once

#include "ui/Scene.h"
#include "ui/panels/ChanceGraph.h"
#include "ui/style/Card.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>

namespace noughts {

/// Shows a Task: a lesson, an opening's guide, a network match. It is hidden while there is none.
class TaskPanel final : public Card {
    Q_OBJECT

public:
    explicit TaskPanel(QWidget* parent = nullptr);

    void display(const std::optional<Task>& task);
    ChanceGraph& graph() const { return *m_graph; }
    QString text() const { return m_text->text(); }
    /// The graph, the words and the buttons go side by side, or one below another.
    void setOrientation(Qt::Orientation orientation, bool hasRoomForGraph);

signals:
    /// A new text is on show.
    void said(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeButtons();

    QLabel* m_title;
    QLabel* m_text;
    ChanceGraph* m_graph;
    QProgressBar* m_progress;
    QBoxLayout* m_body;
    QGridLayout* m_buttonLayout;
    Qt::Orientation m_orientation = Qt::Vertical;
    bool m_hasGraph = false;
    bool m_hasRoomForGraph = true;
    bool m_hasButtonsInPairs = false;
    int m_buttonsInARow = 1;
    QList<Button> m_offered;
    QList<QWidget*> m_buttons;
};

} // namespace noughts
