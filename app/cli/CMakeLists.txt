noughts_library(noughts_console
    SOURCES
        Answers.cpp BenchCommand.cpp BoardText.cpp Command.cpp ConsoleGame.cpp
        ConvertCommand.cpp HistoryCommand.cpp MoveCommand.cpp
        PlayCommand.cpp ShowCommand.cpp SolveCommand.cpp Terminal.cpp Watch.cpp
        bench/LadderBench.cpp bench/SolverBench.cpp bench/SpeedBench.cpp
        AnalyseCommand.cpp HintCommand.cpp PuzzleCommand.cpp ReviewCommand.cpp bench/CoachBench.cpp
        MatchCommand.cpp match/BrainProcess.cpp match/Entrant.cpp match/Match.cpp match/Standing.cpp
    LINKS noughts_storage)

add_executable(noughts-cli main.cpp)
target_link_libraries(noughts-cli PRIVATE noughts_console)
install(TARGETS noughts-cli)
