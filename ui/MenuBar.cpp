#include "ui/MenuBar.h"

namespace noughts {
namespace {

void addMenuGroup(QMenu& menu, const QList<QAction*>& actions)
{
    if (!menu.isEmpty())
        menu.addSeparator();
    menu.addActions(actions);
}

} // namespace

MenuBar::MenuBar(const Actions& actions)
{
    using enum Command;
    addGameMenu(actions);
    m_opponent = addMenu(tr("&Opponent"));
    addStudyMenu(actions);

    QMenu& coach = *addMenu(tr("&Coach"));
    addMenuGroup(coach, {actions.hint, actions[MoveValues]});
    addMenuGroup(coach, {actions[Review], actions[ReviewDeeper], actions[KeepAsStudy],
                         actions[PlayFromHere], actions[Analyse]});
    addMenuGroup(coach, {actions[Puzzles], actions.progress});
    addMenuGroup(coach, {actions[NewStudy], actions[SetUp]});

    QMenu& view = *addMenu(tr("&View"));
    addMenuGroup(view, {actions[StepBack], actions[StepForward]});
    addMenuGroup(view, {actions.moveList, actions.fullScreen});
    addMenuGroup(view, {actions.preferences});

    m_help = addMenu(tr("&Help"));
    m_help->addAction(actions.howToPlay);
    setInStudy(false);
}

void MenuBar::setInStudy(bool isInStudy)
{
    m_opponent->menuAction()->setVisible(!isInStudy);
    m_study->menuAction()->setVisible(isInStudy);
}

void MenuBar::addGameMenu(const Actions& actions)
{
    using enum Command;
    QMenu& game = *addMenu(tr("&Game"));
    m_recent = new QMenu(tr("Open Recent"), &game);
    addMenuGroup(game, {actions.newGame, actions[NewRound]});
    addMenuGroup(game, {actions[Undo], actions[Redo], actions[Pause], actions[Pass],
                        actions[OfferDraw], actions[Resign]});
    addMenuGroup(game, {actions.open, m_recent->menuAction(), actions.otherGames, actions.charset,
                        actions.saveAs, actions.diagram, actions.copy, actions.paste});
    addMenuGroup(game, {actions.history, actions[ResetScore], actions[UndoReset]});
    addMenuGroup(game, {actions.quit});
}

void MenuBar::addStudyMenu(const Actions& actions)
{
    using enum Command;
    m_study = addMenu(tr("&Study"));
    m_engine = new QMenu(tr("En&gine Settings"), m_study);
    auto* rules = new QMenu(tr("&Rules"), m_study);
    rules->addActions(
        {actions[RuleFree], actions[RuleExact], actions[RuleRenju], actions[RuleCaro]});
    const auto followRules = [rules] {
        rules->menuAction()->setVisible(std::ranges::any_of(rules->actions(), &QAction::isEnabled));
    };
    for (const QAction* rule : rules->actions())
        connect(rule, &QAction::enabledChanged, rules, followRules);
    auto* library = new QMenu(tr("Find, Turn a&nd Merge"), m_study);
    addMenuGroup(*library, {actions.findComment, actions.findNext, actions.goToMoves});
    addMenuGroup(*library, {actions[TurnView], actions[MirrorView], actions[ResetView]});
    addMenuGroup(*library, {actions.merge});
    connect(actions.merge, &QAction::enabledChanged, library->menuAction(), &QAction::setVisible);
    addMenuGroup(*m_study, {actions[PlaceX], actions[PlaceO], actions[SwitchTurn],
                            actions[ChooseRegion], actions[TurnBoard], actions[MirrorBoard],
                            actions[ClearBoard], actions[FinishSetup]});
    addMenuGroup(*m_study, {actions[ShowTree], actions.engineLines, m_engine->menuAction()});
    QMenu* explorer = m_study->addMenu(tr("E&xplorer"));
    explorer->addActions({actions.explorer, actions.explorerGames, actions.explorerSources});
    connect(actions.explorer, &QAction::enabledChanged, explorer->menuAction(),
            &QAction::setVisible);
    QMenu* proof = m_study->addMenu(tr("Pr&oof"));
    proof->addActions({actions.prove, actions.proveByFours, actions.defend});
    proof->menuAction()->setVisible(false);
    connect(actions.proofButton, &QAction::visibleChanged, proof,
            [proof, button = actions.proofButton] {
                proof->menuAction()->setVisible(button->isVisible());
            });
    addMenuGroup(*m_study,
                 {actions[PreviousVariation], actions[NextVariation], library->menuAction()});
    addMenuGroup(*m_study,
                 {actions[Promote], actions[DeleteLine], actions[Label], actions[UndoEdit]});
    auto* problems = new QMenu(tr("Problem&s"), m_study);
    problems->addActions({actions.solveFile, actions.sheetOfFile, actions.sheetOfPuzzles});
    addMenuGroup(*m_study, {problems->menuAction()});
    addMenuGroup(*m_study, {actions[RenameStudy], rules->menuAction()});
}

} // namespace noughts
