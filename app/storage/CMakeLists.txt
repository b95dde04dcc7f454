noughts_library(noughts_storage
    SOURCES
        Archive.cpp Database.cpp GameFiles.cpp HistoryQueries.cpp RoundTable.cpp Schema.cpp
        StoreWriter.cpp
    LINKS noughts_wording Qt6::Sql)
