noughts_library(noughts_search
    SOURCES
        Budget.cpp Casual.cpp Level.cpp
        lines/LinePosition.cpp lines/LineTable.cpp
        mcts/Mcts.cpp
        minimax/Minimax.cpp minimax/TranspositionTable.cpp
    LINKS noughts_game)
