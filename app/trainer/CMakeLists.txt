# Self-play, training data and tuning: docs/training.md. It is for developers, and is not installed.
noughts_library(noughts_trainer
    SOURCES
        BookCommand.cpp Duel.cpp HardPuzzlesCommand.cpp Knobs.cpp LearningCommands.cpp OpeningsCommand.cpp
        Options.cpp PuzzlesCommand.cpp RowBatch.cpp
        RowSample.cpp RowSubject.cpp SelfPlay.cpp Spsa.cpp TuningCommands.cpp UltimateSubject.cpp
    LINKS noughts_options noughts_trials)
set_target_properties(noughts_trainer PROPERTIES EXCLUDE_FROM_ALL ON)

add_executable(noughts-train EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(noughts-train PRIVATE noughts_trainer)
