find_package(hwy REQUIRED)
find_package(Threads REQUIRED)

set(NOUGHTS_ENGINE_OPTIONS "" CACHE STRING "Compiler options for the engine alone")
add_compile_options(${NOUGHTS_ENGINE_OPTIONS})
# A fused multiply-add would round differently, and so change moves and verdicts, on the processors that have it.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

# For other programs: find_package(Noughts), then link Noughts::engine.
noughts_library(engine LINKS hwy::hwy Threads::Threads)
set_target_properties(engine PROPERTIES OUTPUT_NAME noughts_engine)
target_compile_features(engine PUBLIC cxx_std_20)

# Adds all the sources under a folder to the engine, as the objects of the target engine_NAME.
function(engine_part folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(engine_${name} OBJECT ${sources})
    target_include_directories(engine_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(engine_${name} PRIVATE hwy::hwy)
    target_sources(engine PRIVATE $<TARGET_OBJECTS:engine_${name}>)
endfunction()

# Builds a file into a part, so that each program is one file. Only the pages that are read are loaded.
# The part declares `std::span<const std::uint8_t> NAME()` in the namespace noughts.
function(embed_file part file name)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/games/EmbedFile.cmake)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DNAME=${name} -P ${script})
    target_sources(${part} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

foreach(folder IN ITEMS game records search coach)
    engine_part(${folder})
endforeach()
embed_file(engine_coach ${CMAKE_CURRENT_SOURCE_DIR}/coach/puzzles.txt builtInPuzzles)
embed_file(engine_coach ${CMAKE_CURRENT_SOURCE_DIR}/coach/hard-puzzles.txt builtInHardPuzzles)
target_sources(engine PRIVATE games/Games.cpp)
file(GLOB entries CONFIGURE_DEPENDS games/*)
foreach(entry IN LISTS entries)
    if(IS_DIRECTORY ${entry})
        engine_part(${entry})
        include(${entry}/Build.cmake OPTIONAL)
    endif()
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Noughts)
install(TARGETS engine
    EXPORT NoughtsTargets
    ARCHIVE COMPONENT engine
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/noughts)
# What docs/library.md shows, and what that includes.
set(installed_headers
    coach/Analysis coach/Judge
    game/Board game/Cell game/Ending game/Foul game/Game game/GameClock game/GameTree game/Mark game/Opening
    game/Outcome game/Referee game/Rules game/Run game/Setup game/Symmetry
    records/GameText records/Record records/RecordError records/Records records/Sgf records/TreeRecord
    search/Budget search/Level search/Limits search/Random search/Searcher search/Solver search/Value)
foreach(header IN LISTS installed_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/noughts/engine/${folder} COMPONENT engine)
endforeach()
install(EXPORT NoughtsTargets NAMESPACE Noughts:: DESTINATION ${package_folder} COMPONENT engine)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(NoughtsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES NoughtsConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/NoughtsConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT engine)
