#include <engine/records/GameText.h>
#include <engine/search/Level.h>

int main()
{
    using namespace noughts;
    const Game game = readGameText("3x3:3 a1").game;
    Rng random(1);
    const Cell reply = makeSearcher(Level::Best)->search(game.board(), {}, random, {}).move;
    return cellName(reply) == "b2" ? 0 : 1;
}
