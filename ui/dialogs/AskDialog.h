#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace noughts {

/// Asks for one line of text, which may be picked from a list. It stays open until it is told that
/// the answer will do.
class AskDialog final : public QDialog {
    Q_OBJECT

public:
    struct Words {
        QString title;
        QString explanation;
        QString label;
        QString button;
    };

    AskDialog(const Words& words, const QStringList& choices, QWidget* parent);

    void showProblem(const QString& problem);

signals:
    void answered(const QString& text);

private:
    QLabel* m_problem;
};

} // namespace noughts
