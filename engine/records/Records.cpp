#include "engine/records/Records.h"

#include "engine/records/GameLines.h"
#include "engine/records/PlayOk.h"
#include "engine/records/Psq.h"
#include "engine/records/Scanner.h"
#include "engine/records/Sgf.h"
#include "engine/records/YixinSave.h"

namespace noughts {

TextFormat formatOf(std::string_view text)
{
    Scanner start(text);
    start.skipSpace();
    if (start.take("piskvorky"))
        return TextFormat::Psq;
    if (isYixinSave(text))
        return TextFormat::YixinSave;
    if (startsWithTag(text))
        return TextFormat::PlayOk;
    if (isGomocupRec(text))
        return TextFormat::GomocupRec;
    // Game text has no square brackets, and SGF may have anything before its first game.
    if (start.take("(") ||
        (text.find('(') < text.find('[') && text.find('[') != std::string_view::npos))
        return TextFormat::Sgf;
    const Scanner opening(text.substr(0, 80));
    return opening.mentions("black") || opening.mentions("white") ? TextFormat::PlayOk
                                                                  : TextFormat::GameLines;
}

GameList listGames(std::string_view text)
{
    const auto one = [text](TreeRecord (*read)(std::string_view)) {
        return GameList{{[read, whole = std::string(text)] { return read(whole); }}};
    };
    switch (formatOf(text)) {
    case TextFormat::Sgf:
        return listSgf(text);
    case TextFormat::Psq:
        return one(readPsq);
    case TextFormat::GomocupRec:
        return one(readGomocupRec);
    case TextFormat::PlayOk:
        return listPlayOk(text);
    case TextFormat::YixinSave:
        return one(readYixinSave);
    case TextFormat::GameLines:
        break;
    }
    return listGameLines(text);
}

} // namespace noughts
