noughts_library(noughts_session
    SOURCES
        ComputerPlayer.cpp EngineMessages.cpp EnginePlayer.cpp EngineProcess.cpp
        GomocupText.cpp HumanPlayer.h Lineup.cpp
        MatchState.cpp Names.cpp
        Player.h PlayerFactory.cpp ProcessFamily.cpp Round.cpp RunningClock.cpp SearchWorker.cpp Table.cpp
        WorkerThread.cpp
    LINKS engine Qt6::Core)
