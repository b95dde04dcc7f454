#include "app/activities/ThemeActivity.h"

#include "app/activities/TableScene.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"
#include "ui/words/Naming.h"

namespace noughts {

Scene ThemeActivity::scene()
{
    Scene scene = boardScene(m_game, tr("Themes"), {GameWords::rules(m_game.rules())});
    scene.subject = m_id;
    scene.offers = {Command::Back};
    scene.namesCells = Naming::namesCells(m_game.rules());
    scene.task = {{}, tr("What would you like to practise?")};
    const auto offer = [&](const QString& text, std::optional<Puzzle::Theme> theme) {
        scene.task->buttons.append({text, [this, theme] {
                                        emit chosen(theme);
                                        emit finished();
                                    }});
    };
    offer(tr("A Bit of Everything"), std::nullopt);
    std::vector<Puzzle::Theme> themes = themesFor(m_game.rules());
    themes.push_back(Puzzle::Theme::OwnMistake);
    for (const Puzzle::Theme theme : themes)
        offer(CoachWords::theme(theme, m_game.rules()), theme);
    return scene;
}

Activity::Handlers ThemeActivity::handlers()
{
    return {{Command::Puzzles, [this] { emit finished(); }}, {Command::MoveValues, nullptr}};
}

} // namespace noughts
