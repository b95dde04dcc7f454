find_package(Qt6 REQUIRED COMPONENTS Test)

noughts_library(noughts_test_support
    SOURCES support/Fixtures.cpp support/Sandbox.cpp
    LINKS noughts_records noughts_search Qt6::Test)
target_compile_definitions(noughts_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_custom_target(sanitized_tests)
add_custom_target(threaded_tests)

# A test labelled "sanitized" also runs under ASan and UBSan, and one labelled "threaded" under TSan.
function(noughts_test path)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;LABELS")
    cmake_path(GET path FILENAME name)
    add_executable(${name} ${path}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE noughts_test_support ${arg_LINKS})
    add_test(NAME ${path} COMMAND ${name})
    set_tests_properties(${path} PROPERTIES LABELS "${arg_LABELS}" ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    foreach(label IN LISTS arg_LABELS)
        add_dependencies(${label}_tests ${name})
    endforeach()
endfunction()

noughts_test(engine/GameTest LABELS sanitized)
noughts_test(engine/RecordsTest LABELS sanitized)
noughts_test(engine/SearchTest LABELS sanitized)
noughts_test(ui/BoardTest LINKS noughts_ui)
noughts_test(app/SessionTest LINKS noughts_session LABELS sanitized threaded)
noughts_test(app/WindowTest LINKS noughts_desktop)
noughts_test(app/StressTest LINKS noughts_desktop LABELS sanitized threaded)
noughts_test(e2e/CliTest)
add_dependencies(CliTest noughts-cli noughts)

add_test(NAME IncludeRule
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/IncludeRule.cmake)

add_executable(WindowBench EXCLUDE_FROM_ALL bench/WindowBench.cpp)
target_link_libraries(WindowBench PRIVATE noughts_desktop noughts_test_support)
add_custom_target(benchmarks DEPENDS WindowBench)
