file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
noughts_library(noughts_collection SOURCES ${sources} LINKS noughts_storage)
