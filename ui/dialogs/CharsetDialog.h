#pragma once

#include <QDialog>

#include <functional>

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
                  std::function<Preview(const QString& charset)> preview, QWidget* parent);

signals:
    void chosen(const QString& charset);
};

} // namespace noughts
