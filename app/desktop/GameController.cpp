#include "app/desktop/GameController.h"

#include "app/wording/GameWords.h"

namespace noughts {

GameController::GameController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent)
{
    Session* referee = &session();
    for (QAction* action : {commands().newRound, commands().nextRound})
        connect(action, &QAction::triggered, referee, qOverload<>(&Session::nextRound));
    connect(commands().backToGame, &QAction::triggered, referee, &Session::endAside);
    connect(commands().undo, &QAction::triggered, referee, &Session::undo);
    connect(commands().redo, &QAction::triggered, referee, &Session::redo);
    connect(commands().stepBack, &QAction::triggered, this,
            [referee] { referee->seek(referee->game().cursor() - 1); });
    connect(commands().stepForward, &QAction::triggered, this,
            [referee] { referee->seek(referee->game().cursor() + 1); });
    connect(commands().moveNow, &QAction::triggered, referee, &Session::moveNow);
    connect(commands().playOn, &QAction::triggered, referee, &Session::playOn);
    connect(commands().pause, &QAction::triggered, this,
            [referee](bool pauses) { pauses ? referee->pause() : referee->playOn(); });
    connect(commands().resetScore, &QAction::triggered, referee, &Session::resetScore);
    connect(&window().moveList(), &MoveList::plyChosen, referee, &Session::seek);
    connect(&window().board().view(), &BoardView::cellChosen, this, &GameController::choose);

    connect(referee, &Session::changed, this, &GameController::showGame);
    connect(referee, &Session::changed, this, &GameController::showStatus);
    connect(referee, &Session::changed, this, &GameController::enableActions);
}

void GameController::choose(Cell cell)
{
    if (HumanPlayer* human = session().humanOnTurn())
        human->choose(cell);
}

void GameController::showGame()
{
    if (std::exchange(m_shownRound, session().round().id) != session().round().id)
        window().notice().setMessage({});
    const Board& board = session().board();
    window().board().model().setBoard(board);
    window().board().view().setGhost(session().humanOnTurn() ? board.toMove() : Mark::None);
    window().moveList().display(session().game());
    window().scoreboard().display(GameWords::name(session().players(), Mark::X),
                                  GameWords::name(session().players(), Mark::O), session().score(),
                                  board.isOver() ? winnerOf(board.outcome().result)
                                                 : board.toMove());
}

void GameController::showStatus()
{
    const Board& board = session().board();
    const QString headline = GameWords::status(session());
    const QString rules = GameWords::rules(board.rules());
    const QString overline = GameWords::overline(board);
    QStringList spoken{GameWords::lastMove(board), overline, headline};
    spoken.removeAll(QString());

    StatusPanel& status = window().status();
    status.setHeadline(headline, spoken.join(". "));
    status.setDetail(overline.isEmpty() ? rules : rules + " · " + overline);
    if (session().isAside())
        status.offer(commands().backToGame);
    else if (session().isShared())
        status.offer(nullptr);
    else if (session().round().result() != Result::Open &&
             session().state() != Session::State::Held)
        status.offer(commands().nextRound, board.isOver() ? commands().review : nullptr);
    else
        status.offer(session().state() == Session::State::Held ? commands().playOn : nullptr);
}

void GameController::enableActions()
{
    const Session::State state = session().state();
    commands().undo->setEnabled(session().canUndo());
    commands().redo->setEnabled(session().game().canRedo());
    commands().backToGame->setEnabled(session().isAside());
    commands().stepBack->setEnabled(session().game().cursor() > 0 && !session().isShared());
    commands().stepForward->setEnabled(session().game().canRedo());
    commands().moveNow->setEnabled(state == Session::State::Thinking);
    const bool isOwnRound = !session().isAside() && !session().isShared();
    window().setOffersOtherRounds(isOwnRound);
    window().scoreboard().setVisible(!session().isAside());
    window().moveList().setEnabled(!session().isShared());
    commands().pause->setVisible(isOwnRound && session().players().humanCount() == 0);
    commands().pause->setEnabled(state != Session::State::Over);
    commands().pause->setChecked(state == Session::State::Held);
    commands().resetScore->setEnabled(isOwnRound && session().score() != Score{});
}

} // namespace noughts
