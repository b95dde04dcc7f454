noughts_library(noughts_play SOURCES FirstTo.cpp People.cpp Series.cpp StarTracker.cpp LINKS noughts_storage)
