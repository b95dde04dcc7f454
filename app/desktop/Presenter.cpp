#include "app/desktop/Presenter.h"

#include "app/wording/ProblemWords.h"

namespace noughts {

Presenter::Presenter(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_hint(workspace, nullptr), m_values(workspace, nullptr)
{
    for (const auto& [command, action] : commands().byCommand)
        connect(action, &QAction::triggered, this, [this, asked = command] { run(asked); });
    connect(&window().board().view(), &BoardView::cellChosen, this, &Presenter::choose);
    const auto seek = [this](int ply) { activities().top().seek(ply); };
    connect(&window().page().moveList(), &MoveList::plyChosen, this, seek);
    connect(&window().page().taskPanel().graph(), &ChanceGraph::plyChosen, this, seek);
    connect(&window().page().undoNotice(), &NoticeBar::dismissed, &play(),
            &PlayActivity::dismissNotice);

    connect(&activities(), &Activities::changed, this, [this] {
        m_refused.reset();
        refresh();
    });
    connect(&activities(), &Activities::noticed, &window().notice(), &NoticeBar::setMessage);
    connect(&m_hint, &HintController::changed, this, &Presenter::refresh);
    connect(&store(), &Store::warningChanged, &window().page().storeWarning(),
            &NoticeBar::setMessage);
    window().page().storeWarning().setMessage(store().warning());
}

void Presenter::run(Command command)
{
    const Activity::Handlers handlers = activities().handlers();
    if (const auto handler = handlers.find(command); handler != handlers.end())
        handler->second();
}

void Presenter::choose(Cell cell)
{
    using enum Refusal;
    Activity& activity = activities().top();
    const Scene scene = activity.scene();
    const bool isInTree = std::ranges::count(scene.guide.nextMoves, cell) > 0;
    const bool isFoul = scene.ghost == Mark::X && !scene.guide.allowsAnyCell && !isInTree &&
                        scene.game.board().foulAt(cell);
    const auto refusal = isFoul ? Forbidden : activity.check(cell);
    if (!refusal || refusal == Taken) {
        activity.choose(cell);
        return;
    }
    m_refused = {cell, *refusal};
    refresh();
}

void Presenter::refresh()
{
    Activity& activity = activities().top();
    const Activity::Allowances allowed = activity.allowances();
    Scene scene = activities().scene();
    const auto position = allowed.advice ? std::optional(scene.game.board()) : std::nullopt;

    m_hint.follow(scene.subject, position);
    if (m_hint.pointer().move) {
        scene.pointer = m_hint.pointer();
        scene.namesCells = true;
    }
    if (m_refused) {
        const auto [cell, refusal] = *m_refused;
        scene.detail = scene.spoken =
            ProblemWords::refusal({.cell = cell}, refusal, scene.game.board());
        scene.guide.refused = refusal == Refusal::Forbidden ? std::optional(cell) : std::nullopt;
        scene.namesCells = true;
    }
    if (activity.showsValues())
        scene.ticked.insert(Command::MoveValues);
    window().display(scene);
    m_values.follow(scene.subject, activity.showsValues() ? position : std::nullopt);
    enableActions(allowed, scene.game.rules());
}

void Presenter::enableActions(const Activity::Allowances& allowed, const Rules& rules)
{
    const Activity::Handlers handlers = activities().handlers();
    for (const auto& [command, action] : commands().byCommand)
        action->setEnabled(handlers.contains(command));
    using enum Command;
    for (const Command rare :
         {Pause, ReviewDeeper, CallDraw, UndoReset, TakeX, TakeO, AddTwo, OfferTen, PlaceX, PlaceO,
          SwitchTurn, TurnBoard, MirrorBoard, ClearBoard, FinishSetup})
        commands()[rare]->setVisible(handlers.contains(rare));
    commands()[Pass]->setVisible(rules.isRenju() || handlers.contains(Pass));
    commands().hint->setEnabled(allowed.advice);
    for (QAction* action : {commands().open, commands().otherGames, commands().charset,
                            commands().paste, commands().history,
                            window().recentMenu().menuAction(), window().boardMenu().menuAction()})
        action->setEnabled(allowed.leaving);
    window().opponentMenu().menuAction()->setEnabled(allowed.choosingPlayers);
    window().setAcceptDrops(allowed.leaving);
    window().page().moveList().setEnabled(allowed.studying);
}

} // namespace noughts
