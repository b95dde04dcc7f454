#pragma once

#include <QLabel>

namespace noughts {

/// A message above the board that never blocks play. It is hidden while there is none.
class NoticeBar final : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// An empty message hides the bar.
    void setMessage(const QString& message);
    QString message() const { return m_message->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_message;
};

} // namespace noughts
