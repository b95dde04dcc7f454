noughts_library(noughts_coach
    SOURCES Analysis.cpp Hint.cpp Judge.cpp Puzzle.cpp Review.cpp
    LINKS noughts_search)
