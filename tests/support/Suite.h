#pragma once

#include <QTest>

#include <memory>

namespace noughts::test {

using TestMaker = std::unique_ptr<QObject> (*)();

inline QMap<QString, TestMaker>& registeredTests()
{
    static QMap<QString, TestMaker> tests;
    return tests;
}

inline bool registerTest(const char* name, TestMaker make)
{
    registeredTests().insert(name, make);
    return true;
}

} // namespace noughts::test

/// Skips the rest of a test that cannot apply on Windows.
#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(reason) QSKIP(reason)
#else
#define SKIP_ON_WINDOWS(reason)
#endif

/// Makes a test class runnable as `PROGRAM Class [Qt Test options]`.
#define NOUGHTS_TEST(Class)                                                                        \
    const bool isRegistered##Class = noughts::test::registerTest(                                  \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
