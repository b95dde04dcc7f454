#include "ui/dialogs/MoreGamesPage.h"

#include "engine/records/GameText.h"
#include "ui/words/VariantWords.h"

namespace noughts {

MoreGamesPage::MoreGamesPage(QWidget* parent) : LessonPage(4, parent) {}

QString MoreGamesPage::content()
{
    QString html = paragraph(tr("New Game has these games, and custom boards of other sizes."));
    for (const VariantWords& words : VariantWords::all()) {
        std::vector<Lesson> lessons;
        for (const auto& [title, text, gameText, aim] : words.examples) {
            const Game game = readGameText(gameText).game;
            std::optional<Cell> target = readMove(aim, game.board());
            if (target)
                target = game.board().landingOf(*target);
            lessons.push_back({.title = title,
                               .text = text,
                               .rules = game.rules(),
                               .moves = {game.moves().begin(), game.moves().end()},
                               .pointer = {.move = target},
                               .setup = game.setup(),
                               .aim = target});
        }
        if (!lessons.empty())
            html += heading(words.name, topicOf(*words.game)) + paragraph(words.rule) +
                    illustrated(lessons);
    }
    return html;
}

} // namespace noughts
