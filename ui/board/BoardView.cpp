#include "ui/board/BoardView.h"

#include "ui/board/MovePreview.h"

#include <QAccessible>
#include <QHeaderView>
#include <QKeyEvent>

namespace noughts {

BoardView::BoardView(BoardModel& model, QWidget* parent)
    : QTableView(parent),
      m_model(model),
      m_delegate(new BoardDelegate(model, this)),
      m_animation(model, m_delegate->look())
{
    setAccessibleName(tr("Board"));
    setModel(&model);
    setItemDelegate(m_delegate);
    setShowGrid(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    setLayoutDirection(Qt::LeftToRight);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    centreCursor();

    connect(&model, &BoardModel::modelReset, this, &BoardView::centreCursor);
    connect(&model, &BoardModel::positionChanging, this, [this] {
        m_animation.finish();
        m_pickedRegion.reset();
        m_chosenLine.clear();
        m_isCursorBehind = true;
        m_wasCursorMoved = false;
    });
    connect(&model, &BoardModel::dataChanged, this, &BoardView::announce);
    connect(&model, &BoardModel::dataChanged, this, &BoardView::followPointer);
    connect(&model, &BoardModel::markPlaced, &m_animation, &MoveAnimation::start);
    connect(&m_animation, &MoveAnimation::markAdvanced, this, [this](Cell cell) {
        updateTarget(cell);
        emit lookChanged();
    });
    connect(&m_animation, &MoveAnimation::winAdvanced, this, [this] {
        viewport()->update();
        emit lookChanged();
    });
}

void BoardView::setCellSize(int side)
{
    horizontalHeader()->setDefaultSectionSize(side);
    verticalHeader()->setDefaultSectionSize(side);
    setFixedSize(side * m_model.columnCount(), side * m_model.rowCount());
}

void BoardView::setGhost(Mark mark)
{
    if (std::exchange(m_delegate->look().ghost, mark) != mark) {
        viewport()->setCursor(mark == Mark::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
        updateTarget(look().aim);
        followPointer();
        emit lookChanged();
    }
    followDueRegion();
}

void BoardView::setShowsMoveNumbers(bool shows)
{
    m_delegate->look().showsMoveNumbers = shows;
    viewport()->update();
}

void BoardView::setShowsStones(bool shows)
{
    m_delegate->look().showsStones = shows;
    viewport()->update();
}

void BoardView::setArrowsStep(bool step)
{
    if (std::exchange(m_arrowsStep, step) != step)
        setAccessibleDescription(
            step ? tr("The arrows step through the moves. With Shift they move the cursor.")
                 : QString());
}

void BoardView::previewLine(const std::vector<Cell>& line)
{
    m_chosenLine = line;
    followPointer();
}

void BoardView::pointAt(std::optional<Cell> cell)
{
    m_hovered = cell ? m_model.indexOf(*cell) : QModelIndex();
    followPointer();
}

Cell BoardView::pointedCell() const
{
    const bool followsMouse = m_hovered.isValid() && !look().showsCursor;
    return m_model.cellOf(followsMouse ? QModelIndex(m_hovered) : currentIndex());
}

std::optional<Cell> BoardView::aimedMove() const
{
    return moveAt(m_model, look().aim, look().ghost);
}

void BoardView::chooseDigit(int digit)
{
    const Rules keypad;
    const Cell key = keypad.cellAt(digit - 1);
    switch (m_model.layout()) {
    case Layout::Grid:
        if (m_model.columnCount() == keypad.width() && m_model.rowCount() == keypad.height())
            choose(key);
        break;
    case Layout::Columns:
        if (digit > m_model.columnCount())
            break;
        setShowsCursor(true);
        choose({digit - 1, m_model.rowCount() - 1});
        break;
    case Layout::Regions: {
        setShowsCursor(true);
        const auto due =
            m_model.guide().allowsAnyCell ? std::nullopt : m_model.boardToPlay().dueRegion();
        if (const auto centre = due ? due : std::exchange(m_pickedRegion, std::nullopt)) {
            choose({centre->column - 1 + key.column, centre->row - 1 + key.row});
            break;
        }
        const Cell picked = Region::centreOf({key.column * Region::side, key.row * Region::side});
        if (!m_model.regionOf(picked).isPlayable && !m_model.guide().allowsAnyCell) {
            choose(picked); // So that the refusal says why.
            break;
        }
        setCurrentIndex(m_model.indexOf(picked));
        m_pickedRegion = picked;
        m_wasCursorMoved = true;
    }
    }
}

void BoardView::choose(Cell pointed)
{
    setCurrentIndex(restingIndexOf(pointed));
    emit cellChosen(m_model.targetOf(pointed));
}

QModelIndex BoardView::restingIndexOf(Cell cell) const
{
    return m_model.layout() == Layout::Columns ? m_model.index(0, cell.column)
                                               : m_model.indexOf(cell);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, Command> steps{
        {Qt::Key_Left, Command::StepBack},        {Qt::Key_Right, Command::StepForward},
        {Qt::Key_Up, Command::PreviousVariation}, {Qt::Key_Down, Command::NextVariation},
        {Qt::Key_Home, Command::FirstMove},       {Qt::Key_End, Command::LastMove}};
    const bool isPlain = !(event->modifiers() & ~Qt::KeypadModifier);
    if (m_arrowsStep && isPlain && steps.contains(event->key())) {
        emit stepWanted(steps.at(event->key()));
        return;
    }
    switch (event->modifiers().testFlag(Qt::AltModifier) ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_yieldsReturn && !m_wasCursorMoved) {
            if (!event->isAutoRepeat())
                emit mainButtonWanted();
            break;
        }
        [[fallthrough]];
    case Qt::Key_Space:
        setShowsCursor(true);
        if (!event->isAutoRepeat())
            emit cellChosen(m_model.targetOf(m_model.cellOf(currentIndex())));
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Home:
    case Qt::Key_End:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        m_wasCursorMoved = true;
        setShowsCursor(true);
        QTableView::keyPressEvent(event);
        break;
    default:
        event->ignore(); // A table would search its cells for the letter.
    }
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setShowsCursor(true);
    QTableView::focusInEvent(event);
    followDueRegion();
    followPointer();
}

void BoardView::focusOutEvent(QFocusEvent* event)
{
    QTableView::focusOutEvent(event);
    followPointer();
}

void BoardView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    m_pickedRegion.reset();
    followPointer();
    emit lookChanged();
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex pressed = indexAt(event->position().toPoint());
    if (event->button() == Qt::RightButton && pressed.isValid())
        emit cellRightClicked(m_model.cellOf(pressed));
    if (event->button() != Qt::LeftButton || !pressed.isValid())
        return;
    setShowsCursor(false);
    m_pressed = restingIndexOf(m_model.cellOf(pressed));
    m_wasOverAtPress = m_model.board().isOver();
    m_plyAtPress = m_model.board().ply();
    choose(m_model.cellOf(pressed));
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    m_hovered = indexAt(event->position().toPoint());
    setShowsCursor(false);
    followPointer();
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends a notch in many small parts.
    m_wheelAngle += event->angleDelta().y();
    while (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep) {
        const bool isForward = m_wheelAngle < 0;
        m_wheelAngle += (isForward ? 1 : -1) * QWheelEvent::DefaultDeltasPerStep;
        emit wheelTurned(isForward);
    }
}

bool BoardView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        pointAt(std::nullopt);
    return QTableView::viewportEvent(event);
}

void BoardView::followPointer()
{
    std::optional<Cell> target;
    if (look().showsCursor ? hasFocus() && currentIndex().isValid() : m_hovered.isValid())
        target = m_model.targetOf(pointedCell());
    MovePreview preview = previewAt(m_model, target, look().ghost, m_chosenLine);

    BoardLook& shown = m_delegate->look();
    const bool isSameElsewhere = preview == shown.preview;
    if (target == shown.aim && isSameElsewhere)
        return;
    if (!isSameElsewhere || m_model.guide().refused)
        viewport()->update();
    updateTarget(shown.aim);
    updateTarget(target);
    shown.aim = target;
    shown.preview = std::move(preview);
    emit lookChanged();
}

void BoardView::updateTarget(std::optional<Cell> cell)
{
    if (!cell)
        return;
    QRect area = visualRect(m_model.indexOf(*cell));
    if (m_model.layout() == Layout::Columns)
        area = QRect(area.left(), 0, area.width(), height());
    viewport()->update(area);
}

void BoardView::followDueRegion()
{
    // A screen reader follows the cursor even when the board does not have the focus.
    if (!m_isCursorBehind || !hasFocus() || look().ghost == Mark::None ||
        m_model.guide().allowsAnyCell)
        return;
    m_isCursorBehind = false;
    const Board& board = m_model.boardToPlay();
    if (const auto due = board.dueRegion())
        setCurrentIndex(m_model.indexOf(board.check(*due) ? board.legalCells().front() : *due));
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Two quick clicks on neighbouring small cells are two moves, but never in two rounds.
    const Board& board = m_model.board();
    const bool isMidRound = !m_wasOverAtPress && !board.isOver() && board.ply() >= m_plyAtPress;
    const QModelIndex pressed = indexAt(event->position().toPoint());
    if (isMidRound && restingIndexOf(m_model.cellOf(pressed)) != m_pressed)
        mousePressEvent(event);
}

void BoardView::setShowsCursor(bool shows)
{
    if (std::exchange(m_delegate->look().showsCursor, shows) == shows)
        return;
    viewport()->update();
    followPointer();
}

void BoardView::centreCursor()
{
    setCurrentIndex(restingIndexOf({m_model.columnCount() / 2, (m_model.rowCount() - 1) / 2}));
}

/// A screen reader is not told of dataChanged.
void BoardView::announce(const QModelIndex& first, const QModelIndex& last)
{
    if (first != last || !QAccessible::isActive())
        return;
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(this)->tableInterface();
    if (QAccessibleInterface* cell = table->cellAt(first.row(), first.column())) {
        QAccessibleEvent event(cell, QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace noughts
