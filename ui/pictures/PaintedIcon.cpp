#include "ui/pictures/PaintedIcon.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>

namespace noughts {
namespace {

class PaintingEngine final : public QIconEngine {
public:
    explicit PaintingEngine(Picture picture) : m_picture(std::move(picture)) {}

    QIconEngine* clone() const override { return new PaintingEngine(m_picture); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        QPalette palette = QGuiApplication::palette();
        palette.setCurrentColorGroup(mode == QIcon::Disabled ? QPalette::Disabled
                                                             : QPalette::Active);
        if (mode == QIcon::Selected)
            palette.setColor(QPalette::ButtonText, palette.color(QPalette::HighlightedText));
        m_picture(*painter, rect, palette);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    Picture m_picture;
};

} // namespace

QIcon paintedIcon(Picture picture)
{
    return QIcon(new PaintingEngine(std::move(picture)));
}

} // namespace noughts
