# The weights are built in, so that each program is one file. Only the pages that are read are loaded.
set(nnue ${CMAKE_CURRENT_LIST_DIR}/nnue)
set(built_in_weights ${CMAKE_CURRENT_BINARY_DIR}/BuiltInWeights.cpp)
add_custom_command(OUTPUT ${built_in_weights} DEPENDS ${nnue}/large.weights ${nnue}/EmbedWeights.cmake
    COMMAND ${CMAKE_COMMAND} -DINPUT=${nnue}/large.weights -DOUTPUT=${built_in_weights}
        -P ${nnue}/EmbedWeights.cmake)
target_sources(engine_rows PRIVATE ${built_in_weights})

# One batch with hidden symbols, in any kind of build, so that the search can inline the board.
set_target_properties(engine_rows PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden)
# The kernels include themselves.
set_source_files_properties(${nnue}/Kernels.cpp ${nnue}/LargeKernels.cpp ${built_in_weights}
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
