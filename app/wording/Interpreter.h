#pragma once

#include <QTranslator>

#include <map>

namespace noughts {

/// Lets the program word something for a person who has another language than its user.
class Interpreter final : private QTranslator {
public:
    /// While it lives, tr() on this thread answers in one of Language::choices.
    class Speaking {
    public:
        Speaking(Interpreter& interpreter, const QString& code);
        ~Speaking();
        Q_DISABLE_COPY_MOVE(Speaking)
    };

    /// It must be made after the Language, since Qt asks the latest translator first.
    Interpreter();
    ~Interpreter() override;

private:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;

    std::map<QString, QTranslator> m_languages;
};

} // namespace noughts
