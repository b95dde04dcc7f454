# The words for each game, which the terminal needs too.
file(GLOB words CONFIGURE_DEPENDS words/*)
noughts_library(noughts_variant_words SOURCES ${words} LINKS engine Qt6::Core)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${words})
noughts_library(noughts_ui SOURCES ${sources}
    LINKS noughts_resources noughts_variant_words Qt6::Svg Qt6::Widgets)

# sound/Speaker.cpp loads SDL at the first sound. Linked, it would bring 31 more libraries into every start.
find_path(SDL2_INCLUDE_DIR SDL_audio.h PATH_SUFFIXES SDL2 REQUIRED)
target_include_directories(noughts_ui SYSTEM PRIVATE ${SDL2_INCLUDE_DIR})
