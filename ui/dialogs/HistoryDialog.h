#pragma once

#include "ui/board/BoardFrame.h"
#include "ui/dialogs/PickList.h"

#include <QComboBox>
#include <QDialog>
#include <QItemSelection>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTreeWidget>

namespace noughts {

/// Past rounds with a filter and a preview, and the totals of those that pass the filter.
class HistoryDialog final : public QDialog {
    Q_OBJECT

public:
    /// What can be done with the current round.
    enum class Use { Open, Replay, Review, Continue };

    struct Preview {
        Board board;
        bool hasEnded = false;
        bool canReview = false;
        bool canContinue = false;
    };

    /// The model has a row for each round.
    explicit HistoryDialog(QAbstractItemModel* rounds, QWidget* parent = nullptr);

    QString filterWords() const { return m_words->text(); }
    /// All, won, lost, drawn or unfinished, from 0.
    int filterKind() const { return m_kind->currentIndex(); }
    /// -1 unless it is selected.
    int currentRow() const;

    /// Nothing can be chosen until showRounds().
    void showSearching();
    /// Call it once the model has been loaded. `problem` says why it could not be.
    void showRounds(bool selectsFirst, const QString& problem);
    /// Why the list may lack the newest rounds, if it may. Nothing can be deleted meanwhile.
    void setWarning(const QString& warning);
    /// Each row: two names, the board, wins, draws, losses, the streak and the best streak.
    void setTotals(const QList<QStringList>& rows);
    /// None where there is no current round, or it has not been read yet.
    void setPreview(const std::optional<Preview>& preview);

    PickList& studies() const { return *m_studies; }
    /// Each row: when it was changed, the board, its variations and its title. Their tab shows only
    /// once there is a study.
    void setStudies(QList<QStringList> rows);

signals:
    void filterChanged();
    void currentRowChanged();
    void useChosen(noughts::HistoryDialog::Use use);
    void deleteChosen(const QItemSelection& rows);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpList(QAbstractItemModel* rounds);
    void setUpTotals();
    QLayout* makeButtons();
    void followSelection();
    void askToDelete();

    QTabWidget* m_tabs = new QTabWidget;
    PickList* m_studies =
        new PickList({tr("Changed"), tr("Board"), tr("Variations"), tr("Study")}, 1, this);
    QLineEdit* m_words;
    QComboBox* m_kind;
    QTableView* m_list;
    QLabel* m_emptyNote;
    QLabel* m_count;
    BoardFrame* m_preview;
    QTreeWidget* m_totals;
    std::map<Use, QPushButton*> m_useButtons;
    QPushButton* m_delete = nullptr;
    bool m_isSearching = true;
    bool m_hasWarning = false;
};

} // namespace noughts
