# Writes the C++ file OUTPUT, whose function noughts::NAME() gives the bytes of INPUT.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE ".." "0x\\0," bytes "${digits}")
file(WRITE ${OUTPUT} "#include <cstdint>
#include <span>

namespace noughts {

std::span<const std::uint8_t> ${NAME}()
{
    static const std::uint8_t bytes[] = {${bytes}};
    return bytes;
}

} // namespace noughts
")
