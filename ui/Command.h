#pragma once

namespace noughts {

/// What the user can ask of the activity on show.
enum class Command {
    NewRound,
    NextRound,
    /// The next thing to try, which Scene::offerTexts names.
    Suggestion,
    Undo,
    Redo,
    StepBack,
    StepForward,
    MoveNow,
    Pause,
    PlayOn,
    PlayFromHere,
    CallDraw,
    OfferDraw,
    Resign,
    Pass,
    /// Takes back a computer's resignation, and has it play to the end.
    PlayItOut,
    // The choices of an opening.
    TakeX,
    TakeO,
    AddTwo,
    OfferTen,
    NextMatch,
    ResetScore,
    UndoReset,
    Rematch,
    Agree,
    Decline,
    MoveValues,
    Analyse,
    Review,
    ReviewDeeper,
    KeepAsStudy,
    Puzzles,
    Back,
    // A puzzle.
    TryAgain,
    ShowSolution,
    ChooseTheme,
    // A study.
    NewStudy,
    RenameStudy,
    ShowTree,
    FirstMove,
    LastMove,
    PreviousVariation,
    NextVariation,
    Promote,
    DeleteLine,
    Label,
    UndoEdit,
    TurnView,
    MirrorView,
    ResetView,
    RuleFree,
    RuleExact,
    RuleRenju,
    RuleCaro,
    // A set-up.
    SetUp,
    PlaceX,
    PlaceO,
    SwitchTurn,
    ChooseRegion,
    TurnBoard,
    MirrorBoard,
    ClearBoard,
    FinishSetup,
    CancelSetup,
};

} // namespace noughts
