#pragma once

#include "ui/Scene.h"
#include "ui/style/Card.h"

#include <QLabel>

namespace noughts {

class QrCodeView;

/// Shows a Poster, with its QR code as large as there is room for.
class PosterCard final : public Card {
    Q_OBJECT

public:
    explicit PosterCard(QWidget* parent = nullptr);

    void display(const Poster& poster);

private:
    QLabel* m_caption;
    QrCodeView* m_code;
    QLabel* m_address;
};

} // namespace noughts
