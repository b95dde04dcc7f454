#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

class QHBoxLayout;
class QLabel;

namespace noughts {

class FilteredRows;

/// A table to search and pick one row from. It stays quick with a million.
class PickList final : public QWidget {
    Q_OBJECT

public:
    /// The last `wideColumns` share the spare width.
    PickList(const QStringList& headings, int wideColumns, QWidget* parent = nullptr);

    void setRows(QList<QStringList> rows);
    /// For a screen reader, where the rows are not games.
    void setListName(const QString& name) { m_table->setAccessibleName(name); }
    /// Where picking a row opens nothing.
    void setPickText(const QString& text);
    /// What is searched for.
    QString words() const { return m_words->text(); }
    void setWords(const QString& words);
    /// The search and the order follow once the last row has been replaced.
    void replaceRows(int first, const QList<QStringList>& rows);
    /// By a click on a heading, or from a menu. Whole numbers sort by their value.
    void allowSorting();
    void offerRenamingAndDeleting();

signals:
    // A row is counted among all that were set.
    void picked(int row);
    void renameChosen(int row);
    void deleteChosen(int row);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* addButton(const QString& text, int position);
    /// -1 where there is none.
    int currentRow() const;
    void filter();
    /// Applies the search and the order, and makes this row the current one if it passes.
    void showRows(int current);

    QLineEdit* m_words;
    FilteredRows* m_rows;
    QTableView* m_table;
    QLabel* m_count;
    QHBoxLayout* m_buttons;
    QPushButton* m_open = nullptr;
};

} // namespace noughts
