#include "ui/dialogs/HistoryDialog.h"

#include "ui/style/Labels.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>

namespace noughts {
namespace {

void makeFlat(QTreeView& view, const QString& name)
{
    view.setAccessibleName(name);
    view.setRootIsDecorated(false);
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.header()->setSectionsMovable(false);
    view.header()->setSectionResizeMode(QHeaderView::Stretch);
}

} // namespace

HistoryDialog::HistoryDialog(QAbstractItemModel* rounds, QWidget* parent)
    : QDialog(parent),
      m_words(new QLineEdit),
      m_kind(new QComboBox),
      m_list(new QTreeView),
      m_emptyNote(mutedLabel(tr("No rounds to show"))),
      m_preview(new BoardFrame),
      m_totals(new QTreeWidget)
{
    setWindowTitle(tr("History"));
    m_words->setPlaceholderText(tr("Filter by name, level, board or date"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->setMaxLength(200);
    m_kind->setAccessibleName(tr("Result"));
    m_kind->addItems({tr("All rounds"), tr("Won"), tr("Lost"), tr("Drawn"), tr("Unfinished")});

    m_list->setModel(rounds);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    makeFlat(*m_list, tr("Rounds"));
    for (const int column : {0, 3, 4})
        m_list->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_emptyNote, 0, Qt::AlignCenter);
    m_totals->setHeaderLabels({tr("Against"), tr("Won"), tr("Drawn"), tr("Lost"),
                               tr("Wins in a row"), tr("Best streak")});
    m_totals->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_totals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makeFlat(*m_totals, tr("Totals"));
    m_preview->setFixedSize(m_preview->minimumSizeHint());
    m_preview->view().setEnabled(false);
    m_preview->view().setAnimated(false);

    auto* filter = new QHBoxLayout;
    filter->addWidget(m_words, 1);
    filter->addWidget(m_kind);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 16);
    grid->setSpacing(12);
    grid->addLayout(filter, 0, 0);
    grid->addWidget(m_list, 1, 0);
    grid->addWidget(m_totals, 2, 0);
    grid->addLayout(makeButtons(), 0, 1, 3, 1);
    grid->setColumnStretch(0, 1);
    resize(960, 560);

    connect(m_words, &QLineEdit::textChanged, this, &HistoryDialog::filterChanged);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &HistoryDialog::filterChanged);

    connect(m_list, &QTreeView::doubleClicked, this,
            [this](const QModelIndex& index) { emit openChosen(index.row()); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    emit rowShown(index.row());
            });
}

void HistoryDialog::setTotals(const QList<QStringList>& rows)
{
    m_totals->clear();
    for (const QStringList& row : rows)
        m_totals->addTopLevelItem(new QTreeWidgetItem(row));
    m_totals->setVisible(!rows.isEmpty());
}

void HistoryDialog::setPreview(const Board& board)
{
    m_preview->model().setBoard(board);
}

void HistoryDialog::keyPressEvent(QKeyEvent* event)
{
    if (m_words->hasFocus() && event->key() == Qt::Key_Down)
        m_list->setFocus();
    else
        QDialog::keyPressEvent(event);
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
    m_rowButtons = {
        add(tr("&Open"), "open", [this] { emit openChosen(m_list->currentIndex().row()); }),
        add(tr("&Replay"), "replay", [this] { emit replayChosen(m_list->currentIndex().row()); }),
        add(tr("Re&view"), "review", [this] { emit reviewChosen(m_list->currentIndex().row()); }),
        add(tr("&Delete…"), "delete", [this] { confirmDelete(); })};
    m_rowButtons.first()->setDefault(true);
    m_list->addAction(QString(), QKeySequence::Delete, this, &HistoryDialog::confirmDelete)
        ->setShortcutContext(Qt::WidgetShortcut);
    column->addStretch();
    add(tr("Close"), "close", [this] { reject(); });
    return column;
}

void HistoryDialog::showFirstRow()
{
    const QModelIndex first = m_list->model()->index(0, 0);
    setPreview(Board());
    m_list->setCurrentIndex(first);
    m_emptyNote->setVisible(!first.isValid());
    for (QPushButton* button : m_rowButtons)
        button->setEnabled(first.isValid());
}

void HistoryDialog::confirmDelete()
{
    QList<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows << index.row();
    if (rows.isEmpty())
        return;
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, windowTitle(),
                        tr("Delete %n round(s) for good?", nullptr, static_cast<int>(rows.size())),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [this, rows] { emit deleteChosen(rows); });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

} // namespace noughts
