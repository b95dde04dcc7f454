#pragma once

#include "ui/dialogs/LessonPage.h"

namespace noughts {

/// The program's icon, version and licence, and its characters.
class AboutPage final : public LessonPage {
    Q_OBJECT

public:
    explicit AboutPage(QWidget* parent = nullptr);

private:
    QString content() override;
    /// Paints a square picture, and returns the HTML that shows it.
    QString picture(const QString& name, int side,
                    const std::function<void(QPainter&, const QRect&)>& paint);
};

} // namespace noughts
