set(NOUGHTS_ENGINE_OPTIONS "" CACHE STRING "Compiler options for the engine alone")
add_compile_options(${NOUGHTS_ENGINE_OPTIONS})
# A fused multiply-add would round differently, and so change moves and verdicts, on the processors that have it.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

add_subdirectory(game)
add_subdirectory(records)
add_subdirectory(search)
add_subdirectory(coach)

# For other programs: find_package(Noughts), then link Noughts::engine.
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE noughts_coach noughts_records)
target_compile_features(engine INTERFACE cxx_std_20)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Noughts)
install(TARGETS engine noughts_coach noughts_game noughts_records noughts_search
    EXPORT NoughtsTargets
    ARCHIVE COMPONENT engine
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/noughts)
include(InstalledHeaders.cmake)
foreach(header IN LISTS installed_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/noughts/engine/${folder} COMPONENT engine)
endforeach()
install(EXPORT NoughtsTargets NAMESPACE Noughts:: DESTINATION ${package_folder} COMPONENT engine)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(NoughtsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES NoughtsConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/NoughtsConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT engine)
