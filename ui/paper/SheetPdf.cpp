#include "ui/paper/SheetPdf.h"

#include "ui/paper/PaperText.h"
#include "ui/paper/PrintedBoard.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

namespace noughts {
namespace {

/// A unit of the page is a tenth of a millimetre.
constexpr int sheetDotsPerInch = 254;
constexpr int solutionsPerPage = 9;

class SheetPages {
public:
    SheetPages(const ProblemSheet& sheet, QPdfWriter& pdf)
        : m_sheet(sheet), m_pdf(pdf), m_painter(&pdf)
    {
    }

    void paintPart(bool areSolutions)
    {
        const int perPage = areSolutions ? solutionsPerPage : m_sheet.perPage;
        for (int index = 0; index < m_sheet.entries.size(); ++index) {
            if (index % perPage == 0)
                beginPage(areSolutions ? m_sheet.solutionsTitle : m_sheet.title);
            const ProblemSheet::Entry& entry = m_sheet.entries[index];
            Diagram diagram = areSolutions ? entry.solution : entry.problem;
            diagram.style.isColoured = m_sheet.isColoured;
            diagram.style.isCropped = areSolutions || m_sheet.isCropped;
            // A problem's crop must leave room for its solution.
            Diagram solved = entry.solution;
            solved.style = diagram.style;
            // Squares come out at one size, so the boards and their captions stand in line.
            const QRect area =
                PrintedBoard::squared(PrintedBoard::areaOf(diagram) | PrintedBoard::areaOf(solved),
                                      diagram.board.rules());
            paintEntry(placeOf(index % perPage, perPage), entry.number, diagram, area);
        }
    }

private:
    static constexpr double headHeight = 120;
    static constexpr double footHeight = 50;

    int pageCount() const
    {
        const auto count = static_cast<int>(m_sheet.entries.size());
        return (count - 1) / m_sheet.perPage + (count - 1) / solutionsPerPage + 2;
    }

    void beginPage(const QString& title)
    {
        if (m_page++ > 0)
            m_pdf.newPage();
        const double width = m_pdf.width();
        const QFont heading = paperFont(54, true);
        m_painter.setPen(QPen(Qt::black, 2));
        m_painter.drawLine(QLineF(0, 80, width, 80));
        m_painter.setFont(heading);
        paintLines(m_painter, {0, 0, width, 0}, wrappedLines(title, heading, width, 1), false);
        paintSign(m_painter, {width / 2, m_pdf.height() - 15.0},
                  QString("%1 / %2").arg(m_page).arg(pageCount()), paperFont(30), width);
    }

    QRectF placeOf(int place, int perPage) const
    {
        constexpr double gap = 70;
        const int columns = std::min(perPage / 2, perPage > 6 ? 3 : 2);
        const int rows = perPage / columns;
        const int row = place / columns;
        const double width = (m_pdf.width() + gap) / columns;
        const double height = (m_pdf.height() - headHeight - footHeight) / rows;
        return {place % columns * width, headHeight + row * height, width - gap, height - 20};
    }

    void paintEntry(const QRectF& room, int number, const Diagram& diagram, const QRect& area)
    {
        constexpr double largestCell = 180;
        const QFont font = paperFont(room.width() > 700 ? 35 : 30);
        const QFont bold = paperFont(font.pixelSize(), true);
        // Every board leaves room for two lines, so that those on a page are of one size.
        const PrintedBoard board(diagram, area);
        const double scale =
            std::min({room.width() / board.size().width(),
                      (room.height() - 2.3 * lineHeightOf(font)) / board.size().height(),
                      largestCell / PrintedBoard::cellSide});
        const QSizeF size = board.size() * scale;
        const double width = std::max(size.width(), std::min(room.width(), 650.0));
        const double left = room.center().x() - width / 2;
        m_painter.save();
        m_painter.translate(left, room.top());
        m_painter.scale(scale, scale);
        board.paint(m_painter);
        m_painter.restore();

        const QString counter = QString("%1.").arg(number);
        QRectF text(QPointF(left, room.top() + size.height() + 0.2 * lineHeightOf(font)),
                    room.bottomRight());
        m_painter.setPen(Qt::black);
        m_painter.setFont(bold);
        paintLines(m_painter, text, {counter}, false);
        text.setLeft(left + QFontMetricsF(bold).horizontalAdvance(counter + u' '));
        const auto lines = static_cast<int>(text.height() / lineHeightOf(font));
        m_painter.setFont(font);
        paintLines(m_painter, text, wrappedLines(diagram.caption, font, text.width(), lines),
                   false);
    }

    const ProblemSheet& m_sheet;
    QPdfWriter& m_pdf;
    QPainter m_painter;
    int m_page = 0;
};

void writeSheet(const ProblemSheet& sheet, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Noughts");
    pdf.setTitle(sheet.title);
    pdf.setResolution(sheetDotsPerInch);
    const bool isLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    pdf.setPageSize(QPageSize(isLetter ? QPageSize::Letter : QPageSize::A4));
    pdf.setPageMargins({16, 14, 16, 12}, QPageLayout::Millimeter);
    SheetPages pages(sheet, pdf);
    pages.paintPart(false);
    pages.paintPart(true);
}

} // namespace

QByteArray sheetPdf(const ProblemSheet& sheet)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    writeSheet(sheet, file);
    return file.data();
}

} // namespace noughts
