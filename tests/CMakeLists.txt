find_package(Qt6 REQUIRED COMPONENTS Test)

noughts_library(noughts_test_support
    SOURCES support/Fixtures.cpp support/Sandbox.cpp
    LINKS noughts_records noughts_search Qt6::Test Qt6::Widgets)
target_compile_definitions(noughts_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for several test classes, each of which is a test of its own for CTest.
function(noughts_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TESTS;LINKS")
    list(TRANSFORM arg_TESTS APPEND .cpp OUTPUT_VARIABLE sources)
    add_executable(${program} support/main.cpp ${sources})
    target_link_libraries(${program} PRIVATE noughts_test_support ${arg_LINKS})
    foreach(path IN LISTS arg_TESTS)
        cmake_path(GET path FILENAME class)
        add_test(NAME ${path} COMMAND ${program} ${class})
    endforeach()
endfunction()

noughts_tests(engine_tests LINKS noughts_coach
    TESTS engine/CoachTest engine/PatternsTest engine/GameTest engine/RecordsTest engine/SearchTest engine/SolverTest)
noughts_tests(app_tests LINKS noughts_desktop
    TESTS
        app/ArchiveTest app/CoachWindowTest app/FilesTest app/HistoryTest app/NetworkTest
        app/SessionTest app/StressTest app/WindowTest
        ui/BoardTest)
noughts_tests(e2e_tests LINKS noughts_console noughts_gomocup
    TESTS e2e/CliTest e2e/GomocupTest e2e/KillTest e2e/RecordFilesTest)
add_dependencies(e2e_tests noughts-cli noughts pbrain-noughts)

add_test(NAME IncludeRule
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/IncludeRule.cmake)

# "sanitized" tests also run under ASan and UBSan, and "threaded" ones under TSan.
set_property(TEST app/NetworkTest app/CoachWindowTest engine/GameTest engine/RecordsTest engine/SearchTest app/FilesTest app/HistoryTest
    PROPERTY LABELS sanitized)
set_property(TEST app/ArchiveTest app/SessionTest app/StressTest PROPERTY LABELS sanitized threaded)

add_executable(noughts-bench EXCLUDE_FROM_ALL bench/main.cpp bench/StoreBench.cpp bench/WindowBench.cpp)
target_link_libraries(noughts-bench PRIVATE noughts_desktop noughts_test_support)
add_custom_target(benchmarks DEPENDS noughts-bench noughts-train)

add_subdirectory(fuzz)
