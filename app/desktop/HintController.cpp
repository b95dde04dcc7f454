#include "app/desktop/HintController.h"

#include "app/activities/CoachPointers.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"

namespace noughts {

HintController::HintController(MainWindow& window, std::uint64_t seed, const Clock& clock)
    : m_window(window), m_worker(seed, clock)
{
    connect(m_window.commands().hint, &QAction::triggered, this, &HintController::giveHint);
    connect(&m_window, &MainWindow::escaped, this, [this] {
        withdraw();
        emit changed();
    });
}

void HintController::follow(const QUuid& subject, const std::optional<Board>& position)
{
    if (subject == m_subject && position == m_position)
        return;
    m_subject = subject;
    m_position = position;
    withdraw();
}

void HintController::giveHint()
{
    emit hintAsked();
    m_window.page().hintPanel().display(Task{tr("Hint"), tr("Thinking…")});
    const auto find = [board = *m_position](QPromise<Hint>& promise, CoachWorker::Tools& tools) {
        promise.addResult(findHint(board, tools.judge, tools.budget));
    };
    whenReady(m_worker.start<Hint>(Limits::usualTime, find), this, [this](const Hint& hint) {
        const Rules rules = m_position->rules();
        QString advice = tr("Try %1").arg(GameWords::move(hint.move));
        if (hint.move == passMove)
            advice = tr("Try a pass");
        else if (rules.traits().layout == Layout::Columns)
            advice =
                tr("Try column %1 (%2)").arg(hint.move.column + 1).arg(GameWords::move(hint.move));
        m_window.page().hintPanel().display(Task{advice, CoachWords::reason(hint, rules)});
        m_pointer = pointerFor(hint, rules);
        emit changed();
    });
}

void HintController::withdraw()
{
    m_worker.cancel();
    m_pointer = {};
    m_window.page().hintPanel().display(std::nullopt);
}

} // namespace noughts
