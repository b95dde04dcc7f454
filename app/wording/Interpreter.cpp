#include "app/wording/Interpreter.h"

#include "app/wording/Language.h"

#include <QCoreApplication>

namespace noughts {
namespace {

thread_local const QTranslator* spokenNow = nullptr;

} // namespace

Interpreter::Speaking::Speaking(Interpreter& interpreter, const QString& code)
{
    QTranslator& language = interpreter.m_languages[code];
    if (!language.isEmpty() || language.load(Language::fileOf(code)))
        spokenNow = &language;
}

Interpreter::Speaking::~Speaking()
{
    spokenNow = nullptr;
}

Interpreter::Interpreter()
{
    QCoreApplication::installTranslator(this);
}

Interpreter::~Interpreter()
{
    // Before any of it is gone, since other threads translate too.
    QCoreApplication::removeTranslator(this);
}

QString Interpreter::translate(const char* context, const char* source, const char* disambiguation,
                               int count) const
{
    if (!spokenNow)
        return {};
    const QString text = spokenNow->translate(context, source, disambiguation, count);
    return text.isNull() ? QString::fromUtf8(source) : text;
}

} // namespace noughts
