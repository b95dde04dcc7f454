noughts_library(noughts_records SOURCES GameText.cpp Scanner.cpp LINKS noughts_game)
