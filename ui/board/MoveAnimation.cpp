#include "ui/board/MoveAnimation.h"

#include "ui/MoveTiming.h"

namespace noughts {

MoveAnimation::MoveAnimation(const BoardModel& model, BoardLook& look)
    : m_model(model), m_look(look)
{
    connect(&m_progress, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& value) { showProgress(value.toDouble()); });
}

void MoveAnimation::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
    finish();
}

void MoveAnimation::start(Cell placed)
{
    if (!m_isEnabled)
        return;
    m_cell = placed;
    const bool falls = m_model.layout() == Layout::Columns;
    const MoveTiming timing = MoveTiming::of(m_model.board());
    const int markTime = static_cast<int>(timing.mark.count());
    const int wholeTime = static_cast<int>(timing.whole().count());
    m_hasWon = wholeTime > markTime;
    m_progress.setKeyValues({{0, 0.0}, {1, m_hasWon ? 2.0 : 1.0}});
    if (falls && m_hasWon)
        m_progress.setKeyValueAt(1.0 * markTime / wholeTime, 1.0);
    m_progress.setDuration(wholeTime);
    m_progress.setEasingCurve(falls ? QEasingCurve::Linear : QEasingCurve::OutSine);
    m_progress.start();
    showProgress(0);
}

void MoveAnimation::finish()
{
    if (m_progress.state() != QAbstractAnimation::Running)
        return;
    m_progress.stop();
    showProgress(2);
}

void MoveAnimation::showProgress(double progress)
{
    m_look.markProgress = std::min(progress, 1.0);
    m_look.lineProgress = m_hasWon ? std::max(progress - 1, 0.0) : 1;
    if (m_hasWon && progress > 1)
        emit winAdvanced();
    else
        emit markAdvanced(m_cell);
}

} // namespace noughts
