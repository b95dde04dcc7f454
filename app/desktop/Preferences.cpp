#include "app/desktop/Preferences.h"

#include "ui/dialogs/PreferencesDialog.h"

namespace noughts {

void Preferences::addSwitch(Section section, const QString& text, const QString& key, bool usual,
                            const std::function<void(bool)>& apply)
{
    // Another window may change the setting, but the box shows what holds in this one.
    const auto isOn = std::make_shared<bool>(m_settings.value(key, usual).toBool());
    apply(*isOn);
    const auto set = [=, this](bool isOnNow) {
        *isOn = isOnNow;
        m_settings.setValue(key, isOnNow);
        apply(isOnNow);
        emit changed();
    };
    m_rows.emplace(section, [=](PreferencesDialog& dialog) { dialog.addSwitch(text, *isOn, set); });
}

void Preferences::addChoice(Section section, const Choice& choice)
{
    m_rows.emplace(section, [this, choice](PreferencesDialog& dialog) {
        QWidget& box =
            dialog.addChoice(choice.label, choice.options, choice.chosen(), choice.choose);
        if (choice.label == m_focused)
            box.setFocus();
    });
}

void Preferences::open(QWidget& window, const QString& focused)
{
    auto* dialog = new PreferencesDialog(&window);
    m_dialog = dialog;
    m_focused = focused;
    for (std::optional<Section> last; const auto& [section, addRow] : m_rows) {
        if (std::exchange(last, section) != section)
            dialog->addSection(section == Section::Look ? tr("Look") : tr("Playing"));
        addRow(*dialog);
    }
    dialog->open();
}

} // namespace noughts
