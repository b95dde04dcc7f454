noughts_library(noughts_options SOURCES Arguments.cpp StandardStreams.cpp LINKS noughts_wording)
