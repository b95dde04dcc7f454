noughts_library(noughts_activities
    SOURCES
        Activities.cpp Activity.cpp Activity.h AnalysisActivity.h CoachPointers.cpp DemonstrationActivity.cpp
        LookBackActivity.h LayoutTips.cpp NetworkActivity.cpp ProgressTracker.cpp PlayActivity.cpp PlayScene.cpp
        PuzzleActivity.cpp RetryActivity.cpp ReviewActivity.cpp ReviewScreen.cpp SetupActivity.cpp
        Study.cpp StudyActivity.cpp StudyDetails.cpp StudyAutosaver.cpp TableScene.cpp ThemeActivity.cpp
        TreeActivity.cpp
    LINKS noughts_network noughts_play)
