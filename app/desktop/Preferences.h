#pragma once

#include <QPointer>
#include <QSettings>
#include <QWidget>

namespace noughts {

class PreferencesDialog;

/// What the Preferences dialog lists. Each controller adds its own switches and choices.
class Preferences final : public QObject {
    Q_OBJECT

public:
    enum class Section { Look, Play };

    struct Choice {
        QString label;
        QStringList options;
        std::function<int()> chosen;
        std::function<void(int)> choose;
    };

    /// The settings must outlive it.
    explicit Preferences(QSettings& settings) : m_settings(settings) {}

    /// A stored yes or no. `apply` is called now and on each change.
    void addSwitch(Section section, const QString& text, const QString& key, bool usual,
                   const std::function<void(bool)>& apply);
    void addChoice(Section section, const Choice& choice);

    /// `focused` is the label of a choice.
    void open(QWidget& window, const QString& focused = {});
    bool isOpen() const { return m_dialog && m_dialog->isVisible(); }

signals:
    void changed();

private:
    QSettings& m_settings;
    std::multimap<Section, std::function<void(PreferencesDialog&)>> m_rows;
    QPointer<QWidget> m_dialog;
    QString m_focused;
};

} // namespace noughts
