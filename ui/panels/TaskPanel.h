#pragma once

#include "ui/panels/ChanceGraph.h"
#include "ui/style/Card.h"

#include <QLabel>
#include <QProgressBar>

namespace noughts {

/// A card beside the board for whatever is going on besides play: a hint, a review, a puzzle, a
/// network match. It is hidden until it has something to say.
class TaskPanel final : public Card {
    Q_OBJECT

public:
    struct Button {
        QString text;
        std::function<void()> act;
    };

    explicit TaskPanel(QWidget* parent = nullptr);

    /// Replaces everything on the card, and shows it. The progress bar starts hidden.
    void display(const QString& title, const QString& text, const QList<Button>& buttons = {},
                 bool hasGraph = false);
    void dismiss();
    void setProgress(int done, int total);
    ChanceGraph& graph() const { return *m_graph; }
    QString text() const { return m_text->text(); }

private:
    void returnFocus();

    QLabel* m_title;
    QLabel* m_text;
    ChanceGraph* m_graph;
    QProgressBar* m_progress;
    QList<Button> m_offered;
    QList<QWidget*> m_buttons;
};

} // namespace noughts
