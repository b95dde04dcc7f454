#include "ui/Actions.h"

#include "ui/style/Icons.h"

#include <QRegularExpression>

namespace noughts {

Actions::Actions(QObject* owner)
{
    const auto make = [owner](const QString& text, const QList<QKeySequence>& keys = {},
                              const QString& icon = {}) {
        auto* action = new QAction(owner);
        setActionText(*action, text);
        action->setShortcuts(keys);
        if (!keys.isEmpty()) {
            action->setToolTip(QString("%1 (%2)").arg(
                action->iconText(), keys.first().toString(QKeySequence::NativeText)));
        }
        if (!icon.isEmpty())
            action->setIcon(themedIcon(icon));
        action->setIconVisibleInMenu(false);
        return action;
    };
    using enum Command;
    // No letter alone leads away from the board, since people type their names at it.
    byCommand = {
        {NewRound, make(tr("&New Round"), {Qt::CTRL | Qt::Key_N})},
        {NextRound, make(tr("Next Round"))},
        {Suggestion, make({})},
        {Undo, make(tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, "undo")},
        {Redo, make(tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo")},
        {StepBack, make(tr("Step &Back"), {Qt::ALT | Qt::Key_Left}, "step-back")},
        {StepForward, make(tr("Step &Forward"), {Qt::ALT | Qt::Key_Right}, "step-forward")},
        {MoveNow, make(tr("&Move Now"), {Qt::CTRL | Qt::Key_M}, "move-now")},
        {Pause, make(tr("&Pause"), {Qt::CTRL | Qt::Key_P}, "pause")},
        {PlayOn, make(tr("Play On"))},
        {PlayFromHere, make(tr("Play &From Here"))},
        {CallDraw, make(tr("Call It a Draw"))},
        {OfferDraw, make(tr("Offer a &Draw"))},
        {Resign, make(tr("Res&ign"))},
        {Pass, make(tr("P&ass"))},
        {PlayItOut, make(tr("Play It Out"))},
        {TakeX, make({}, {Qt::Key_X, Qt::Key_B})},
        {TakeO, make({}, {Qt::Key_O, Qt::Key_W})},
        {AddTwo, make({})},
        {OfferTen, make(tr("Offer Ten Moves"))},
        {NextMatch, make(tr("New Match"))},
        {ResetScore, make(tr("R&eset Score"))},
        {UndoReset, make(tr("&Bring Back the Score"))},
        {Rematch, make(tr("Rematch"))},
        {Agree, make(tr("Agree"))},
        {Decline, make(tr("Decline"))},
        {MoveValues, make(tr("Move &Values"), {Qt::Key_V})},
        {Analyse, make(tr("&Analyse"), {Qt::CTRL | Qt::Key_A})},
        {Review, make(tr("&Review"), {Qt::CTRL | Qt::Key_R})},
        {ReviewDeeper, make(tr("Review &Deeper"))},
        {KeepAsStudy, make(tr("&Keep as a Study"))},
        {TryAgain, make(tr("Try Again"))},
        {ShowSolution, make(tr("Show Solution"))},
        {ChooseTheme, make(tr("Choose a Theme"))},
        {ChooseDifficulty, make(tr("Difficulty"))},
        {Puzzles, make(tr("&Puzzles"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, "puzzle")},
        {Back, make({}, {}, "back")},
        {NewStudy, make(tr("&New Study"))},
        {RenameStudy, make(tr("Ren&ame…"), {Qt::Key_F2})},
        {ShowTree, make(tr("&Variations and Comments"), {Qt::CTRL | Qt::Key_T})},
        {FirstMove, make(tr("F&irst Move"), {Qt::ALT | Qt::Key_Home}, "step-first")},
        {LastMove, make(tr("&Last Move"), {Qt::ALT | Qt::Key_End}, "step-last")},
        {PreviousVariation, make(tr("&Previous Variation"), {Qt::ALT | Qt::Key_Up})},
        {NextVariation, make(tr("Nex&t Variation"), {Qt::ALT | Qt::Key_Down})},
        {Promote, make(tr("&Make This the Main Line"), {Qt::CTRL | Qt::Key_Up})},
        {DeleteLine, make(tr("&Delete From This Move On"), {Qt::Key_Delete})},
        {Label, make(tr("&Label the Cell…"), {Qt::Key_L})},
        {UndoEdit, make(tr("&Undo the Last Edit"), {Qt::CTRL | Qt::ALT | Qt::Key_Z})},
        {TurnView, make(tr("&Turn the View"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R})},
        {MirrorView, make(tr("&Mirror the View"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M})},
        {ResetView, make(tr("&Reset the View"), {Qt::CTRL | Qt::Key_0})},
        {RuleFree, make(tr("&Free Gomoku"))},
        {RuleExact, make(tr("&Exactly Five"))},
        {RuleRenju, make(tr("&Renju"))},
        {RuleCaro, make(tr("&Caro"))},
        {SetUp, make(tr("&Set Up a Position"), {Qt::CTRL | Qt::Key_U})},
        {PlaceX, make({}, {Qt::Key_X, Qt::Key_B})},
        {PlaceO, make({}, {Qt::Key_O, Qt::Key_W})},
        {SwitchTurn, make(tr("S&witch the Side to Move"))},
        {ChooseRegion, make(tr("C&hoose the Board to Play In"))},
        {TurnBoard, make(tr("Turn the &Board"))},
        {MirrorBoard, make(tr("M&irror the Board"))},
        {ClearBoard, make(tr("&Clear the Board"))},
        {FinishSetup, make(tr("&Finish"), {Qt::CTRL | Qt::Key_Return})},
        {CancelSetup, make(tr("Cancel"))}};
    for (const Command command : {Pause, MoveValues, Analyse, ShowTree, RuleFree, RuleExact,
                                  RuleRenju, RuleCaro, PlaceX, PlaceO, ChooseRegion})
        byCommand[command]->setCheckable(true);

    newGame = make(tr("New &Game…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    open = make(tr("&Open…"), {Qt::CTRL | Qt::Key_O});
    otherGames = make(tr("Other Games in the Fi&le…"), {Qt::CTRL | Qt::Key_G});
    otherGames->setVisible(false);
    charset = make(tr("Charset o&f the File…"));
    charset->setVisible(false);
    findComment = make(tr("&Find a Comment…"), {Qt::CTRL | Qt::Key_F});
    findNext = make(tr("Find the &Next"), {Qt::Key_F3});
    goToMoves = make(tr("&Go to Moves…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    merge = make(tr("M&erge a File…"));
    prove = make(tr("&Prove"), {Qt::Key_F5});
    proveByFours = make(tr("Prove by &Fours (VCF)"), {Qt::SHIFT | Qt::Key_F5});
    defend = make(tr("&Defend Against the Proof"), {Qt::Key_F6});
    proofButton = make({}, {}, "proof");
    proofButton->setVisible(false);
    engineLines = make(tr("&Engine Lines"), {Qt::CTRL | Qt::Key_E});
    engineLines->setCheckable(true);
    addEngine = make(tr("&Add an Engine…"));
    explorer = make(tr("&Played Here"), {Qt::CTRL | Qt::Key_B});
    explorer->setCheckable(true);
    explorerGames = make(tr("&Games with This Position…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B});
    explorerSources = make(tr("&Sources…"));
    saveAs = make(tr("&Save As…"), {Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    diagram = make(tr("Diagra&m…"), {Qt::CTRL | Qt::Key_D});
    diagramButton = make(tr("Diagram"), {}, "diagram");
    diagramButton->setToolTip(diagram->toolTip());
    diagramButton->setVisible(false);
    QObject::connect(diagramButton, &QAction::triggered, diagram, &QAction::trigger);
    solveFile = make(tr("&Solve a File…"));
    sheetOfFile = make(tr("Sheet From a &File…"));
    sheetOfPuzzles = make(tr("Sheet of &New Puzzles…"));
    history = make(tr("&History…"), {Qt::CTRL | Qt::Key_H});
    progress = make(tr("Pro&gress"), {Qt::CTRL | Qt::Key_I}, "progress");
    copy = make(tr("&Copy Game"), {Qt::CTRL | Qt::Key_C});
    paste = make(tr("Pas&te Game"), {Qt::CTRL | Qt::Key_V});
    hint = make(tr("&Hint"), {Qt::Key_H}, "hint");
    host = make(tr("&Host a Game…"));
    join = make(tr("&Join a Game…"));
    moveList = make(tr("&Move List"), {Qt::CTRL | Qt::Key_L});
    moveList->setCheckable(true);
    preferences = make(tr("&Preferences…"), {Qt::CTRL | Qt::Key_Comma});
    fullScreen = make(tr("Full &Screen"), {Qt::Key_F11});
    fullScreen->setCheckable(true);
    howToPlay = make(tr("&How to Play"), {Qt::Key_F1});
    quit = make(tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
    nameSides(false);
}

void Actions::nameSides(bool areStones) const
{
    const auto name = [&](Command command, const QString& ofMarks, const QString& ofStones) {
        setActionText(*byCommand.at(command), areStones ? ofStones : ofMarks);
    };
    name(Command::TakeX, tr("Take X"), tr("Take Black"));
    name(Command::TakeO, tr("Take O"), tr("Take White"));
    name(Command::AddTwo, tr("Add Two Marks"), tr("Add Two Stones"));
    name(Command::PlaceX, tr("Place X"), tr("Place Blac&k"));
    name(Command::PlaceO, tr("Place O"), tr("Place Whit&e"));
}

void setActionText(QAction& action, const QString& text)
{
    // Chinese puts the mnemonic in brackets after the text.
    static const QRegularExpression mnemonic(R"(\(\w\))");
    if (action.text() == text)
        return;
    action.setText(text);
    action.setIconText({}); // So that iconText() follows the new text.
    action.setIconText(action.iconText().remove(mnemonic));
}

QAction* addChoice(QMenu& menu, QActionGroup& group, const QString& text,
                   std::function<void()> chosen)
{
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    group.addAction(action);
    QObject::connect(action, &QAction::triggered, &group, std::move(chosen));
    return action;
}

QActionGroup& groupOf(QMenu& menu)
{
    auto* group = menu.findChild<QActionGroup*>({}, Qt::FindDirectChildrenOnly);
    return group ? *group : *new QActionGroup(&menu);
}

QString menuText(QString text)
{
    return text.replace("&", "&&");
}

} // namespace noughts
