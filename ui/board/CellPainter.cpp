#include "ui/board/CellPainter.h"

#include <cmath>

namespace noughts {

CellPainter::CellPainter(QPainter& painter, const Subject& subject, const Theme& theme)
    : m_painter(painter), m_subject(subject), m_theme(theme)
{
}

void CellPainter::paint() const
{
    const BoardModel& model = m_subject.model;
    paintGround();
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintSquare();
    if (model.shownFoul())
        paintFoulRows(*model.shownFoul());
    if (isLit())
        paintPad(Qt::NoPen, litColor());
    paintShade();
    paintStrokes();
    paintWinningLines();
    if (const Mark mark = model.board().at(cell()); mark != Mark::None)
        paintTakenCell(mark);
    else if (holdsPreviewedPiece())
        paintPreviewedPiece();
    else
        paintFreeCell();
    paintOverlay();
    if (const ImaginedVisits visits = imaginedVisits(); !visits.empty() && !holdsPreviewedPiece())
        paintImaginedMoves(m_painter, contentsOption(), visits,
                           hasRoomForImaginedMark() || !model.values().empty() ||
                               model.isForbidden(cell()) || model.board().at(cell()) != Mark::None,
                           look().showsStones);
    if (!look().preview.isEngineLine)
        studyNotePainter().paintNote();
    paintFailedRows();
    if (model.shownFoul())
        paintFoulLabel(*model.shownFoul());
    paintCursor();
}

bool CellPainter::hasCursor() const
{
    return look().showsCursor && m_subject.option.state.testFlag(QStyle::State_HasFocus);
}

void CellPainter::paintCursor() const
{
    if (!hasCursor())
        return;
    // The coach's ring shows through it. Elsewhere, a rim keeps it in sight on a piece of its own
    // colour.
    const bool isRinged = cell() == model().pointer().move;
    if (!isRinged)
        paintPad(QPen(m_theme.surface, cursorWidth() + 2), Qt::NoBrush);
    paintPad(QPen(m_theme.text, cursorWidth(), isRinged ? Qt::DotLine : Qt::SolidLine),
             Qt::NoBrush);
}

QRectF CellPainter::squareOf(Cell other) const
{
    const QRectF own = m_subject.option.rect;
    return own.translated(own.width() *
                          QPointF(other.column - cell().column, cell().row - other.row));
}

QStyleOptionViewItem CellPainter::contentsOption() const
{
    QStyleOptionViewItem option = m_subject.option;
    option.rect = rect().toRect();
    return option;
}

double CellPainter::lineWidth(double share) const
{
    return wholePixels(std::max(share * side() + 0.4, look().thinnestLine));
}

double CellPainter::wholePixels(double length) const
{
    const double scale = m_painter.device()->devicePixelRatioF();
    return std::max(1.0, std::floor(length * scale)) / scale;
}

void CellPainter::paintCaption(const QRectF& box, const QString& caption, double pixelSize,
                               const QColor& color) const
{
    QFont font = m_subject.option.font;
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    m_painter.setFont(font);
    m_painter.setPen(color);
    m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, caption);
}

void CellPainter::paintShade() const
{
    const auto note = m_subject.model.values().find(cell());
    if (note == m_subject.model.values().end() || !note->second.shade)
        return;
    const bool isLoss = note->second.kind == ValueNote::Kind::Loss;
    m_painter.fillRect(rect(), withAlpha(isLoss ? m_theme.bad : m_theme.mutedText,
                                         (isLoss ? 0.08 : 0.11) * *note->second.shade));
}

/// A band behind each row, wide enough to show round a stone, or a thin line in large cells.
void CellPainter::paintStrokes() const
{
    const bool isThin = side() >= 64 && !hasSolidPieces();
    const Theme& colors = m_subject.look.showsStones ? Theme::light() : m_theme;
    for (const auto& [span, mark] : m_subject.model.pointer().strokes) {
        const QRectF first = rectOf(span.first);
        const QRectF last = rectOf(span.last());
        if (!isThin) {
            FoulPainter(m_painter, colors.colorOf(mark), colors.onAccent).paintLoop(first, last);
            continue;
        }
        m_painter.setPen(
            QPen(withAlpha(colors.colorOf(mark), 0.35), side() / 22, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(first.center(), last.center());
    }
}

/// In the line that follows the value pointed at, or else in the coach's.
ImaginedVisits CellPainter::imaginedVisits() const
{
    const Board& board = model().board();
    const std::vector<Cell>& preview = look().preview.line;
    const std::vector<ImaginedMove>& line = model().pointer().line;
    ImaginedVisits visits;
    for (int step = look().preview.isEngineLine ? 0 : 1; step < std::ssize(preview); ++step) {
        if (preview[step] == cell())
            visits.emplace_back(step + 1, board.moverAfter(board.ply() + step));
    }
    for (int step = 0; preview.empty() && step < std::ssize(line); ++step) {
        if (line[step].cell == cell())
            visits.emplace_back(step + 1, line[step].mark);
    }
    return visits;
}

void CellPainter::paintWinningLines() const
{
    const Board& board = model().board();
    if (board.outcome().lines.empty())
        return;
    // An X stands across its band, but what is round needs a band that goes round it.
    const double least = board.at(board.outcome().lines.front().first) == Mark::X ? 0.46 : 0.78;
    const double share = hasSolidPieces() ? 0.98 : std::clamp(36 / side(), least, 0.9);
    paintBands(share * side(), bandColors());
}

void CellPainter::paintBands(double width, const BandColors& colors) const
{
    WinningBand(model().board(), look().lineProgress)
        .paint(
            m_painter, [this](Cell other) { return rectOf(other).center(); }, width, colors,
            m_theme);
}

/// Shades the ground outside the central square, and draws a frame round it.
void CellPainter::paintSquare() const
{
    const int square = m_subject.model.guide().square;
    if (square == 0)
        return;
    if (m_subject.model.isOutsideSquare(cell())) {
        m_painter.fillRect(rect(), withAlpha(m_theme.grid, 0.35));
        return;
    }
    const double width = wholePixels(std::max(2.0, side() / 16));
    const double reach = (square - 1) * side() / 2 - width / 2;
    const QRectF centre = rectOf({rules().width() / 2, rules().height() / 2});
    m_painter.setPen(QPen(m_theme.mutedText, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(centre.adjusted(-reach, -reach, reach, reach));
}

/// A row that does not win is dotted, and the marks that block it are boxed.
void CellPainter::paintFailedRows() const
{
    const Board& board = m_subject.model.board();
    if (!board.outcome().lines.empty())
        return;
    const auto blocked = board.blockedRow();
    const auto holdsCell = [this](const std::optional<Run>& run) {
        return run && std::ranges::count(run->cells(), cell()) > 0;
    };
    const double width = std::max(side() < 20 ? 1.2 : 2.0, side() / 30);
    if (holdsCell(board.overline()) || holdsCell(blocked))
        paintPad(QPen(warningTheme().bad, width, Qt::DotLine, Qt::RoundCap), Qt::NoBrush);
    else if (blocked && (cell() == blocked->before() || cell() == blocked->beyond()))
        paintPad(QPen(warningTheme().bad, width), Qt::NoBrush);
}

/// The wood's own red is so dark that it would be lost beside a black stone.
const Theme& CellPainter::warningTheme() const
{
    return m_subject.look.showsStones ? Theme::light() : m_theme;
}

FoulPainter CellPainter::foulPainter() const
{
    return {m_painter, warningTheme().bad, warningTheme().onAccent};
}

StudyNotePainter CellPainter::studyNotePainter() const
{
    return {
        m_painter, model(), {cell(), rect(), m_subject.option.font, look().showsStones}, m_theme};
}

void CellPainter::paintFoulRows(const Foul& foul) const
{
    for (const Run& row : foul.rows)
        foulPainter().paintLoop(rectOf(row.first), rectOf(row.last()));
}

/// A label that would hide a mark, or the cells round a small one, moves towards a free corner.
QPointF CellPainter::labelOffset(Cell labelled) const
{
    const Board& board = m_subject.model.board();
    if (board.at(labelled) == Mark::None && side() >= 20)
        return {};
    constexpr std::array<Direction, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    const Direction corner = std::ranges::max(corners, {}, [&](Direction direction) {
        const Cell next = stepped(labelled, direction, 1);
        return rules().contains(next) && board.at(next) == Mark::None;
    });
    return {corner.columns * std::max(0.7 * side(), 15.0),
            -corner.rows * std::max(0.6 * side(), 11.0)};
}

void CellPainter::paintFoulLabel(const Foul& foul) const
{
    const QRectF place = rectOf(foul.cell).translated(labelOffset(foul.cell));
    const double reach = std::max(side(), 24.0);
    if (!place.adjusted(-reach, -reach, reach, reach).intersects(rect()))
        return;
    const QRectF board = rectOf({0, 0}) | rectOf({rules().width() - 1, rules().height() - 1});
    foulPainter().paintLabel(place, board, foul.kind, m_subject.option.font);
}

void CellPainter::paintTakenCell(Mark mark) const
{
    const BoardLook& look = m_subject.look;
    const QModelIndex index = m_subject.model.indexOf(cell());
    Piece piece{.mark = mark,
                .isLast = look.showsLastMove && index.data(BoardModel::IsLastMoveRole).toBool()};
    if (const int number = index.data(BoardModel::MoveNumberRole).toInt();
        look.showsMoveNumbers && number > 0)
        piece.caption = QString::number(number);
    if (piece.isLast)
        piece.progress = look.markProgress;
    piece.isVanishing = index.data(BoardModel::IsVanishingRole).toBool();
    if (index.data(BoardModel::IsWinningRole).toBool())
        piece.victory = WinningBand(model().board(), look.lineProgress).victoryOf(cell());
    paintPiece(piece);
}

void CellPainter::paintFreeCell() const
{
    const auto& [model, here, look, option] = m_subject;
    const double faint = look.showsStones ? 0.5 : 0.28;
    const auto note = model.values().find(here);
    const bool isPointedAt = here == look.aim;
    const bool showsValue = note != model.values().end() && !look.preview.isEngineLine &&
                            (isPointedAt || !note->second.shade);
    if (const QString letter = model.offerLetter(here); !letter.isEmpty()) {
        const bool isPicked = isPointedAt && look.ghost != Mark::None && model.isInviting(here);
        paintPiece({.mark = Mark::X, .caption = letter, .opacity = isPicked ? 0.85 : faint + 0.12});
    } else if (model.isForbidden(here)) {
        foulPainter().paintSign(rect());
    } else if (showsValue && note->second.rank) {
        paintEngineMove(m_painter, contentsOption(), note->second);
    } else if (showsValue) {
        clearForNote();
        if (isPointedAt)
            paintPiece({.mark = model.board().toMove(), .opacity = faint});
        QStyleOptionViewItem room = contentsOption();
        // A small cell's value makes way for the number in its corner.
        if (side() < 96 && !imaginedVisits().empty())
            room.rect.translate(qRound(-0.1 * side()), qRound(0.2 * side()));
        paintValueNote(m_painter, room, m_theme, note->second, model.longestValue());
    } else if (isPointedAt && look.ghost != Mark::None && model.isInviting(here)) {
        paintPiece({.mark = look.ghost, .opacity = faint});
    } else if (const ImaginedVisits visits = imaginedVisits();
               hasRoomForImaginedMark() && !visits.empty()) {
        paintPiece({.mark = visits.front().second, .opacity = faint});
    } else if (model.guide().labelAt(here).isEmpty() && !look.preview.isEngineLine) {
        studyNotePainter().paintNextMove();
    }
    if (here == model.pointer().move)
        paintPad(QPen(m_theme.good, std::max(2.5, side() / 22)), Qt::NoBrush);
}

bool CellPainter::holdsPreviewedPiece() const
{
    return look().preview.isEngineLine && model().board().at(cell()) == Mark::None &&
           std::ranges::count(look().preview.line, cell()) == 1;
}

/// Where the moves are numbered, the line goes on from the last number.
void CellPainter::paintPreviewedPiece() const
{
    const auto [number, mark] = imaginedVisits().front();
    const int before = look().showsMoveNumbers ? model().board().ply() : 0;
    paintPiece({.mark = mark, .caption = QString::number(before + number), .opacity = 0.66});
}

} // namespace noughts
