#include "app/activities/ChoiceActivity.h"

#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"
#include "ui/words/Naming.h"

namespace noughts {

ChoiceActivity::ChoiceActivity(Game puzzle, QString heading, Task question)
    : m_game(std::move(puzzle)), m_heading(std::move(heading)), m_question(std::move(question))
{
    for (Button& button : m_question.buttons) {
        button.act = [this, act = button.act] {
            act();
            emit finished();
        };
    }
}

Scene ChoiceActivity::scene()
{
    Scene scene = boardScene(m_game, m_heading, {GameWords::rules(m_game.rules())});
    scene.subject = m_id;
    scene.namesCells = Naming::namesCells(m_game.rules());
    scene.hasMoves = false;
    scene.task = m_question;
    return scene;
}

Activity::Handlers ChoiceActivity::handlers()
{
    return {{Command::Puzzles, [this] { emit finished(); }}, {Command::MoveValues, nullptr}};
}

} // namespace noughts
