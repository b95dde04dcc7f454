#pragma once

#include "app/activities/Activities.h"
#include "ui/MainWindow.h"

namespace noughts {

/// Prove and Defend, in a study.
class ProofController final : public QObject {
    Q_OBJECT

public:
    ProofController(MainWindow& window, Activities& activities, QObject* parent);

private:
    void enableActions();

    const Actions& m_actions;
    Activities& m_activities;
};

} // namespace noughts
