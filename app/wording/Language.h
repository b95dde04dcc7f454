#pragma once

#include <QTranslator>

namespace noughts {

/// While it lives, the program speaks one language, in its own words and in Qt's dialogs.
class Language {
public:
    struct Choice {
        const char* code;
        /// In the language itself.
        const char* name;
    };

    static constexpr std::array<Choice, 6> choices{{{"cs", "Čeština"},
                                                    {"de", "Deutsch"},
                                                    {"en", "English"},
                                                    {"es", "Español"},
                                                    {"fr", "Français"},
                                                    {"zh_CN", "简体中文"}}};

    /// The code in the settings. Empty for the system's language.
    static QString chosen();
    static void choose(const QString& code);
    /// The code of the first of these languages that we have in their script, or else of English.
    static QString bestOf(const QStringList& languages);
    static QString fileOf(const QString& code) { return ":/i18n/noughts_" + code; }

    explicit Language(const QString& code = chosen());

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace noughts
