#include "ui/dialogs/PickList.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/style/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

namespace noughts {

/// The rows that have every word of a filter.
class FilteredRows final : public QAbstractTableModel {
public:
    FilteredRows(QStringList headings, QObject* parent)
        : QAbstractTableModel(parent), m_headings(std::move(headings))
    {
    }

    void setRows(QList<QStringList> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        m_passing.clear();
        endResetModel();
    }

    void filter(const QStringList& words)
    {
        beginResetModel();
        m_passing.clear();
        for (int row = 0; row < m_rows.size(); ++row) {
            const auto isInRow = [&](const QString& word) {
                return std::ranges::any_of(m_rows.at(row), [&](const QString& cell) {
                    return cell.contains(word, Qt::CaseInsensitive);
                });
            };
            if (std::ranges::all_of(words, isInRow))
                m_passing << row;
        }
        endResetModel();
    }

    int total() const { return static_cast<int>(m_rows.size()); }
    int sourceRow(int row) const { return m_passing.value(row, -1); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_passing.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? m_rows.value(sourceRow(index.row())).value(index.column())
                                       : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section)
                                                                        : QVariant();
    }

private:
    QStringList m_headings;
    QList<QStringList> m_rows;
    QList<int> m_passing;
};

PickList::PickList(const QStringList& headings, int wideColumns, QWidget* parent)
    : QWidget(parent),
      m_words(new QLineEdit),
      m_rows(new FilteredRows(headings, this)),
      m_table(new QTableView),
      m_count(mutedLabel()),
      m_buttons(new QHBoxLayout)
{
    m_words->setObjectName("search");
    m_words->setPlaceholderText(tr("Search"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_table->setObjectName("picks");
    m_table->setAccessibleName(tr("Games"));
    m_table->setModel(m_rows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    showAsList(*m_table, fontMetrics());
    QHeaderView* header = m_table->horizontalHeader();
    for (int column = 0; column < headings.size(); ++column)
        header->setSectionResizeMode(column, column + wideColumns < headings.size()
                                                 ? QHeaderView::ResizeToContents
                                                 : QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_words);
    layout->addWidget(m_table, 1);
    layout->addLayout(m_buttons);
    m_buttons->addWidget(m_count, 1);
    m_open = addButton(tr("&Open"), 1);
    connect(m_open, &QPushButton::clicked, this, [this] { emit picked(currentRow()); });
    connect(addButton(tr("Close"), 2), &QPushButton::clicked, this, &PickList::closed);
    connect(m_table, &QTableView::doubleClicked, m_open, &QPushButton::click);
    connect(m_words, &QLineEdit::textChanged, this, &PickList::filter);
    setFocusProxy(m_words);
}

void PickList::setRows(QList<QStringList> rows)
{
    m_rows->setRows(std::move(rows));
    filter();
}

void PickList::setWords(const QString& words)
{
    m_words->setText(words);
    m_words->selectAll();
}

void PickList::offerRenamingAndDeleting()
{
    for (const auto& [text, chosen] : {std::pair{tr("&Delete…"), &PickList::deleteChosen},
                                       {tr("Re&name…"), &PickList::renameChosen}}) {
        connect(addButton(text, 2), &QPushButton::clicked, this, [this, signal = chosen] {
            if (currentRow() >= 0)
                emit(this->*signal)(currentRow());
        });
    }
}

void PickList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        auto* focused = qobject_cast<QPushButton*>(focusWidget());
        (focused ? focused : m_open)->click();
    } else if (event->key() == Qt::Key_Down && m_words->hasFocus()) {
        m_table->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

QPushButton* PickList::addButton(const QString& text, int position)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    m_buttons->insertWidget(position, button);
    return button;
}

int PickList::currentRow() const
{
    return m_rows->sourceRow(m_table->currentIndex().row());
}

void PickList::filter()
{
    m_rows->filter(m_words->text().split(u' ', Qt::SkipEmptyParts));
    m_table->setCurrentIndex(m_rows->index(0, 0));
    m_open->setEnabled(currentRow() >= 0);
    m_count->setText(tr("%L1 of %L2").arg(m_rows->rowCount({})).arg(m_rows->total()));
}

} // namespace noughts
