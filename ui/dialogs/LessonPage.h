#pragma once

#include "ui/dialogs/Lesson.h"

#include <QTextBrowser>

namespace noughts {

/// A page of help whose pictures follow its width and the theme.
class LessonPage : public QTextBrowser {
    Q_OBJECT

protected:
    /// `columns` pictures fit side by side.
    LessonPage(int columns, QWidget* parent);

    /// The whole page as HTML.
    virtual QString content() = 0;
    static QString heading(const QString& text);
    static QString paragraph(const QString& text);
    /// Paints the lessons, and returns the HTML that shows them in a row.
    QString illustrated(std::span<const Lesson> lessons);

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void compose();
    int fittingPictureSide() const;

    int m_columns;
    int m_pictureSide = 0;
    int m_pictureCount = 0;
};

} // namespace noughts
