#include "engine/records/Records.h"

#include "engine/records/GameText.h"
#include "engine/records/Psq.h"
#include "engine/records/Scanner.h"
#include "engine/records/Sgf.h"

namespace noughts {

Record readRecord(std::string_view text)
{
    Scanner start(text);
    start.skipSpace();
    if (start.take("piskvorky"))
        return readPsq(text);
    // Game text has no square brackets, and SGF may have anything before its first game.
    const bool isSgf = start.take("(") || (text.find('(') < text.find('[') &&
                                           text.find('[') != std::string_view::npos);
    return isSgf ? readSgf(text) : readGameText(text);
}

} // namespace noughts
