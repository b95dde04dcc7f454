#include "ui/panels/TreePanel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace noughts {

TreePanel::TreePanel(QWidget* parent)
    : QWidget(parent), m_layout(new QBoxLayout(QBoxLayout::TopToBottom, this))
{
    m_view->setObjectName("variations");
    m_view->setAccessibleName(tr("Variations"));
    m_view->setModel(&m_model);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(12);
    m_view->setHeaderHidden(true);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setResizeContentsPrecision(0);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_comment->setObjectName("comment");
    m_comment->setPlaceholderText(tr("Comment"));
    m_comment->setAccessibleName(m_comment->placeholderText());
    m_comment->setTabChangesFocus(true);
    m_layout->setContentsMargins({});
    for (const auto& [part, stretch] : {std::pair<QWidget*, int>{m_view, 2}, {m_comment, 1}}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        part->installEventFilter(this);
        m_layout->addWidget(part, stretch);
    }

    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!m_isUpdating && index.isValid())
                    emit nodeChosen(TreeModel::nodeOf(index));
            });
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isUpdating)
            return;
        const QScopedValueRollback typing(m_isTyping, true);
        emit commentEdited(m_comment->toPlainText());
    });
}

void TreePanel::display(const ShownTree& shown)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const bool hasSameShape = shown.shape == m_shown.shape;
    const bool isSame = hasSameShape && shown.tree == m_shown.tree && shown.place == m_shown.place;
    m_shown = shown;
    m_model.setRules(shown.rules);
    m_model.setTree(shown.tree, hasSameShape);
    if (!isSame && !m_isTyping)
        m_comment->setPlainText(QString::fromStdString(shown.tree->notes(shown.place).comment));
    followPlace();
    m_view->viewport()->update();
}

void TreePanel::setOrientation(Qt::Orientation orientation)
{
    m_layout->setDirection(orientation == Qt::Vertical ? QBoxLayout::TopToBottom
                                                       : QBoxLayout::LeftToRight);
}

QSize TreePanel::sizeHint() const
{
    return {0, fontMetrics().height() * (m_layout->direction() == QBoxLayout::TopToBottom ? 8 : 4)};
}

bool TreePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_view && event->type() == QEvent::FocusIn) {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_view->setCurrentIndex(m_model.indexOf(m_shown.place));
    }
    // Rows fill the width, and are longer only where they must be.
    if (watched == m_view && event->type() == QEvent::Resize)
        m_view->header()->setMinimumSectionSize(
            std::max(0, m_view->width() - m_view->verticalScrollBar()->sizeHint().width()));
    // Esc leaves the comment, and not the whole study.
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (watched == m_comment && isKey && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            window()->setFocus();
        return true;
    }
    return false;
}

/// A current row pulls a screen reader's focus here, so without the focus only the selection
/// follows the position.
void TreePanel::followPlace()
{
    const QModelIndex index = m_model.indexOf(m_shown.place);
    if (m_view->hasFocus())
        m_view->setCurrentIndex(index);
    else
        m_view->selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    m_view->scrollTo(index);
}

} // namespace noughts
