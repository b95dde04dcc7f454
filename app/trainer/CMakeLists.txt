# Self-play, training data and tuning: docs/training.md. It is for developers, and is not installed.
noughts_library(noughts_practice SOURCES SelfPlay.cpp LINKS engine)
noughts_library(noughts_trainer
    SOURCES
        BookCommand.cpp Duel.cpp HardPuzzlesCommand.cpp Knobs.cpp OpeningsCommand.cpp Options.cpp PlayCommand.cpp
        PuzzlesCommand.cpp Spsa.cpp TuningCommands.cpp rows/RowGames.cpp rows/RowSubject.cpp
        proof/GameProver.cpp proof/Position.cpp proof/ProofFile.cpp proof/ProofStore.cpp proof/ProveCommand.cpp
        proof/Steps.cpp proof/ThreatSearch.cpp
        ultimate/BatchCommands.cpp ultimate/UltimateSubject.cpp
    LINKS noughts_options noughts_practice noughts_trials)

add_executable(noughts-train main.cpp)
target_link_libraries(noughts-train PRIVATE noughts_trainer)

# What learning/rows loads. It runs where it is built, so it may use that processor's vectors.
add_library(noughts_learning MODULE
    rows/Course.cpp rows/EngineJudgement.cpp rows/Exports.cpp rows/Learner.cpp rows/Lesson.cpp
    rows/StarLayer.cpp rows/Trunk.cpp)
target_link_libraries(noughts_learning PRIVATE noughts_practice)
target_compile_options(noughts_learning PRIVATE -march=native -Wno-psabi)
set_target_properties(noughts_learning PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

set_target_properties(noughts_practice noughts_trainer noughts-train noughts_learning PROPERTIES EXCLUDE_FROM_ALL ON)
