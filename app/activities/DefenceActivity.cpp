#include "app/activities/DefenceActivity.h"

#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"
#include "engine/game/Turning.h"
#include "engine/search/proof/ProofTree.h"

namespace noughts {

bool DefenceActivity::isPossibleIn(const Study& study)
{
    return !study.shown().board().isOver() &&
           study.tree().firstChild(study.place()) != GameTree::none &&
           provedWinnerAt(study.tree(), study.place()) != Mark::None;
}

DefenceActivity::DefenceActivity(const Study& study)
    : m_whole(study.whole()),
      m_view(study.view()),
      m_winner(provedWinnerAt(tree(), study.place())),
      m_game(study.shown()),
      m_nodes{study.place()},
      m_movesBeforeUser(m_game.board().toMove() == m_winner ? 1 : 0)
{
    m_game.truncate();
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &DefenceActivity::answer);
    if (!isUsersTurn())
        answer();
}

Scene DefenceActivity::scene()
{
    const Board& board = m_game.board();
    const QString side = tr("You play %1").arg(GameWords::mark(opponent(m_winner), board.rules()));
    Scene scene = boardScene(m_game, GameWords::position(board),
                             {side, GameWords::reason(Ending::of(board), board)});
    scene.ghost = isUsersTurn() ? board.toMove() : Mark::None;
    scene.offers = {Command::Back, Command::TryAgain};
    if (board.mustPass())
        scene.offers << Command::Pass;
    scene.hasMainOffer = board.isOver();
    scene.task = {tr("Defend against the proof"), remark()};
    return scene;
}

Activity::Handlers DefenceActivity::handlers()
{
    Handlers all;
    if (const int since = movesPlayed() - m_movesBeforeUser; since > 0) {
        all[Command::Undo] = [this, since] { goBackTo(m_movesBeforeUser + (since - 1) / 2 * 2); };
        all[Command::TryAgain] = [this] { goBackTo(m_movesBeforeUser); };
    }
    if (isUsersTurn() && m_game.board().mayPass())
        all[Command::Pass] = [this] { choose(passMove); };
    return all;
}

void DefenceActivity::choose(Cell cell)
{
    if (!isUsersTurn() || m_game.play(cell))
        return;
    m_nodes.push_back(
        branchFor(tree(), m_nodes.back(), turned(cell, m_game.rules(), inverseOf(m_view))));
    if (!m_game.board().isOver())
        m_pause.start();
    emit changed();
}

bool DefenceActivity::isUsersTurn() const
{
    return !m_game.board().isOver() && m_game.board().toMove() != m_winner;
}

void DefenceActivity::answer()
{
    const GameTree::Node node =
        m_nodes.back() == GameTree::none ? GameTree::none : provedMove(tree(), m_nodes.back());
    if (node != GameTree::none && tree().mover(node) == m_winner &&
        !m_game.play(turned(tree().move(node), m_game.rules(), m_view)))
        m_nodes.push_back(node);
    emit changed();
}

void DefenceActivity::goBackTo(int moves)
{
    m_pause.stop();
    m_game.seek(m_game.length() - movesPlayed() + moves);
    m_game.truncate();
    m_nodes.resize(moves + 1);
    emit changed();
}

QString DefenceActivity::remark() const
{
    if (m_game.board().outcome().result == winFor(m_winner))
        return tr("The proof has held. Undo a move, or try again.");
    if (!isUsersTurn() && !m_pause.isActive())
        return tr("The proof has no answer to this, so it has been changed since it was made.");
    return tr("Try any move. The proof has an answer to each.");
}

} // namespace noughts
