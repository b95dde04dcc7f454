#include "ui/panels/CommentPanel.h"

#include "ui/style/Labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace noughts {

CommentPanel::CommentPanel(QWidget* parent) : Card(parent)
{
    QLabel* title = boldLabel(1);
    title->setText(tr("Comment"));
    m_comment->setObjectName("comment");
    m_comment->setAccessibleName(title->text());
    m_comment->setPlaceholderText(tr("Write about this position"));
    m_comment->setFrameShape(QFrame::NoFrame);
    m_comment->document()->setDocumentMargin(1);
    m_comment->setTabChangesFocus(true);
    m_comment->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_comment->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 10);
    layout->setSpacing(4);
    layout->addWidget(title);
    layout->addWidget(m_comment, 1);

    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isUpdating)
            return;
        const QScopedValueRollback typing(m_isTyping, true);
        emit commentEdited(m_comment->toPlainText());
    });
    keepTwoLines();
    hide();
}

void CommentPanel::display(const ShownTree& shown)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const bool isSame = shown.shape == m_shown.shape && shown.tree == m_shown.tree &&
                        shown.place == m_shown.place && shown.view == m_shown.view;
    m_shown = shown;
    if (!isSame && !m_isTyping)
        m_comment->setPlainText(shown.comment);
}

void CommentPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        keepTwoLines();
}

void CommentPanel::keepTwoLines()
{
    m_comment->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
}

/// Esc leaves the comment, and not the whole study.
bool CommentPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        window()->setFocus();
    return true;
}

} // namespace noughts
