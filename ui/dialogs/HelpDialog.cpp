#include "ui/dialogs/HelpDialog.h"

#include "ui/dialogs/ClubRulesPage.h"
#include "ui/dialogs/HowToPlayPage.h"
#include "ui/dialogs/MoreGamesPage.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QScreen>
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
    const auto addPage = [tabs](const QString& title, QTextBrowser* text) {
        text->setAccessibleName(title);
        text->setFrameShape(QFrame::NoFrame);
        text->document()->setDocumentMargin(12);
        tabs->addTab(text, title);
        return text;
    };
    addPage(tr("How to Play"), new HowToPlayPage);
    addPage(tr("More Games"), new MoreGamesPage);
    addPage(tr("Renju, Caro and Openings"), new ClubRulesPage);
    addPage(tr("Keys"), new QTextBrowser)->setHtml(keys(*window));
    addPage(tr("About"), new QTextBrowser)->setHtml(about());
    tabs->setCurrentIndex(static_cast<int>(page));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    const QSize roomy(fontMetrics().horizontalAdvance(u'0') * 104, fontMetrics().height() * 33);
    resize(roomy.boundedTo(screen()->availableSize() * 0.92));
}

QString HelpDialog::keys(const QWidget& window)
{
    const auto row = [](const QString& key, const QString& effect) {
        return QString("<tr><td style='padding-right:16px'><b>%1</b></td><td>%2</td></tr>")
            .arg(key.toHtmlEscaped(), effect.toHtmlEscaped());
    };
    QString html =
        "<table cellspacing=0 cellpadding=2>" +
        row(tr("Arrows, then Space or Return"), tr("Place a mark")) +
        row("1 – 9", tr("Place a mark on 3x3, as on a keypad")) +
        row(tr("Return, Space or a click"), tr("Start the next round, on a finished board"));
    for (const QAction* action : window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        const QString effect =
            action->whatsThis().isEmpty() ? action->iconText() : action->whatsThis();
        if (!action->shortcut().isEmpty())
            html += row(action->shortcut().toString(QKeySequence::NativeText), effect);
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
