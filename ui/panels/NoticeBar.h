#pragma once

#include "ui/Scene.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace noughts {

/// Shows a Notice. It is hidden while there is none.
class NoticeBar final : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// The buttons go beside the text, or below it.
    void setOrientation(Qt::Orientation orientation);
    void setUrgent(bool isUrgent) { m_isUrgent = isUrgent; }

    /// An empty text hides the bar.
    void display(const Notice& notice);
    void setMessage(const QString& message) { display({message}); }
    /// Says that something has worked, and goes away by itself.
    void confirm(const QString& message);
    /// As its own button does.
    void dismiss();
    QString message() const { return m_message->text(); }

signals:
    /// A new text is on show.
    void said(const QString& text);
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// One above the other where they do not fit side by side.
    void arrangeButtons();

    QLabel* m_message;
    QPushButton* m_answer;
    QPushButton* m_dismiss;
    std::function<void()> m_act;
    QTimer m_expiry;
    QBoxLayout* m_buttons;
    QBoxLayout* m_layout;
    bool m_isUrgent = false;
};

} // namespace noughts
