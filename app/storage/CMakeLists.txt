noughts_library(noughts_storage
    SOURCES
        Backlog.cpp CoachTables.cpp ContestColumns.cpp Database.cpp HistoryQueries.cpp Locks.cpp
        MatchTable.cpp Migrations.cpp PeopleTable.cpp ProgressQueries.cpp PuzzleTables.cpp Recovery.cpp
        RoundTable.cpp Salvage.cpp Schema.cpp SqliteFile.cpp StarQueries.cpp Store.cpp StoreWords.cpp
        StoreWriter.cpp StudyTable.cpp StudyText.cpp Unpacking.cpp
    LINKS noughts_files Qt6::Sql)
