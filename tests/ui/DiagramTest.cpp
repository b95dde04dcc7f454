#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "ui/paper/DiagramPicture.h"
#include "ui/paper/PrintedBoard.h"
#include "ui/paper/SheetPdf.h"
#include "ui/words/VariantWords.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace noughts;
using namespace noughts::test;

class DiagramTest : public QObject {
    Q_OBJECT

    /// Sorted. It has "not XML" if the file is not.
    static QStringList textsIn(const Diagram& diagram)
    {
        QStringList texts;
        QXmlStreamReader svg(diagramFile(diagram, PictureFormat::Svg));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        if (svg.hasError())
            texts << "not XML";
        texts.sort();
        return texts;
    }

    static bool isGrey(const Diagram& diagram)
    {
        QImage image(120, 120, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintDiagram(painter, image.rect(), diagram);
        return image.allGray();
    }

private slots:
    void numbersLabelsAndCaptionAreText()
    {
        Diagram diagram{boardOf("15x15:5 h8 pass h9 i9"),
                        true,
                        {{cellOf("j10"), "<A"}, {cellOf("h9"), "b"}},
                        "</svg> &\x01 %1"};
        diagram.style.hasCoordinates = false;
        QCOMPARE(textsIn(diagram), (QStringList{"1", "4", "</svg> & %1", "<A", "b"}));
        diagram.caption.clear();
        diagram.firstNumbered = 3;
        diagram.style.hasLabels = false;
        QCOMPARE(textsIn(diagram), (QStringList{"1", "2"}));
        diagram.style.hasNumbers = false;
        QCOMPARE(textsIn(diagram), QStringList());
    }

    void marksThatVanishShowTheirOrder()
    {
        Diagram diagram{boardOf("vanishing a1 b1 c1 b2 a2 a3 b3")};
        diagram.style.hasCoordinates = false;
        QCOMPARE(textsIn(diagram).join(u' '), "2 3 4 5 6 7");
        diagram.style.hasNumbers = false;
        QCOMPARE(textsIn(diagram).join(u' '), "(1) (1) (2) (2) (3) (3)");
    }

    void aCropKeepsMarksLabelsAndANearEdge()
    {
        Diagram diagram{boardOf("15x15:5 h8 i9 j7"), true};
        QCOMPARE(PrintedBoard::areaOf(diagram), QRect(0, 0, 15, 15));
        diagram.style.isCropped = true;
        QCOMPARE(PrintedBoard::areaOf(diagram), QRect(5, 4, 7, 7));
        diagram.labels[cellOf("d8")] = "A";
        QCOMPARE(PrintedBoard::areaOf(diagram), QRect(0, 4, 12, 7));
        diagram.board = boardOf("ultimate e5");
        QCOMPARE(PrintedBoard::areaOf(diagram), QRect(0, 0, 9, 9));
    }

    void aSheetsCropIsSquare()
    {
        QCOMPARE(PrintedBoard::squared({0, 4, 12, 7}, Rules::gomoku()), QRect(0, 0, 12, 12));
        QCOMPARE(PrintedBoard::squared({4, 3, 7, 9}, Rules::gomoku()), QRect(3, 3, 9, 9));
        QCOMPARE(PrintedBoard::squared({0, 0, 7, 6}, boardOf("gravity").rules()),
                 QRect(0, 0, 7, 6));
    }

    void everyGameIsDrawnInColourAndWithout()
    {
        Rng random(1);
        for (const VariantWords& words : VariantWords::all()) {
            const Rules rules = Rules::usual(*words.game);
            Diagram diagram{randomGame(rules, 90, random).board(), rules.width() == 15};
            QVERIFY(!isGrey(diagram));
            diagram.style.isColoured = false;
            QVERIFY(isGrey(diagram));
        }
    }

    void solutionsBeginOnAPageOfTheirOwn()
    {
        ProblemSheet sheet{.perPage = 4};
        const Diagram diagram{boardOf("3x3 b2")};
        sheet.entries.fill({1, diagram, diagram}, 10);
        QCOMPARE(sheetPdf(sheet).count("/Type /Page\n"), 3 + 2);
    }
};

NOUGHTS_TEST(DiagramTest)
#include "DiagramTest.moc"
