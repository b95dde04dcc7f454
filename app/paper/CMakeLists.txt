noughts_library(noughts_paper SOURCES DrawRequest.cpp Problems.cpp SheetMaker.cpp LINKS noughts_files)
