#include "ui/dialogs/LessonPage.h"

#include <QEvent>
#include <QScrollBar>

namespace noughts {
namespace {

constexpr int lessonGap = 8;

} // namespace

LessonPage::LessonPage(int columns, QWidget* parent) : QTextBrowser(parent), m_columns(columns)
{
    // The text is laid out bit by bit, and again for each width, so the section keeps moving.
    connect(
        verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (!m_topic.isEmpty())
                scrollToAnchor(m_topic);
        },
        Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_topic.clear(); });
}

QString LessonPage::topicOf(const Referee& game)
{
    return QString::fromUtf8(game.traits().name);
}

QString LessonPage::topicOf(OpeningRule opening)
{
    return QString("opening%1").arg(static_cast<int>(opening));
}

QString LessonPage::heading(const QString& text, const QString& topic)
{
    return QString("<h2 style='margin:14px 8px 4px 8px'><a name='%1'>%2</a></h2>")
        .arg(topic, text.toHtmlEscaped());
}

QString LessonPage::paragraph(const QString& text)
{
    return "<p style='margin:6px 8px'>" + text.toHtmlEscaped() + "</p>";
}

QString LessonPage::illustrated(std::span<const Lesson> lessons)
{
    QString html = QString("<table cellspacing=0 cellpadding=%1><tr>").arg(lessonGap);
    for (const Lesson& lesson : lessons) {
        const QString name = QString("lesson:%1").arg(m_pictureCount++);
        document()->addResource(QTextDocument::ImageResource, name,
                                lesson.picture(m_pictureSide, *this));
        html +=
            QString("<td width=%2><img src='%1' width=%2 height=%2>").arg(name).arg(m_pictureSide) +
            "<p style='margin:6px 0 2px 0'><b>" + lesson.title.toHtmlEscaped() + "</b></p>" +
            "<p style='margin:0'>" + lesson.text.toHtmlEscaped() + "</p></td>";
    }
    return html + "</tr></table>";
}

void LessonPage::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_pictureSide > 0)
        compose();
}

void LessonPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (std::exchange(m_pictureSide, fittingPictureSide()) != m_pictureSide)
        compose();
}

void LessonPage::compose()
{
    const int scrolled = verticalScrollBar()->value();
    m_pictureCount = 0;
    setHtml(content());
    verticalScrollBar()->setValue(scrolled);
}

/// From the whole width, so that the scroll bar's coming and going cannot change it.
int LessonPage::fittingPictureSide() const
{
    const int room = width() - verticalScrollBar()->sizeHint().width() -
                     2 * qRound(document()->documentMargin());
    return std::clamp(room / m_columns - 2 * lessonGap - 1, 80, 260);
}

} // namespace noughts
