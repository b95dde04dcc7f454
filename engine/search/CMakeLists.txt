find_package(hwy REQUIRED)
find_package(Threads REQUIRED)

# The weights are built in, so that each program is one file. Only the pages that are read are loaded.
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/network/large.weights)
set(built_in_weights ${CMAKE_CURRENT_BINARY_DIR}/BuiltInWeights.cpp)
add_custom_command(OUTPUT ${built_in_weights} DEPENDS ${weights} network/EmbedWeights.cmake
    COMMAND ${CMAKE_COMMAND} -DINPUT=${weights} -DOUTPUT=${built_in_weights}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/network/EmbedWeights.cmake)

noughts_library(noughts_search
    SOURCES
        Budget.cpp Casual.cpp Child.cpp FullStrength.cpp Ladder.cpp Level.cpp
        lines/Glance.cpp lines/Instinct.cpp lines/LinePosition.cpp lines/LineTable.cpp
        mcts/Mcts.cpp
        minimax/AlphaBeta.cpp minimax/Minimax.cpp minimax/Openings.cpp minimax/SearchProfile.cpp
        minimax/TranspositionTable.cpp
        network/CellFeatures.cpp network/Evaluator.cpp network/Kernels.cpp network/LargeEvaluator.cpp
        network/LargeKernels.cpp network/LargeNetwork.cpp network/Nearness.cpp network/Network.cpp
        network/Policy.cpp network/WeightFile.cpp ${built_in_weights}
        opening/OpeningPlan.cpp
        patterns/Fouls.cpp patterns/PatternBoard.cpp patterns/Segments.cpp patterns/Shape.cpp
        patterns/Tactics.cpp
        solver/Defence.cpp solver/LongFours.cpp solver/MoveChoice.cpp solver/OpenLines.cpp solver/ProofTable.cpp
        solver/Prover.cpp solver/ShortWins.cpp solver/SmallBoard.cpp
        solver/Solver.cpp solver/ThreatProver.cpp solver/Traps.cpp
    LINKS noughts_game hwy::hwy Threads::Threads)

# One batch with hidden symbols, in any kind of build, so that the search can inline the board.
set_target_properties(noughts_search PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden)
# The kernels include themselves.
set_source_files_properties(network/Kernels.cpp network/LargeKernels.cpp ${built_in_weights}
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
