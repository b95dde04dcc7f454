#pragma once

#include <QTranslator>

#include <map>

namespace noughts {

/// Switches the language of tr() on one thread, for a guest whose language is not the user's.
class ThreadTranslator final : private QTranslator {
public:
    /// While it lives, tr() on this thread answers in one of Language::choices.
    class Scope {
    public:
        Scope(ThreadTranslator& translator, const QString& code);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)
    };

    /// It must be made after the Language, since Qt asks the latest translator first.
    ThreadTranslator();
    ~ThreadTranslator() override;

private:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;

    std::map<QString, QTranslator> m_languages;
};

} // namespace noughts
