noughts_library(noughts_session
    SOURCES
        ComputerPlayer.cpp HumanPlayer.h Lineup.cpp Mailbox.h MemoryLog.cpp Player.h Round.cpp
        CoachWorker.cpp RemotePlayer.h SearchWorker.cpp Session.cpp
    LINKS noughts_coach Qt6::Core)
