noughts_library(noughts_wording
    SOURCES Arguments.cpp CoachWords.cpp GameWords.cpp ProblemWords.cpp
    LINKS noughts_records noughts_session)
