noughts_library(noughts_coach
    SOURCES
        Analysis.cpp Attempt.cpp BestLines.cpp BetterMove.cpp Concede.cpp Continuation.cpp Exercise.cpp
        Formation.cpp Grader.cpp Hint.cpp Judge.cpp Puzzle.cpp PuzzleGames.cpp Rating.cpp Review.cpp
        Reviewer.cpp Story.cpp Survey.cpp
    LINKS noughts_search)
