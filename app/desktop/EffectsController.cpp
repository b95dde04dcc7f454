#include "app/desktop/EffectsController.h"

namespace noughts {

EffectsController::EffectsController(MainWindow& window, Activities& activities,
                                     Preferences& preferences, QObject* parent)
    : QObject(parent), m_window(window), m_activities(activities)
{
    using enum Preferences::Section;
    preferences.addSwitch(Look, tr("&Animation"), "view/animation", true, [this](bool isOn) {
        m_isAnimated = isOn;
        m_window.board().view().setAnimated(isOn);
    });
    preferences.addSwitch(Look, tr("C&elebrations"), "view/celebrations", true,
                          [this](bool isOn) { m_celebrates = isOn; });
    preferences.addSwitch(Play, tr("So&unds"), "view/sounds", true,
                          [this](bool isOn) { m_isAudible = isOn; });

    const BoardModel* model = &m_window.board().model();
    connect(model, &BoardModel::markPlaced, this, [this, model](Cell cell) {
        // Resuming a round of one move is no move.
        if (m_isAudible && m_window.isVisible())
            m_sounds.playMove(model->board().at(cell));
    });
    connect(&m_activities, &Activities::timeRanLow, this, [this](const QString& warning) {
        m_window.announce(warning);
        if (m_isAudible)
            m_sounds.playWarning();
    });
    connect(&m_activities, &Activities::resultShown, this, [this](LocalResult result) {
        if (m_celebrates && m_isAnimated)
            m_window.board().celebrate(result);
        if (m_isAudible)
            m_sounds.play(result);
    });
}

} // namespace noughts
