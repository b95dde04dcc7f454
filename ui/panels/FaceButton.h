#pragma once

#include "ui/Face.h"

#include <QAbstractButton>

namespace noughts {

/// A player's portrait. It looks the same whether or not it can be pressed.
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
