#pragma once

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace noughts {

/// Chooses a file's charset from a list, beside the text that each would give.
class CharsetDialog final : public QDialog {
    Q_OBJECT

public:
    struct Preview {
        QString text{};
        /// What is wrong with the charset, if anything is.
        QString problem{};
        bool canBeChosen = true;
    };

    /// `button` says what is done with the choice.
    CharsetDialog(const QString& fileName, const QString& button, const QString& present,
                  QWidget* parent);

    /// The one that the list points at.
    QString charset() const;
    void display(const Preview& preview);

signals:
    void pointed();
    void chosen(const QString& charset);

private:
    QListWidget* m_list;
    QPlainTextEdit* m_text;
    QLabel* m_problem;
    QPushButton* m_choosing = nullptr;
};

} // namespace noughts
