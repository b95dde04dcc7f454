#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace noughts {

/// The panels beside the board, one above another. They scroll where the window is too short.
class SideColumn final : public QScrollArea {
    Q_OBJECT

public:
    explicit SideColumn(QWidget* parent = nullptr);

    /// A panel that `fills` takes the height that is left over.
    void addPanel(QWidget* panel, bool fills = false);

private:
    QVBoxLayout* m_panels = nullptr;
};

} // namespace noughts
