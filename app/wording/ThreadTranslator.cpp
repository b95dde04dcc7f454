#include "app/wording/ThreadTranslator.h"

#include "app/wording/Language.h"

#include <QCoreApplication>

namespace noughts {
namespace {

thread_local const QTranslator* activeTranslator = nullptr;

} // namespace

ThreadTranslator::Scope::Scope(ThreadTranslator& translator, const QString& code)
{
    QTranslator& language = translator.m_languages[code];
    if (!language.isEmpty() || language.load(Language::fileOf(code)))
        activeTranslator = &language;
}

ThreadTranslator::Scope::~Scope()
{
    activeTranslator = nullptr;
}

ThreadTranslator::ThreadTranslator()
{
    QCoreApplication::installTranslator(this);
}

ThreadTranslator::~ThreadTranslator()
{
    // Before any of it is gone, since other threads translate too.
    QCoreApplication::removeTranslator(this);
}

QString ThreadTranslator::translate(const char* context, const char* source,
                                    const char* disambiguation, int count) const
{
    if (!activeTranslator)
        return {};
    const QString text = activeTranslator->translate(context, source, disambiguation, count);
    return text.isNull() ? QString::fromUtf8(source) : text;
}

} // namespace noughts
