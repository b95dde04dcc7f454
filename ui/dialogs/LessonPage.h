#pragma once

#include "engine/game/Opening.h"
#include "ui/dialogs/Lesson.h"

#include <QTextBrowser>

namespace noughts {

/// A page of help whose pictures follow its width and the theme.
class LessonPage : public QTextBrowser {
    Q_OBJECT

public:
    /// The name of a section, in every language. Plain k in a row has none.
    static QString topicOf(const Referee& game);
    static QString topicOf(OpeningRule opening);

    /// The section at which the page stands until the user scrolls. Set it before showing.
    void openAt(const QString& topic) { m_topic = topic; }

protected:
    /// `columns` pictures fit side by side.
    LessonPage(int columns, QWidget* parent);

    /// The whole page as HTML.
    virtual QString content() = 0;
    static QString heading(const QString& text, const QString& topic = {});
    static QString paragraph(const QString& text);
    /// Paints the lessons, and returns the HTML that shows them in a row.
    QString illustrated(std::span<const Lesson> lessons);

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void compose();
    int fittingPictureSide() const;

    int m_columns;
    QString m_topic;
    int m_pictureSide = 0;
    int m_pictureCount = 0;
};

} // namespace noughts
