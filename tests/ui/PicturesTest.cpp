#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "tests/ui/Pixels.h"
#include "ui/pictures/BoardPicture.h"
#include "ui/pictures/FacePicture.h"
#include "ui/style/Theme.h"
#include "ui/words/CharacterWords.h"

using namespace noughts;
using namespace noughts::test;

class PicturesTest : public QObject {
    Q_OBJECT

    static QImage portraitOf(const Face& face, const Theme& theme = Theme::light())
    {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QPainter painter(&image);
        paintPortrait(painter, image.rect(), face, theme.palette());
        return image;
    }

private slots:
    void everyCharacterShowsEveryMoodInBothThemes()
    {
        QList<QImage> seen;
        for (const Level level :
             {Level::Beginner, Level::Learner, Level::Novice, Level::Medium, Level::Hard,
              Level::Expert, Level::Master, Level::Champion, Level::Best}) {
            for (const Mood mood :
                 {Mood::Calm, Mood::Thinking, Mood::Gasping, Mood::Pleased, Mood::Impressed}) {
                for (const Theme& theme : {Theme::light(), Theme::dark()}) {
                    const QImage portrait = portraitOf({level, mood}, theme);
                    QVERIFY2(!seen.contains(portrait), qPrintable(CharacterWords::name(level)));
                    seen << portrait;
                }
            }
        }
    }

    void aPersonIsTheFirstLetterOfTheirName()
    {
        QCOMPARE(portraitOf({.name = " mia"}), portraitOf({.name = "Max"}));
        QVERIFY(portraitOf({.name = "E\u0301va"}) != portraitOf({.name = "Eva"}));
        QCOMPARE(portraitOf({.character = Level::Mcts, .name = "M"}), portraitOf({.name = "M"}));
        const QImage nameless = portraitOf({.side = Mark::O});
        QVERIFY(pixelsOf(nameless, Theme::light().strongO) > 200);
        QVERIFY(pixelsOf(nameless, Theme::light().tintO) > 200);
    }

    void theLinesOfASmallBoardSurvive()
    {
        for (const int side : {21, 24, 40, 110}) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintBoardPicture(painter, image.rect(), boardOf("3x3"), Theme::light().palette());
            int darkest = 255;
            for (int x = 0; x < side; ++x)
                darkest = std::min(darkest, qGray(image.pixel(x, side / 2)));
            QVERIFY(darkest < qGray(Theme::light().grid.rgb()) + 30);
        }
    }
};

NOUGHTS_TEST(PicturesTest)
#include "PicturesTest.moc"
