#include "ui/paper/DiagramPicture.h"

#include "engine/records/GameText.h"
#include "ui/paper/PaperText.h"
#include "ui/paper/PrintedBoard.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace noughts {
namespace {

/// The board above its caption, in PrintedBoard's units.
class CaptionedBoard {
public:
    explicit CaptionedBoard(const Diagram& diagram)
        : m_board(diagram, PrintedBoard::areaOf(diagram)),
          m_width(diagram.caption.isEmpty()
                      ? m_board.size().width()
                      : std::max(m_board.size().width(), 0.6 * m_board.size().height())),
          m_font(paperFont(std::max(m_width / 28, std::min(m_width / 20, 46.0)))),
          m_lines(wrappedLines(diagram.caption, m_font, 0.96 * m_width, Diagram::longestCaption))
    {
    }

    QSizeF size() const
    {
        const double lines = m_lines.isEmpty() ? 0 : static_cast<double>(m_lines.size()) + 0.7;
        return {m_width, m_board.size().height() + lines * lineHeightOf(m_font)};
    }

    /// As it is printed: 8 mm to a cell, and more on a small board.
    QSizeF millimetres() const
    {
        constexpr double leastWidth = 50;
        return size() * std::max(8 / PrintedBoard::cellSide, leastWidth / m_width);
    }

    void paint(QPainter& painter, const QRectF& room) const
    {
        const QSizeF whole = size();
        const double scale = std::min(room.width() / whole.width(), room.height() / whole.height());
        painter.save();
        painter.translate(room.center());
        painter.scale(scale, scale);
        painter.translate(-whole.width() / 2, -whole.height() / 2);
        painter.fillRect(QRectF({}, whole), Qt::white);
        painter.setPen(Qt::black);
        painter.setFont(m_font);
        paintLines(painter, {0, m_board.size().height() + 0.4 * lineHeightOf(m_font), m_width, 0},
                   m_lines, true);
        painter.translate((m_width - m_board.size().width()) / 2, 0);
        m_board.paint(painter);
        painter.restore();
    }

private:
    PrintedBoard m_board;
    double m_width;
    QFont m_font;
    QStringList m_lines;
};

void writeSvg(const Diagram& diagram, QIODevice& file)
{
    constexpr int dotsPerInch = 96;
    const CaptionedBoard picture(diagram);
    const QRectF box({}, picture.size());
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(dotsPerInch);
    svg.setSize((picture.millimetres() * dotsPerInch / 25.4).toSize());
    svg.setViewBox(box);
    // Qt 6.4 does not escape these two, so no text of the user's goes into them.
    svg.setTitle("Noughts");
    svg.setDescription(QString::fromStdString(gameText(diagram.board)));
    QPainter painter(&svg);
    picture.paint(painter, box);
}

void writePdf(const Diagram& diagram, QIODevice& file)
{
    const CaptionedBoard picture(diagram);
    QPdfWriter pdf(&file);
    pdf.setCreator("Noughts");
    pdf.setTitle(diagram.caption);
    pdf.setPageSize(
        QPageSize(picture.millimetres(), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    picture.paint(painter, QRectF(0, 0, pdf.width(), pdf.height()));
}

} // namespace

void paintDiagram(QPainter& painter, const QRectF& room, const Diagram& diagram)
{
    CaptionedBoard(diagram).paint(painter, room);
}

QImage diagramImage(const Diagram& diagram)
{
    constexpr int longestSide = 1600;
    const CaptionedBoard picture(diagram);
    QImage image(picture.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    picture.paint(painter, image.rect());
    painter.end();
    // So that a document takes it at the size of the other formats.
    const int dotsPerMetre = qRound(1000 * image.width() / picture.millimetres().width());
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray diagramFile(const Diagram& diagram, PictureFormat format)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Svg)
        writeSvg(diagram, file);
    else if (format == PictureFormat::Pdf)
        writePdf(diagram, file);
    else
        diagramImage(diagram).save(&file, "PNG");
    return file.data();
}

} // namespace noughts
