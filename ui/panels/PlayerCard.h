#pragma once

#include "engine/game/Mark.h"

#include <QLabel>
#include <QLineEdit>

namespace noughts {

/// One side's mark, editable name and wins.
class PlayerCard final : public QWidget {
    Q_OBJECT

public:
    static constexpr int longestName = 40;

    explicit PlayerCard(Mark mark, QWidget* parent = nullptr);

    void display(const QString& name, int wins, bool isHighlighted);

signals:
    /// Empty where the user wants the usual name back.
    void renamed(const QString& name);
    /// The user pressed Return or Esc in the name.
    void editingLeft();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void finishEditing();

    Mark m_mark;
    QLineEdit* m_name;
    /// What Esc brings back.
    QString m_givenName;
    QLabel* m_wins;
    bool m_isHighlighted = false;
};

} // namespace noughts
