// Whatever a reader accepts must survive being written and read again, in each format.

#include "engine/records/GameText.h"
#include "engine/records/Psq.h"
#include "engine/records/Records.h"
#include "engine/records/Sgf.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace noughts;
    Record record;
    try {
        record = FUZZED_READER({reinterpret_cast<const char*>(data), size});
    } catch (const RecordError&) {
        return 0;
    }
    const Game& game = record.game;
    const Record again = readRecord(writeSgf(record));
    if (again.game != game || again.xName != record.xName ||
        readRecord(gameText(game.board())).game != game ||
        (psqCanHold(game.rules()) && readRecord(writePsq(game)).game != game))
        std::abort();
    return 0;
}
