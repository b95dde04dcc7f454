noughts_library(noughts_game SOURCES Board.cpp Cell.cpp Game.cpp Rules.cpp)
