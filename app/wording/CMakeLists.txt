noughts_library(noughts_wording
    SOURCES Arguments.cpp GameWords.cpp ProblemWords.cpp
    LINKS noughts_records noughts_session)
