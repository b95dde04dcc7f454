noughts_library(noughts_search
    SOURCES
        Budget.cpp Casual.cpp Expert.cpp Level.cpp
        lines/LinePosition.cpp lines/LineTable.cpp
        mcts/Mcts.cpp
        minimax/Minimax.cpp minimax/TranspositionTable.cpp
        solver/Defence.cpp solver/MoveChoice.cpp solver/OpenLines.cpp solver/ProofTable.cpp
        solver/Prover.cpp solver/SmallBoard.cpp solver/Solver.cpp solver/Traps.cpp
    LINKS noughts_game)
