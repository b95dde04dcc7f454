noughts_library(noughts_coach
    SOURCES
        Analysis.cpp Attempt.cpp BestLines.cpp Concede.cpp Continuation.cpp Exercise.cpp Formation.cpp
        Grader.cpp Hint.cpp Judge.cpp Puzzle.cpp PuzzleGames.cpp Rating.cpp Review.cpp Story.cpp
    LINKS noughts_search)
