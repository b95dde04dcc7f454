#include "app/gomocup/Brain.h"

#include <iostream>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

/// Hands over together all that has arrived, so that a search knows of an END sent with it.
void readInto(noughts::Inbox& inbox)
{
    std::array<char, 4096> bytes{};
    while (std::cin.get(bytes.front())) {
        const auto more = std::cin.readsome(&bytes[1], bytes.size() - 1);
        if (!inbox.receive({bytes.data(), 1 + static_cast<std::size_t>(more)}))
            return;
    }
    inbox.close();
}

} // namespace

int main()
{
#ifdef _WIN32
    // The same bytes as on other systems.
    for (FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
#endif
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    noughts::Inbox inbox;
    const std::jthread reader(readInto, std::ref(inbox));
    noughts::Brain(std::random_device{}(), inbox, [](const std::string& text) {
        std::cout << text << '\n' << std::flush;
    }).run();
}
