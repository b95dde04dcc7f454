#include "engine/records/Scanner.h"

#include <algorithm>
#include <array>

namespace noughts {
namespace {

char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::string Scanner::excerpt() const
{
    constexpr std::size_t longest = 24;
    const std::string_view start = m_rest.substr(0, longest);
    return std::string(start.substr(0, start.find_first_of(" \t\r\n", 1)));
}

bool Scanner::mentions(std::string_view word) const
{
    for (Scanner rest = *this; !rest.atEnd();) {
        if (rest.take(word))
            return true;
        if (!rest.takeLetter())
            rest.takeByte();
        else
            while (rest.takeLetter()) {
            }
    }
    return false;
}

bool Scanner::take(std::string_view word)
{
    if (!std::ranges::equal(m_rest.substr(0, word.size()), word, {}, lowered))
        return false;
    m_rest.remove_prefix(word.size());
    return true;
}

std::optional<int> Scanner::takeLetter()
{
    const int letter = atEnd() ? -1 : lowered(m_rest.front()) - 'a';
    if (letter < 0 || letter > 'z' - 'a')
        return std::nullopt;
    m_rest.remove_prefix(1);
    return letter;
}

std::optional<int> Scanner::takeNumber()
{
    constexpr int large = 100'000'000;
    std::optional<int> number;
    while (!atEnd() && m_rest.front() >= '0' && m_rest.front() <= '9') {
        number = std::min(number.value_or(0) * 10 + (m_rest.front() - '0'), large);
        m_rest.remove_prefix(1);
    }
    return number;
}

std::optional<int> Scanner::takeSpacedNumber()
{
    Scanner ahead = *this;
    ahead.skipSpace();
    const int sign = ahead.take("-") ? -1 : 1;
    const auto size = ahead.takeNumber();
    if (!size)
        return std::nullopt;
    ahead.skipSpace();
    *this = ahead;
    return sign * *size;
}

char Scanner::takeByte()
{
    const char byte = m_rest.front();
    m_rest.remove_prefix(1);
    return byte;
}

Scanner Scanner::takeLine()
{
    const std::string_view line = m_rest.substr(0, m_rest.find_first_of("\r\n"));
    m_rest.remove_prefix(line.size());
    return Scanner(line);
}

void Scanner::skipSpace()
{
    // After ASCII's: DOS's end of file, the no-break, narrow, zero-width and ideographic spaces,
    // and the byte-order mark.
    static constexpr std::array<std::string_view, 10> spaces{
        " ",        "\n",           "\r",           "\t",           "\x1A",
        "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    const auto isPrintable = [this] { return m_rest.front() > ' ' && m_rest.front() <= '~'; };
    while (!atEnd() && !isPrintable() &&
           std::ranges::any_of(spaces, [this](std::string_view space) { return take(space); })) {
    }
}

} // namespace noughts
