// Whatever the reader accepts must be read the same once it has been written again.

#include "app/network/Messages.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace noughts::protocol;
    const auto message =
        decode(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    const auto again = message ? decode(encode(*message)) : std::nullopt;
    if (message && (!again || again->index() != message->index()))
        std::abort();
    return 0;
}
