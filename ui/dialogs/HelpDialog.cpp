#include "ui/dialogs/HelpDialog.h"

#include "ui/dialogs/ClubRulesPage.h"
#include "ui/dialogs/HowToPlayPage.h"
#include "ui/dialogs/MoreGamesPage.h"
#include "ui/words/VariantWords.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QScreen>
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
    m_tabs->setAccessibleName(windowTitle());
    const auto addPage = [this](const QString& title, QTextBrowser* text) {
        text->setAccessibleName(title);
        text->setFrameShape(QFrame::NoFrame);
        text->document()->setDocumentMargin(12);
        m_tabs->addTab(text, title);
        return text;
    };
    addPage(tr("How to Play"), new HowToPlayPage);
    addPage(tr("More Games"), new MoreGamesPage);
    addPage(tr("Renju, Caro and Openings"), new ClubRulesPage);
    addPage(tr("Keys"), new QTextBrowser)->setHtml(keys(*window));
    addPage(tr("About"), new QTextBrowser)->setHtml(about());
    m_tabs->setCurrentIndex(static_cast<int>(page));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);
    const QSize roomy(fontMetrics().horizontalAdvance(u'0') * 104, fontMetrics().height() * 33);
    resize(roomy.boundedTo(screen()->availableSize() * 0.92));
}

void HelpDialog::turnTo(const Rules& rules, OpeningRule opening)
{
    const QString topic = opening == OpeningRule::None ? LessonPage::topicOf(rules.referee())
                                                       : LessonPage::topicOf(opening);
    if (topic.isEmpty())
        return;
    const bool isRelative =
        opening == OpeningRule::None && !VariantWords::of(rules.referee()).examples.isEmpty();
    m_tabs->setCurrentIndex(static_cast<int>(isRelative ? Page::MoreGames : Page::ClubRules));
    qobject_cast<LessonPage*>(m_tabs->currentWidget())->openAt(topic);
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
        row("1 – 9", tr("In Gravity, drop a disc into that column")) +
        row("1 – 9", tr("In Ultimate, choose a small board or a cell of it, as on a keypad")) +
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
