# The headers that other programs get. Once released, each keeps its path and its public names, so a new
# header belongs here only if it is meant for them, or if one that is listed includes it.
set(installed_headers
    coach/Analysis.h coach/Continuation.h coach/Formation.h coach/Hint.h coach/Judge.h coach/Puzzle.h
    coach/Review.h
    game/Board.h game/Cell.h game/Ending.h game/Foul.h game/Game.h game/GameClock.h game/Mark.h
    game/Opening.h game/Outcome.h game/Rules.h game/Run.h game/Score.h
    game/GameTree.h game/Setup.h records/TreeRecord.h
    records/GameText.h records/Psq.h records/Record.h records/RecordError.h records/Records.h
    records/Scanner.h records/Sgf.h
    search/Bits.h search/Budget.h search/Casual.h search/FullStrength.h search/Hash.h search/Level.h
    search/Limits.h search/Random.h search/RoughMath.h search/Searcher.h search/Value.h
    search/lines/Instinct.h search/lines/LinePosition.h search/lines/LineTable.h
    search/mcts/Mcts.h
    search/minimax/AlphaBeta.h search/minimax/Minimax.h search/minimax/MoveHistory.h
    search/minimax/MoveQueue.h search/minimax/Openings.h search/minimax/Selectivity.h
    search/minimax/SearchProfile.h search/minimax/TranspositionTable.h search/minimax/Tuning.h
    search/network/CellFeatures.h search/network/Evaluation.h search/network/Evaluator.h
    search/network/Kernels.h search/network/Nearness.h search/network/Network.h
    search/patterns/PatternBoard.h search/patterns/Shape.h search/patterns/SpotSet.h search/patterns/Tactics.h
    search/patterns/Tally.h
    search/solver/CellSet.h search/solver/Defence.h search/solver/Hunches.h search/solver/MoveChoice.h
    search/solver/OpenLines.h search/solver/ProofStyle.h search/solver/ProofTable.h search/solver/Prover.h
    search/solver/ShortWins.h search/solver/SmallBoard.h search/solver/Solver.h search/solver/ThreatProver.h
    search/solver/Traps.h)
