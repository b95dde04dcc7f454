#include "app/activities/SetupActivity.h"

#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"

namespace noughts {

Scene SetupActivity::scene()
{
    const Game& game = m_drafts.back();
    const QString state = m_refusal ? reasonFor(*m_refusal) : GameWords::position(game.board());
    Scene scene = boardScene(game, tr("Set up a position"), {state, GameWords::rules(rules())});
    scene.subject = m_id;
    scene.spoken = state;
    scene.ghost = m_mark;
    scene.guide.allowsAnyCell = true;
    scene.hasMoves = false;
    scene.offers = {Command::FinishSetup, Command::CancelSetup};
    scene.ticked = {m_mark == Mark::X ? Command::PlaceX : Command::PlaceO};
    const Mark other = opponent(m_mark);
    scene.task = {
        {},
        tr("A click places an %1, and a right click an %2. A click on a mark removes it.")
            .arg(GameWords::mark(m_mark), GameWords::mark(other)),
        {{tr("Place %1 Instead").arg(GameWords::mark(other)), [this, other] { setMark(other); }},
         {tr("Let %1 Move Next").arg(GameWords::mark(opponent(setup().turn))),
          [this] { switchTurn(); }},
         {tr("Rotate"), [this] { transform(Symmetry::quarterTurn()); }},
         {tr("Mirror"), [this] { transform(Symmetry::mirror()); }},
         {tr("Clear"), handlers().at(Command::ClearBoard)}}};
    return scene;
}

QString SetupActivity::reasonFor(Refusal refusal) const
{
    return refusal == Refusal::TooManyMarks
               ? tr("A side keeps only %n mark(s).", nullptr, rules().winLength())
               : tr("Both sides cannot have won.");
}

Activity::Handlers SetupActivity::handlers()
{
    Handlers all{{Command::PlaceX, [this] { setMark(Mark::X); }},
                 {Command::PlaceO, [this] { setMark(Mark::O); }},
                 {Command::SwitchTurn, [this] { switchTurn(); }},
                 {Command::TurnBoard, [this] { transform(Symmetry::quarterTurn()); }},
                 {Command::MirrorBoard, [this] { transform(Symmetry::mirror()); }},
                 {Command::ClearBoard, [this] { propose(rules(), {}); }},
                 {Command::FinishSetup, [this] { emit done(); }},
                 {Command::CancelSetup, [this] { emit cancelled(); }},
                 {Command::Back, [this] { emit cancelled(); }},
                 {Command::SetUp, nullptr},
                 {Command::MoveValues, nullptr}};
    if (m_drafts.size() > 1) {
        all[Command::Undo] = [this] {
            m_drafts.pop_back();
            m_refusal.reset();
            emit changed();
        };
    }
    return all;
}

void SetupActivity::toggle(Cell cell, Mark mark)
{
    propose(rules(), setup().changedBy({{{cell, setup().marks.contains(cell) ? Mark::None : mark}},
                                        setup().turn}));
}

void SetupActivity::setMark(Mark mark)
{
    m_mark = mark;
    emit changed();
}

void SetupActivity::switchTurn()
{
    propose(rules(), setup().changedBy({.turn = opponent(setup().turn)}));
}

void SetupActivity::transform(Symmetry symmetry)
{
    Setup moved{.turn = setup().turn};
    for (const Mark side : {Mark::X, Mark::O}) {
        for (const Cell cell : setup().cellsOf(side))
            moved.place(rules().imageOf(cell, symmetry), side);
    }
    propose(rules().turnedBy(symmetry), moved);
}

void SetupActivity::propose(const Rules& nextRules, const Setup& next)
{
    m_refusal = Board::checkSetup(nextRules, next);
    if (!m_refusal)
        m_drafts.emplace_back(nextRules, next);
    emit changed();
}

} // namespace noughts
