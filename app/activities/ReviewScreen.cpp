#include "app/activities/ReviewScreen.h"

#include "app/wording/ReviewWords.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

QString playerIn(const GameCopy& copy, Mark side)
{
    if (const auto shown = copy.shownPlayers.find(side); shown != copy.shownPlayers.end())
        return shown->second.name;
    return QString::fromStdString(side == Mark::X ? copy.record.xName : copy.record.oName);
}

} // namespace

ReviewScreen::ReviewScreen(const GameCopy& copy)
    : TreeActivity(tr("Review"), {.record = copy.record,
                                  .first = copy.first,
                                  .people = copy.people,
                                  .shownPlayers = copy.shownPlayers}),
      m_pupils(copy.people),
      m_names(ReviewWords::namesFor(playerIn(copy, Mark::X), playerIn(copy, Mark::O)))
{
}

Scene ReviewScreen::scene()
{
    Scene scene = TreeActivity::scene();
    scene.namesCells = Naming::namesCells(game().rules());
    // The lessons need the room, and whoever played knows the players.
    if (const Record& record = study().game();
        !m_pupils.empty() || (record.xName.empty() && record.oName.empty()))
        scene.scorecard.reset();
    // To play on from a mistake would only be to lose again.
    scene.offers.clear();
    return scene;
}

Activity::Handlers ReviewScreen::handlers()
{
    Handlers all = TreeActivity::handlers();
    all[Command::Review] = nullptr;
    return all;
}

Board ReviewScreen::boardBefore(int ply) const
{
    Game earlier = game();
    earlier.seek(ply);
    return earlier.board();
}

void ReviewScreen::showGameAt(int ply)
{
    changeStudy([ply](Study& tried) { tried.returnToGame(ply); });
}

} // namespace noughts
