#include "app/wording/Language.h"

#include "app/session/Settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <algorithm>

namespace noughts {
namespace {

constexpr auto languageKey = "view/language";

} // namespace

QString Language::bestOf(const QStringList& languages)
{
    for (const QString& wanted : languages) {
        // Newer Qt and browsers add "zh" after "zh-TW", and alone it would mean simplified Chinese.
        const auto isMoreExact = [&](const QString& tag) { return tag.startsWith(wanted + u'-'); };
        if (std::any_of(languages.data(), &wanted, isMoreExact))
            continue;
        for (const Choice& choice : choices) {
            const QLocale ours(choice.code);
            if (QLocale(wanted).language() == ours.language() &&
                QLocale(wanted).script() == ours.script())
                return choice.code;
        }
    }
    return "en";
}

QString Language::chosen()
{
    return Settings().value(languageKey).toString();
}

void Language::choose(const QString& code)
{
    Settings().setValue(languageKey, code);
}

Language::Language(const QString& code)
{
    const QString spoken = code.isEmpty() ? bestOf(QLocale::system().uiLanguages()) : code;
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    if (m_own.load(fileOf(spoken)))
        QCoreApplication::installTranslator(&m_own);
    if (m_qt.load("qtbase_" + spoken, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace noughts
