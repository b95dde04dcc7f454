#include "tests/support/Suite.h"
#include "tests/ui/Pixels.h"
#include "ui/dialogs/AboutPage.h"
#include "ui/dialogs/HelpDialog.h"
#include "ui/dialogs/HowToPlayPage.h"
#include "ui/style/Theme.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>

using namespace noughts;
using namespace noughts::test;

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void picturesFollowTheTheme()
    {
        HowToPlayPage page;
        page.resize(800, 400);
        page.show();
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            page.setPalette(theme.palette());
            for (int lesson = 0; lesson < 4; ++lesson) {
                const QUrl name(QString("lesson:%1").arg(lesson));
                const auto picture =
                    page.document()->resource(QTextDocument::ImageResource, name).value<QImage>();
                QVERIFY(pixelsOf(picture, theme.grid) > 0);
            }
        }
    }

    void keysAreGroupedByTheirMenus()
    {
        QMainWindow window;
        window.addAction("Loose", QKeySequence("F7"));
        window.menuBar()->addMenu("&Empty");
        window.menuBar()->addMenu("&Coach")->addMenu("More")->addAction(
            window.addAction("&Hint", QKeySequence("H")));
        const auto* dialog = new HelpDialog(HelpDialog::Page::Keys, &window);
        const QString text =
            qobject_cast<QTextBrowser*>(dialog->findChild<QTabWidget*>()->currentWidget())
                ->toPlainText()
                .simplified();
        QVERIFY2(text.endsWith("then Space Place a mark Coach H Hint Other keys F7 Loose"),
                 qPrintable(text));
    }

    void aboutShowsTheCharacters()
    {
        AboutPage page;
        page.resize(800, 400);
        page.show();
        QVERIFY(page.toPlainText().contains("Dragon"));
        QCOMPARE(page.toHtml().count("<img"), 10);
    }

    void howToPlayFitsASmallScreen()
    {
        QWidget window;
        auto* dialog = new HelpDialog(HelpDialog::Page::HowToPlay, &window);
        QVERIFY(dialog->screen()->availableGeometry().contains(dialog->rect()));
        dialog->resize(QSize(960, 540) * 0.92);
        dialog->show();
        const auto* page = dialog->findChild<HowToPlayPage*>();
        QVERIFY(page->toPlainText().contains("gomoku"));
        const QSizeF needed = page->document()->size();
        QVERIFY(needed.width() <= page->viewport()->width());
        QVERIFY(needed.height() <= page->viewport()->height());
    }
};

NOUGHTS_TEST(HelpTest)
#include "HelpTest.moc"
