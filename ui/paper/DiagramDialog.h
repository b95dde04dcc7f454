#pragma once

#include "ui/paper/Diagram.h"

#include <QDialog>

class QFormLayout;

namespace noughts {

/// The choices for a diagram, beside a preview of it.
class DiagramDialog final : public QDialog {
    Q_OBJECT

public:
    DiagramDialog(Diagram diagram, QWidget* parent);

    const Diagram& diagram() const { return m_diagram; }

signals:
    void saveWanted();
    void copyWanted();

private:
    class Preview;

    QFormLayout* makeChoices();

    Diagram m_diagram;
    QWidget* m_preview;
};

} // namespace noughts
