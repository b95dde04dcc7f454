file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
noughts_library(noughts_desktop SOURCES ${sources}
    LINKS noughts_activities noughts_collection noughts_options noughts_ui)

add_executable(noughts WIN32 main.cpp)
target_link_libraries(noughts PRIVATE noughts_desktop)
install(TARGETS noughts)
