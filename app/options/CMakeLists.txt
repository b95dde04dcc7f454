noughts_library(noughts_options SOURCES Arguments.cpp LINKS noughts_wording)
