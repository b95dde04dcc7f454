noughts_library(noughts_wording
    SOURCES
        CoachWords.cpp GameWords.cpp HintWords.cpp Language.cpp LessonWords.cpp LevelWords.cpp
        OpeningWords.cpp
        ProblemWords.cpp ProofWords.cpp RecordWords.cpp RegionMoveWords.cpp ReviewWords.cpp ShapeWords.cpp
        ThreadTranslator.cpp
    LINKS noughts_session noughts_translations noughts_variant_words)
