noughts_library(noughts_activities
    SOURCES
        Activities.cpp Activity.h CoachPointers.cpp NetworkActivity.cpp Notebook.cpp PlayActivity.cpp
        PlayScene.cpp PuzzleActivity.cpp ReviewActivity.cpp SetupActivity.cpp Study.cpp
        StudyActivity.cpp StudyDetails.cpp StudyKeeper.cpp TableScene.cpp
    LINKS noughts_network noughts_play)
