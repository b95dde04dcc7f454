#include "ui/dialogs/HistoryDialog.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/style/Labels.h"
#include "ui/words/Naming.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

namespace noughts {

HistoryDialog::HistoryDialog(QAbstractItemModel* rounds, QWidget* parent)
    : QDialog(parent),
      m_words(new QLineEdit),
      m_kind(new QComboBox),
      m_list(new QTableView),
      m_emptyNote(mutedLabel()),
      m_count(mutedLabel()),
      m_preview(new BoardFrame),
      m_totals(new QTreeWidget)
{
    m_totals->setObjectName("totals");
    setWindowTitle(tr("History"));
    m_words->setObjectName("filter");
    m_words->setPlaceholderText(tr("Filter by name, level, board or date"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_kind->setAccessibleName(tr("Result"));
    m_kind->addItems({tr("All rounds"), tr("Won"), tr("Lost"), tr("Drawn"), tr("Unfinished")});
    m_count->setWordWrap(true);
    setUpList(rounds);
    setUpTotals();
    m_preview->setFixedSize(QSize(1, 1) * 12 * fontMetrics().height());
    m_preview->view().setEnabled(false);
    m_preview->makeStill();

    auto* filter = new QHBoxLayout;
    filter->addWidget(m_words, 1);
    filter->addWidget(m_kind);
    auto* roundsPage = new QWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(roundsPage, tr("Rounds"));
    m_tabs->setTabBarAutoHide(true);
    m_studies->hide();
    m_studies->offerRenamingAndDeleting();
    connect(m_studies, &PickList::closed, this, &QDialog::reject);
    (new QVBoxLayout(this))->addWidget(m_tabs);
    auto* grid = new QGridLayout(roundsPage);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addLayout(filter, 0, 0);
    grid->addWidget(m_list, 1, 0);
    grid->addWidget(m_count, 2, 0);
    grid->addWidget(m_totals, 3, 0);
    grid->addLayout(makeButtons(), 0, 1, 4, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    m_words->setFocus();
    resize(QSize(1120, 560).boundedTo(screen()->availableSize() * 0.9));
    showSearching();

    connect(m_words, &QLineEdit::textChanged, this, &HistoryDialog::filterChanged);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &HistoryDialog::filterChanged);
    connect(m_list, &QTableView::doubleClicked, m_useButtons.at(Use::Open), &QPushButton::click);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryDialog::followSelection);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &HistoryDialog::followSelection);
}

int HistoryDialog::currentRow() const
{
    const QItemSelection selected = m_list->selectionModel()->selection();
    if (m_isSearching || selected.isEmpty())
        return -1;
    const QModelIndex current = m_list->currentIndex();
    return selected.contains(current) ? current.row() : selected.first().top();
}

void HistoryDialog::showSearching()
{
    m_isSearching = true;
    m_count->setText(tr("Searching…"));
    followSelection();
    setPreview(std::nullopt);
}

void HistoryDialog::showRounds(bool selectsFirst, const QString& problem)
{
    const int count = m_list->model()->rowCount();
    m_isSearching = false;
    m_count->setText(tr("%Ln round(s)", nullptr, count));
    m_emptyNote->setText(problem.isEmpty() ? tr("No rounds to show") : problem);
    m_emptyNote->setVisible(count == 0);
    if (selectsFirst)
        m_list->setCurrentIndex(m_list->model()->index(0, 0));
    followSelection();
}

void HistoryDialog::setWarning(const QString& warning)
{
    m_hasWarning = !warning.isEmpty();
    if (m_hasWarning)
        m_count->setText(warning);
    followSelection();
}

void HistoryDialog::setTotals(const QList<QStringList>& rows)
{
    m_totals->clear();
    for (const QStringList& row : rows)
        m_totals->addTopLevelItem(new QTreeWidgetItem(row));
}

void HistoryDialog::setPreview(const std::optional<Preview>& preview)
{
    m_preview->model().setGuide({.hasEnded = preview && preview->hasEnded});
    m_preview->model().setBoard(preview ? preview->board : Board());
    m_preview->setShowsStones(Naming::hasStones(m_preview->model().board().rules()));
    for (const auto& [use, button] : m_useButtons)
        button->setEnabled(preview && (use != Use::Review || preview->canReview) &&
                           (use != Use::Continue || preview->canContinue));
}

void HistoryDialog::setStudies(QList<QStringList> rows)
{
    if (!rows.isEmpty() && m_tabs->indexOf(m_studies) < 0) {
        m_tabs->addTab(m_studies, tr("&Studies"));
        if (!m_isSearching && m_list->model()->rowCount() == 0)
            m_tabs->setCurrentWidget(m_studies);
    }
    m_studies->setRows(std::move(rows));
}

void HistoryDialog::keyPressEvent(QKeyEvent* event)
{
    if (m_words->hasFocus() && event->key() == Qt::Key_Down)
        m_list->setFocus();
    else
        QDialog::keyPressEvent(event);
}

/// A table rather than a tree, since only a table lays out a million rows at once.
void HistoryDialog::setUpList(QAbstractItemModel* rounds)
{
    m_list->setObjectName("rounds");
    m_list->setAccessibleName(tr("Rounds"));
    m_list->setModel(rounds);
    showAsList(*m_list, fontMetrics());
    QHeaderView* header = m_list->horizontalHeader();
    // Nothing is cut short: a list that is too wide scrolls.
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    m_emptyNote->setWordWrap(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->hide();
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_emptyNote);
    QAction* deleting =
        m_list->addAction(QString(), QKeySequence::Delete, this, &HistoryDialog::askToDelete);
    deleting->setShortcutContext(Qt::WidgetShortcut);
    deleting->setAutoRepeat(false);
}

void HistoryDialog::setUpTotals()
{
    m_totals->setAccessibleName(tr("Totals"));
    m_totals->setHeaderLabels({tr("Player"), tr("Against"), tr("Board"), tr("Won"), tr("Drawn"),
                               tr("Lost"), tr("Wins in a row"), tr("Best streak")});
    m_totals->setRootIsDecorated(false);
    m_totals->setUniformRowHeights(true);
    m_totals->setAllColumnsShowFocus(true);
    m_totals->setFixedHeight(5 * (fontMetrics().height() + 12));
    QHeaderView* header = m_totals->header();
    header->setSectionsMovable(false);
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
}

QLayout* HistoryDialog::makeButtons()
{
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(m_preview);
    const auto add = [&](const QString& text, const char* name, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        column->addWidget(button);
        return button;
    };
    const auto addUse = [&](Use use, const QString& text, const char* name) {
        m_useButtons[use] = add(text, name, [this, use] { emit useChosen(use); });
    };
    addUse(Use::Open, tr("&Open"), "open");
    addUse(Use::Replay, tr("&Replay"), "replay");
    addUse(Use::Review, tr("Re&view"), "review");
    addUse(Use::Continue, tr("&Continue Playing"), "continue");
    m_useButtons.at(Use::Open)->setDefault(true);
    m_delete = add(tr("&Delete…"), "delete", [this] { askToDelete(); });
    column->addStretch();
    add(tr("Close"), "close", [this] { reject(); });
    return column;
}

void HistoryDialog::followSelection()
{
    m_delete->setEnabled(currentRow() >= 0 && !m_hasWarning);
    emit currentRowChanged();
}

void HistoryDialog::askToDelete()
{
    if (m_delete->isEnabled())
        emit deleteChosen(m_list->selectionModel()->selection());
}

} // namespace noughts
