#pragma once

#include "ui/paper/Diagram.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace noughts {

/// The choices for a sheet of problems. It offers either a file's problems or new puzzles.
class ProblemSheetDialog final : public QDialog {
    Q_OBJECT

public:
    ProblemSheetDialog(const QString& title, QWidget* parent);

    /// Call one of these two, once.
    void offerFile(int problems);
    void offerPuzzles(const QStringList& themes);

    /// With no entries yet.
    ProblemSheet sheet() const;
    int count() const { return m_count->value(); }
    /// Of a file's problems, from 0.
    int first() const { return m_first->value() - 1; }
    int rating() const { return m_difficulty->currentData().toInt(); }
    /// Its place among those that were offered.
    int theme() const { return m_theme->currentIndex(); }

signals:
    void saveWanted();

private:
    void addPageChoices();

    QFormLayout* m_form;
    QLineEdit* m_title = new QLineEdit;
    QSpinBox* m_first = nullptr;
    QComboBox* m_difficulty = nullptr;
    QComboBox* m_theme = nullptr;
    QSpinBox* m_count = nullptr;
    QComboBox* m_perPage = nullptr;
    QCheckBox* m_colour = nullptr;
    QCheckBox* m_crop = nullptr;
};

} // namespace noughts
