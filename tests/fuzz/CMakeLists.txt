# Compiled everywhere, so that it is linted. Only the fuzz preset can link the programs.
add_library(fuzz_entries OBJECT EXCLUDE_FROM_ALL MessageFuzzer.cpp RecordFuzzer.cpp)
set_target_properties(fuzz_entries PROPERTIES UNITY_BUILD_BATCH_SIZE 1)
target_link_libraries(fuzz_entries PRIVATE noughts_network)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzz_message MessageFuzzer.cpp)
    target_link_libraries(fuzz_message PRIVATE noughts_network -fsanitize=fuzzer)
    add_custom_target(fuzzers DEPENDS fuzz_message)
    add_library(record_fuzzer OBJECT
        RecordFuzzer.cpp ${PROJECT_SOURCE_DIR}/app/files/Links.cpp ${PROJECT_SOURCE_DIR}/app/files/Rif.cpp)
    target_link_libraries(record_fuzzer PUBLIC engine Qt6::Core)
    foreach(name text sgf psq rec playok yixin lib pos rif link)
        add_executable(fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE record_fuzzer -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    endforeach()
endif()
