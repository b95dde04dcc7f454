# What the benchmarks of the levels and `match` share with the engine's tests and the trainer.
noughts_library(noughts_trials
    SOURCES bench/Games.cpp bench/SimulatedChild.cpp bench/Slips.cpp match/MatchStatistics.cpp
    LINKS engine)

noughts_library(noughts_console
    SOURCES
        AnalyseCommand.cpp BenchCommand.cpp ConvertCommand.cpp HintCommand.cpp HistoryCommand.cpp
        MatchCommand.cpp MoveCommand.cpp PlayCommand.cpp PuzzleCommand.cpp ReviewCommand.cpp
        SheetCommand.cpp ShowCommand.cpp SolveCommand.cpp
        CollectCommand.cpp ExploreCommand.cpp Collecting.cpp
        Answers.cpp BoardText.cpp Subcommand.cpp ConsoleGame.cpp ConsoleView.cpp NetworkConsole.cpp
        LineReader.cpp Pictures.cpp ProofFile.cpp PuzzleOptions.cpp Terminal.cpp TypedLines.cpp Watch.cpp
        bench/ChildBench.cpp bench/CoachBench.cpp bench/LadderBench.cpp bench/SolverBench.cpp
        bench/SpeedBench.cpp
        match/Entrant.cpp match/Match.cpp
    LINKS noughts_collection noughts_network noughts_options noughts_paper noughts_play noughts_trials)

add_executable(noughts-cli main.cpp)
target_link_libraries(noughts-cli PRIVATE noughts_console)
install(TARGETS noughts-cli)
