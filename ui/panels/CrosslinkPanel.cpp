#include "ui/panels/CrosslinkPanel.h"

#include "ui/panels/Focus.h"
#include "ui/style/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QtMath>

namespace noughts {

CrosslinkPanel::CrosslinkPanel(QWidget* parent) : QTextBrowser(parent)
{
    setObjectName("crosslinks");
    setAccessibleName(tr("This position elsewhere in the study"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    document()->setDocumentMargin(1);
    viewport()->setAutoFillBackground(false);
    hide();
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        // It is a copy, since acting replaces the list.
        if (const Crosslink chosen = m_crosslinks.value(link.fragment().toInt()); chosen.link)
            chosen.link->act();
    });
}

void CrosslinkPanel::display(const QList<Crosslink>& crosslinks)
{
    const auto wordsOf = [](const Crosslink& each) {
        return QStringList{each.lead, each.link ? each.link->text : QString(), each.comment};
    };
    const bool readsTheSame = std::ranges::equal(crosslinks, m_crosslinks, {}, wordsOf, wordsOf);
    m_crosslinks = crosslinks;
    if (!readsTheSame)
        write();
    setShown(*this, !crosslinks.isEmpty());
}

QSize CrosslinkPanel::sizeHint() const
{
    constexpr int mostLines = 7;
    return {0, std::min(qCeil(document()->size().height()) + 2 * frameWidth(),
                        mostLines * fontMetrics().lineSpacing())};
}

QSize CrosslinkPanel::minimumSizeHint() const
{
    return {0, std::min(sizeHint().height(), 3 * fontMetrics().lineSpacing())};
}

void CrosslinkPanel::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

void CrosslinkPanel::write()
{
    QTextCharFormat muted;
    muted.setForeground(Theme::of(palette()).mutedText);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setFontUnderline(true);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (int index = 0; index < m_crosslinks.size(); ++index) {
        const auto& [lead, link, comment] = m_crosslinks.at(index);
        if (index > 0)
            cursor.insertBlock();
        cursor.insertText(lead + u' ', muted);
        anchor.setAnchorHref('#' + QString::number(index));
        if (link)
            cursor.insertText(link->text, anchor);
        if (!comment.isEmpty())
            cursor.insertText(u'\n' + comment, QTextCharFormat());
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace noughts
