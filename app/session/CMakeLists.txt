noughts_library(noughts_session
    SOURCES
        ComputerPlayer.cpp HumanPlayer.h Lineup.cpp MemoryLog.cpp Player.h Round.cpp
        SearchWorker.cpp Session.cpp
    LINKS noughts_search Qt6::Core)
