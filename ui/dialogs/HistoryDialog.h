#pragma once

#include "ui/board/BoardFrame.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace noughts {

/// Past rounds with a filter and a preview, and the totals against each level.
class HistoryDialog final : public QDialog {
    Q_OBJECT

public:
    /// The model has a row for each round.
    explicit HistoryDialog(QAbstractItemModel* rounds, QWidget* parent = nullptr);

    /// Each row: the level, wins, draws, losses, the streak and the best streak.
    void setTotals(const QList<QStringList>& rows);
    /// Call it once the model has been loaded.
    void showFirstRow();
    void setPreview(const Board& board);
    QString filterWords() const { return m_words->text(); }
    /// All, won, lost, drawn or unfinished, from 0.
    int filterKind() const { return m_kind->currentIndex(); }

signals:
    void filterChanged();
    void rowShown(int row);
    void openChosen(int row);
    void replayChosen(int row);
    void reviewChosen(int row);
    void deleteChosen(const QList<int>& rows);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeButtons();

    void confirmDelete();

    QLineEdit* m_words;
    QComboBox* m_kind;
    QTreeView* m_list;
    QLabel* m_emptyNote;
    BoardFrame* m_preview;
    QTreeWidget* m_totals;
    QList<QPushButton*> m_rowButtons;
};

} // namespace noughts
