noughts_library(noughts_files
    SOURCES GameFiles.cpp GameSource.cpp Links.cpp Pipes.cpp Rif.cpp
    LINKS noughts_wording Qt6::Core5Compat)
