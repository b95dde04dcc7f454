#include "ui/panels/PosterCard.h"

#include "ui/style/Labels.h"

#include <QBoxLayout>
#include <QPainter>

namespace noughts {

/// Black on white in any theme, with a whole number of pixels to a module, as readers like it.
class QrCodeView final : public QWidget {
public:
    void setModules(const std::vector<std::vector<bool>>& dark)
    {
        const int side = static_cast<int>(dark.size());
        m_image = QImage(side, side, QImage::Format_RGB32);
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column)
                m_image.setPixelColor(column, row, dark[row][column] ? Qt::black : Qt::white);
        }
        setMinimumSize(m_image.size() * 2);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_image.isNull())
            return;
        const int scale = std::min(width(), height()) / m_image.width();
        QRect place({}, m_image.size() * scale);
        place.moveCenter(rect().center());
        QPainter(this).drawImage(place, m_image);
    }

private:
    QImage m_image;
};

PosterCard::PosterCard(QWidget* parent)
    : Card(parent),
      m_caption(plainLabel()),
      m_code(new QrCodeView),
      m_address(fittedLabel(1.5, 0.7))
{
    m_caption->setWordWrap(true);
    m_caption->setAlignment(Qt::AlignCenter);
    m_address->setAlignment(Qt::AlignCenter);
    m_address->setObjectName("address");
    m_code->setAccessibleName(tr("QR code"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + 12);
    layout->addWidget(m_caption);
    layout->addWidget(m_code, 1);
    layout->addWidget(m_address);
}

void PosterCard::display(const Poster& poster)
{
    m_caption->setText(poster.caption);
    m_code->setModules(poster.modules);
    m_address->setText(poster.address);
}

} // namespace noughts
