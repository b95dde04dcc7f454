noughts_library(noughts_session
    SOURCES
        ComputerPlayer.cpp EngineMessages.cpp EnginePlayer.cpp EngineProcess.cpp
        GomocupText.cpp HumanPlayer.h Lineup.cpp
        MatchState.cpp Names.cpp
        Player.h PlayerFactory.cpp ProcessFamily.cpp Round.cpp RunningClock.cpp SearchWorker.cpp Table.cpp
        WorkerThread.cpp
    LINKS engine noughts_variant_words Qt6::Core)
