// Whatever a reader accepts must survive being written and read again, in each format. The reader
// is the one that the program is named after.

#include "app/files/Links.h"
#include "app/files/Rif.h"
#include "engine/records/GameLines.h"
#include "engine/records/GameText.h"
#include "engine/records/PlayOk.h"
#include "engine/records/Psq.h"
#include "engine/records/Records.h"
#include "engine/records/RenLib.h"
#include "engine/records/Sgf.h"
#include "engine/records/YixinSave.h"
#include "tests/support/FirstRecord.h"

#include <cstdlib>

namespace {

using namespace noughts;

std::string_view reader;

GameList gamesIn(std::string_view bytes)
{
    const auto one = [bytes](auto read) { return GameList{{[=] { return read(bytes); }}}; };
    const QString text = QString::fromUtf8(bytes);
    if (reader == "sgf")
        return listSgf(bytes);
    if (reader == "playok")
        return listPlayOk(bytes);
    if (reader == "rif")
        return listRif(text);
    if (reader == "link")
        return gamesInLink(text).value_or(GameList{});
    if (reader == "psq")
        return one(readPsq);
    if (reader == "rec")
        return one(readGomocupRec);
    if (reader == "yixin")
        return one(readYixinSave);
    if (reader == "pos")
        return one(readPos);
    if (reader == "lib")
        return one([](std::string_view all) {
            return readRenLib(all, [](std::string_view part) { return std::string(part); });
        });
    return listGameLines(bytes);
}

bool survivesWriting(const TreeRecord& whole)
{
    const Game& game = whole.record.game;
    const TreeRecord again = listSgf(writeSgfTree(whole)).front().read();
    return again.record.game.board().position() == game.board().position() &&
           again.record.ending().result == whole.record.ending().result &&
           test::readRecord(writeSgf(whole.record)).game == game &&
           test::readRecord(gameText(game.board())).game == game &&
           (!psqCanHoldGame(game) || test::readRecord(writePsq(whole.record)).game == game);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments)
{
    const std::string_view program = **arguments;
    reader = program.substr(program.rfind('_') + 1);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::vector<TreeRecord> read;
    try {
        for (const ListedGame& game : gamesIn({reinterpret_cast<const char*>(data), size}))
            read.push_back(game.read());
    } catch (const RecordError&) { // NOLINT(bugprone-empty-catch): a refusal is a sound answer.
    }
    if (!std::ranges::all_of(read, survivesWriting))
        std::abort();
    return 0;
}
