#pragma once

#include "ui/Scene.h"

#include <QDialog>

namespace noughts {

/// Shows a Poster while the board is in use, and copies its address.
class PosterDialog final : public QDialog {
    Q_OBJECT

public:
    PosterDialog(const QString& title, const Poster& poster, QWidget* parent);
};

} // namespace noughts
