#pragma once

#include "engine/game/Rules.h"

#include <QCheckBox>
#include <QDialog>
#include <QSpinBox>

namespace noughts {

/// Asks for a board of the user's own. Its fields cannot hold invalid rules.
class RulesDialog final : public QDialog {
    Q_OBJECT

public:
    explicit RulesDialog(const Rules& rules, QWidget* parent = nullptr);

    Rules rules() const;

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_winLength;
    QCheckBox* m_exact;
};

} // namespace noughts
