#pragma once

#include <QDialog>
#include <QFormLayout>

namespace noughts {

/// Switches and choices under headings. Each takes effect as it is changed.
class PreferencesDialog final : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

    /// What is added afterwards goes into this section.
    void addSection(const QString& title);
    void addSwitch(const QString& text, bool isOn, const std::function<void(bool)>& changed);
    /// Returns its box.
    QWidget& addChoice(const QString& label, const QStringList& options, int chosen,
                       const std::function<void(int)>& changed);

private:
    QHBoxLayout* m_sections = new QHBoxLayout;
    QFormLayout* m_form = nullptr;
};

} // namespace noughts
