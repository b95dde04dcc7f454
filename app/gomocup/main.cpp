#include "app/gomocup/Brain.h"

#include <iostream>

int main()
{
    noughts::Brain brain(std::random_device{}());
    for (std::string line; !brain.hasEnded() && std::getline(std::cin, line);) {
        if (const std::string answer = brain.obey(line); !answer.empty())
            std::cout << answer << '\n' << std::flush;
    }
}
