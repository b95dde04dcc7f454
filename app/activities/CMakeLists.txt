file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
noughts_library(noughts_activities SOURCES ${sources}
    LINKS noughts_network noughts_paper noughts_play)
