noughts_library(noughts_files
    SOURCES
        Charset.cpp CharsetChoices.cpp FileContents.cpp GameFiles.cpp GameSource.cpp LibraryText.cpp
        Links.cpp Losses.cpp Pipes.cpp Rif.cpp SavePlan.cpp SgfSplitter.cpp
    LINKS noughts_wording Qt6::Core5Compat)
