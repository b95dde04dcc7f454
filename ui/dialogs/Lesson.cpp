#include "ui/dialogs/Lesson.h"

#include "ui/board/BoardFrame.h"
#include "ui/words/Naming.h"

namespace noughts {

Board Lesson::board() const
{
    Board position(rules, setup);
    for (const Cell move : moves)
        std::ignore = position.play(move);
    return position;
}

QImage Lesson::picture(int side, const QWidget& page) const
{
    BoardFrame frame;
    frame.setPalette(page.palette());
    frame.resize(side, side);
    if (!aim)
        frame.makeStill();
    frame.setShowsStones(Naming::hasStones(rules));
    frame.view().setAnimated(false);
    frame.view().setShowsMoveNumbers(showsMoveNumbers);
    frame.model().setBoard(board());
    frame.model().setPointer(pointer);
    frame.model().setGuide(guide);
    frame.view().setGhost(aim ? board().toMove() : Mark::None);
    frame.view().pointAt(aim);

    QImage image(frame.size() * page.devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(page.devicePixelRatioF());
    image.fill(Qt::transparent);
    frame.render(&image, {}, {}, QWidget::DrawChildren);
    return image;
}

} // namespace noughts
