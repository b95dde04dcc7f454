noughts_library(noughts_session
    SOURCES
        CoachWorker.cpp ComputerPlayer.cpp HumanPlayer.h Lineup.cpp Mailbox.h MemoryLog.cpp Player.h
        RemotePlayer.h Round.cpp SearchWorker.cpp Session.cpp WorkerThread.cpp
    LINKS noughts_coach Qt6::Core)
