noughts_library(noughts_options SOURCES Arguments.cpp StandardStreams.cpp Termination.cpp LINKS noughts_wording)
