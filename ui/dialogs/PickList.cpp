#include "ui/dialogs/PickList.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/style/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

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
        if (m_sortedBy >= 0)
            sortPassing();
        endResetModel();
    }

    void replaceRows(int first, const QList<QStringList>& rows)
    {
        std::ranges::copy(rows, m_rows.begin() + first);
    }

    /// It holds from the next filter() on.
    void setOrder(int column, Qt::SortOrder order)
    {
        m_sortedBy = column;
        m_order = order;
    }

    int placeOf(int row) const { return static_cast<int>(m_passing.indexOf(row)); }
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
    /// Empty cells come last either way.
    void sortPassing()
    {
        constexpr int longestNumber = 9;
        std::vector<QString> keys(m_rows.size());
        for (const int row : std::as_const(m_passing)) {
            const QString cell = m_rows.at(row).value(m_sortedBy);
            bool isNumber = false;
            std::ignore = cell.toUInt(&isNumber);
            keys[row] = isNumber ? cell.rightJustified(longestNumber) : cell.toCaseFolded();
        }
        std::ranges::stable_sort(m_passing, [&](int one, int other) {
            if (keys[one].isEmpty() || keys[other].isEmpty())
                return !keys[one].isEmpty();
            return m_order == Qt::AscendingOrder ? keys[one] < keys[other]
                                                 : keys[other] < keys[one];
        });
    }

    int m_sortedBy = -1;
    Qt::SortOrder m_order = Qt::AscendingOrder;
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

void PickList::setPickText(const QString& text)
{
    m_open->setText(text);
}

void PickList::setWords(const QString& words)
{
    m_words->setText(words);
    m_words->selectAll();
}

void PickList::replaceRows(int first, const QList<QStringList>& rows)
{
    m_rows->replaceRows(first, rows);
    const bool isArranged =
        !m_words->text().isEmpty() || m_table->horizontalHeader()->sortIndicatorSection() >= 0;
    if (first + rows.size() == m_rows->total() && isArranged)
        showRows(currentRow());
    m_table->viewport()->update();
}

void PickList::allowSorting()
{
    QHeaderView* header = m_table->horizontalHeader();
    header->setMaximumSectionSize(10 * fontMetrics().height());
    header->setSectionsClickable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                m_rows->setOrder(column, order);
                filter();
            });
    QPushButton* sorting = addButton(tr("&Sort By"), 1);
    sorting->setMenu(new QMenu(sorting));
    for (int column = 0; column < header->count(); ++column) {
        const QString heading =
            m_rows->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        sorting->menu()->addAction(heading, header, [header, column] {
            const bool turns = header->sortIndicatorSection() == column &&
                               header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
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
    showRows(-1);
}

void PickList::showRows(int current)
{
    m_rows->filter(m_words->text().split(u' ', Qt::SkipEmptyParts));
    m_table->setCurrentIndex(m_rows->index(std::max(0, m_rows->placeOf(current)), 0));
    m_open->setEnabled(currentRow() >= 0);
    m_count->setText(tr("%L1 of %L2").arg(m_rows->rowCount({})).arg(m_rows->total()));
}

} // namespace noughts
