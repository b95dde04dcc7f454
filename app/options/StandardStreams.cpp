#include "app/options/StandardStreams.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace noughts {

#ifdef Q_OS_WIN

namespace {

/// Shows UTF-8 in a console, whatever its code page. Each write must hold whole characters.
class ConsoleBuffer final : public std::streambuf {
public:
    explicit ConsoleBuffer(HANDLE console) : m_console(console) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override
    {
        const QString text = QString::fromUtf8(bytes, count);
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), text.size(), &written, nullptr) ? count : 0;
    }

    int_type overflow(int_type letter) override
    {
        const char byte = traits_type::to_char_type(letter);
        return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
    }

    HANDLE m_console;
};

void writeWideIfConsole(std::ostream& stream, DWORD which)
{
    // Never destroyed, since the stream outlives everything else.
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(which), &mode))
        stream.rdbuf(new ConsoleBuffer(GetStdHandle(which)));
}

} // namespace

void prepareStandardStreams()
{
    if (!hasStandardError())
        AttachConsole(ATTACH_PARENT_PROCESS);
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    writeWideIfConsole(std::cout, STD_OUTPUT_HANDLE);
    writeWideIfConsole(std::cerr, STD_ERROR_HANDLE);
}

bool hasStandardError()
{
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

bool outputShowsColours()
{
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(output, &mode) &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

void prepareStandardStreams() {}

bool hasStandardError()
{
    return true;
}

bool outputShowsColours()
{
    return isatty(STDOUT_FILENO) != 0;
}

#endif

} // namespace noughts
