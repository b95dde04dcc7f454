#pragma once

#include "tests/support/Sandbox.h"

#include <QFile>

namespace noughts::test {

/// Puts a Gomocup program that follows these steps into the sandbox, and returns its path.
/// ScriptedEngine.cpp says what a step is.
inline QString scriptedEngine(const Sandbox& sandbox, const QByteArrayList& steps)
{
    const QString path = sandbox.path("pbrain-Script" PROGRAM_SUFFIX);
    QFile::copy(programPath("scripted-engine"), path);
    writeFile(sandbox.path("script.txt"), "START say OK\n" + steps.join('\n'));
    return path;
}

} // namespace noughts::test
