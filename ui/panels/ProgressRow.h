#pragma once

#include <QLabel>
#include <QProgressBar>

namespace noughts {

struct WorkProgress {
    QString text{};
    /// From 0 to 1. With 0 it only shows that work is going on.
    double share = 0;
};

/// What is being done in the background, how far it has come, and Cancel.
class ProgressRow final : public QWidget {
    Q_OBJECT

public:
    explicit ProgressRow(QWidget* parent = nullptr);

    /// It is hidden while there is none.
    void display(const std::optional<WorkProgress>& progress);

signals:
    void cancelled();

private:
    QLabel* m_text;
    QProgressBar* m_bar = new QProgressBar;
};

} // namespace noughts
