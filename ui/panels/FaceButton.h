#pragma once

#include "ui/Face.h"

#include <QAbstractButton>

namespace noughts {

/// A player's portrait. While it is enabled, a small arrow says that it opens a menu.
class FaceButton final : public QAbstractButton {
    Q_OBJECT

public:
    explicit FaceButton(QWidget* parent);

    const Face& face() const { return m_face; }
    void setFace(const Face& face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

} // namespace noughts
