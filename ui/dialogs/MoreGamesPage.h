#pragma once

#include "ui/dialogs/LessonPage.h"

namespace noughts {

/// The rules of tic-tac-toe's relatives, with pictures.
class MoreGamesPage final : public LessonPage {
    Q_OBJECT

public:
    explicit MoreGamesPage(QWidget* parent = nullptr);

private:
    QString content() override;
};

} // namespace noughts
