#include "app/desktop/ProofController.h"

#include "app/activities/DefenceActivity.h"
#include "app/activities/ProvingActivity.h"
#include "engine/search/proof/ProofTree.h"

namespace noughts {

ProofController::ProofController(MainWindow& window, Activities& activities, QObject* parent)
    : QObject(parent), m_actions(window.commands()), m_activities(activities)
{
    for (const auto& [action, kind] :
         {std::pair{m_actions.prove, ProofKind::Any}, {m_actions.proveByFours, ProofKind::Fours}}) {
        connect(action, &QAction::triggered, this, [this, wanted = kind] {
            StudyActivity& study = *m_activities.study();
            study.noteHelp();
            emit study.childOpened(new ProvingActivity(study, wanted));
        });
    }
    connect(m_actions.defend, &QAction::triggered, this, [this] {
        StudyActivity& study = *m_activities.study();
        emit study.childOpened(new DefenceActivity(study.study()));
    });
    connect(m_actions.proofButton, &QAction::triggered, this, [this] {
        (m_actions.defend->isEnabled() ? m_actions.defend : m_actions.prove)->trigger();
    });
    connect(&m_activities, &Activities::changed, this, &ProofController::enableActions);
    enableActions();
}

void ProofController::enableActions()
{
    const StudyActivity* study = m_activities.study();
    const bool canDefend = study && DefenceActivity::isPossibleIn(study->study());
    // A new part would not be tested against the stones that the passes above it stand for.
    const bool canProve =
        study && !study->study().shown().board().isOver() &&
        !(canDefend && continuesProof(study->study().tree(), study->study().place()));
    m_actions.prove->setEnabled(canProve);
    m_actions.proveByFours->setEnabled(canProve);
    m_actions.defend->setEnabled(canDefend);
    m_actions.proofButton->setText(canDefend ? tr("Defend") : m_actions.prove->iconText());
    m_actions.proofButton->setToolTip((canDefend ? m_actions.defend : m_actions.prove)->toolTip());
    m_actions.proofButton->setVisible(study != nullptr);
    m_actions.proofButton->setEnabled(canProve || canDefend);
}

} // namespace noughts
