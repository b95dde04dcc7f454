noughts_library(noughts_storage
    SOURCES
        Backlog.cpp Database.cpp HistoryQueries.cpp Locks.cpp Recovery.cpp RoundTable.cpp Schema.cpp
        Store.cpp StoreWriter.cpp StudyTable.cpp
    LINKS noughts_files Qt6::Sql)
