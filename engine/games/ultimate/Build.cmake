embed_file(engine_ultimate ${CMAKE_CURRENT_LIST_DIR}/ultimate.weights builtInUltimateWeights)

# One batch with hidden symbols, in any kind of build, so that the search can inline the position.
set_target_properties(engine_ultimate PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden)
# The kernels include themselves.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/UltimateKernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
