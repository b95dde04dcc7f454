#pragma once

#include <QStringList>
#include <QTimer>
#include <QWidget>

namespace noughts {

/// Has a screen reader say things without moving the focus. It is a notification of no size,
/// because Orca speaks a notification when it is shown, but ignores the name changes that Qt 6.4
/// sends.
class Announcer final : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// What is given in one go is said together.
    void say(const QString& text);

private:
    void speak();

    QStringList m_waiting;
    QTimer m_gathering;
};

} // namespace noughts
