#include "ui/dialogs/HelpDialog.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace noughts {
namespace {

QString paragraphs(const QStringList& texts)
{
    QString html;
    for (const QString& text : texts)
        html += "<p>" + text.toHtmlEscaped() + "</p>";
    return html;
}

} // namespace

HelpDialog::HelpDialog(Page page, QWidget* window) : QDialog(window)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Help"));
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(windowTitle());
    for (const auto& [title, html] : {std::pair{tr("How to Play"), howToPlay()},
                                      {tr("Keys"), keys(*window)},
                                      {tr("About"), about()}}) {
        auto* text = new QTextBrowser;
        text->setAccessibleName(title);
        text->setFrameShape(QFrame::NoFrame);
        text->document()->setDocumentMargin(16);
        text->setHtml(html);
        tabs->addTab(text, title);
    }
    tabs->setCurrentIndex(static_cast<int>(page));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 76, fontMetrics().height() * 36);
}

QString HelpDialog::howToPlay()
{
    return paragraphs({
        tr("Take turns to mark a free cell. X goes first. The first to get enough marks in a row, "
           "across, down or diagonally, wins. The line above the board says how many."),
        tr("The surest way to win is to make two threats at once, since only one can be blocked."),
        tr("The Opponent menu chooses who you play, and the Board menu how large the game is."),
        tr("Stuck? Ask for a hint. Lost? Review shows the move that decided the game, and lets you "
           "try again."),
        tr("Win, Draw and Loss on a cell are proved. A number in italics is only an estimate of "
           "your chances, in percent."),
    });
}

QString HelpDialog::keys(const QWidget& window)
{
    const auto row = [](const QString& key, const QString& effect) {
        return QString("<tr><td style='padding-right:16px'><b>%1</b></td><td>%2</td></tr>")
            .arg(key.toHtmlEscaped(), effect.toHtmlEscaped());
    };
    QString html = "<table cellspacing=0 cellpadding=2>" +
                   row(tr("Arrows, then Space or Return"), tr("Place a mark")) +
                   row("1 – 9", tr("Place a mark on 3x3, as on a keypad"));
    for (const QAction* action : window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        if (!action->shortcut().isEmpty())
            html += row(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }
    return html + "</table>";
}

QString HelpDialog::about()
{
    return "<h2>Noughts " NOUGHTS_VERSION "</h2>" +
           paragraphs(
               {tr("Tic-tac-toe, from 3x3 to gomoku."),
                tr("Free software under the MIT licence, built with Qt %1.").arg(qVersion())});
}

} // namespace noughts
