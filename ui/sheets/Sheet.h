#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace noughts {

/// A screen of choices that takes the place of the board: a heading, a body that scrolls, and a
/// footer that stays in sight.
class Sheet : public QWidget {
    Q_OBJECT

public:
    explicit Sheet(const QString& heading);

protected:
    /// What is added here stands at the far end of the heading's row.
    QHBoxLayout& header() const { return *m_header; }
    QVBoxLayout& body() const { return *m_body; }
    QHBoxLayout& footer() const { return *m_footer; }
    /// Begins a part of the body, under a title.
    QLabel& addSection(const QString& title);

    void resizeEvent(QResizeEvent* event) override;
    /// Tab goes in the order of the layout, since cards come and go.
    bool focusNextPrevChild(bool isNext) override;

private:
    QScrollArea* m_scroller = new QScrollArea;
    QHBoxLayout* m_header = new QHBoxLayout;
    QVBoxLayout* m_body = new QVBoxLayout;
    QHBoxLayout* m_footer = new QHBoxLayout;
};

/// A button that looks like a link.
QPushButton* linkButton(const QString& text, QObject* context, const std::function<void()>& act);

} // namespace noughts
