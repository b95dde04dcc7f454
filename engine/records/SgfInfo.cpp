#include "engine/records/SgfInfo.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/GameInfo.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

namespace noughts {
namespace {

bool mentionsAny(std::string_view name, std::initializer_list<std::string_view> words)
{
    const Scanner start(name.substr(0, 80));
    return std::ranges::any_of(words, [&](std::string_view word) { return start.mentions(word); });
}

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

} // namespace

std::optional<Rules> rulesNamed(std::string_view name, const Rules& size)
{
    Scanner digits(name);
    const auto number = digits.takeNumber();
    const int bits = number && digits.atEnd() ? *number : 0;
    if (const Referee* game = gameNamedFirst(name); game && !isRowGame(Rules::usual(*game)))
        return statedRules(size.width(), size.height(),
                           std::min(size.winLength(), game->traits().longestUnstatedWin),
                           Overline::Wins, std::string(name), *game);
    if (size.winLength() != renjuWinLength)
        return std::nullopt;
    if ((bits & 4) != 0 || mentionsAny(name, {"renju", "rif", "soosyrv", "taraguchi", "yamaguchi",
                                              "tarannikov", "sakata"}))
        return Rules(size.width(), size.height(), size.winLength(), Overline::Wins, renjuReferee());
    const bool isFree = mentionsAny(name, {"free", "non-standard"});
    const bool isExact = (bits & 1) != 0 || (!isFree && mentionsAny(name, {"standard", "exact"}));
    const bool isCaro = (bits & 8) != 0 || mentionsAny(name, {"caro"});
    if (!isFree && !isExact && !isCaro && name != "0")
        return std::nullopt;
    return Rules(size.width(), size.height(), size.winLength(),
                 isExact ? Overline::DoesNotWin : Overline::Wins,
                 isCaro ? caroReferee() : plainReferee());
}

std::string sgfMainTime(const TimeControl& clock)
{
    const auto seconds = std::chrono::round<std::chrono::seconds>(clock.time).count();
    return clock.isPerMove ? "" : std::to_string(seconds);
}

bool SgfInfo::take(const SgfProperty& property, bool isInBranch)
{
    const std::string& name = property.name;
    if (name.size() != 2)
        return false;
    const bool isOfOneGame = isAmong(name, {"PB", "PW", "DT", "RE", "NW", "NO", "NC", "TM"}) ||
                             (name == "RU" && (m_values.contains(name) || m_hasGameEnded));
    if (isOfOneGame ? isInBranch : !isAmong(name, {"FF", "CA", "GM", "RU", "SZ", "NR", "NA", "NU"}))
        return false;
    // The TM that we write with our own clock is only the same again.
    if (name == "TM") {
        const auto clock = readClock(valueOf("NC"));
        return clock && property.values.front() == sgfMainTime(*clock);
    }
    if (name == "NC" && !readClock(property.values.front()))
        return false;
    for (const std::string_view value : property.values) {
        const std::string text = sgfSimpleText(value);
        std::string& first = m_values[name];
        if (first.empty())
            first = text;
        else if (text != first && !text.empty() && !isAmong(name, {"FF", "CA", "GM"}) &&
                 m_contradiction.empty())
            m_contradiction = name + '[' + Scanner(text).excerpt() + ']';
    }
    return true;
}

std::string SgfInfo::valueOf(std::string_view name) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::string() : found->second;
}

Rules SgfInfo::rules() const
{
    refuseOtherGames();
    const std::string size = valueOf("SZ");
    const std::string own = valueOf(valueOf("NR").empty() ? "NA" : "NR");
    Rules usual = Rules::gomoku();
    if (!size.empty()) {
        Scanner text(size);
        const int width = text.takeNumber().value_or(0);
        const int height = text.take(":") ? text.takeNumber().value_or(0) : width;
        usual = statedRules(text.atEnd() ? width : 0, height, Rules::usualWinLength(width, height),
                            Overline::Wins, Scanner(size).excerpt());
    }
    if (own.empty())
        return rulesNamed(valueOf("RU"), usual).value_or(usual);
    const Rules stated = readGameText(own).game.rules();
    if (!size.empty() && (stated.width() != usual.width() || stated.height() != usual.height()))
        throw RecordError(RecordError::Kind::Malformed, "NR[" + Scanner(own).excerpt() + ']');
    return stated;
}

void SgfInfo::describe(TreeRecord& whole) const
{
    const Rules given = rules();
    whole.record.xName = valueOf("PB");
    whole.record.oName = valueOf("PW");
    whole.record.date = valueOf("DT");
    whole.record.clock = readClock(valueOf("NC")).value_or(TimeControl{});
    whole.record.skip(m_contradiction);
    whole.opening = valueOf("NO");
    whole.ruleName = valueOf("RU");
    const bool isNamedByOthers = valueOf("NR").empty() && rulesNamed(whole.ruleName, given);
    if (valueOf("NR").empty() && !isNamedByOthers)
        whole.stated = TreeRecord::Stated::Size;
    whole.mustFoulsBeClaimed = isNamedByOthers || m_values.contains("NU");
    whole.resultText = valueOf("RE");
    whole.declared = readResult(whole.resultText);
    // In a file of ours, a draw was agreed unless NW says otherwise.
    const bool isAgreed = m_values.contains("NW")
                              ? valueOf("NW") == reasonName(Ending::Reason::Agreement)
                              : m_values.contains("NR");
    if (whole.declared.result == Result::Draw && isAgreed)
        whole.declared = Ending::agreedDraw();
    whole.referee(given);
    if (isResultDerived(whole)) {
        whole.declared = {};
        whole.resultText.clear();
    }
}

bool SgfInfo::isResultDerived(const TreeRecord& whole) const
{
    const Ending shown = Ending::of(whole.record.game.board());
    if (!shown.isOver() || whole.resultText != sgfResult(shown))
        return false;
    return m_values.contains("NW") ? valueOf("NW") == reasonName(shown.reason)
                                   : m_values.contains("NR");
}

void SgfInfo::refuseOtherGames() const
{
    using enum RecordError::Kind;
    // Gomoku programs write any of these three.
    if (const std::string game = valueOf("GM");
        !game.empty() && game != "1" && game != "4" && game != "5") {
        const std::map<std::string, std::string> named{
            {"2", "Othello"}, {"3", "chess"}, {"6", "backgammon"}, {"11", "Hex"}};
        throw RecordError(OtherGame, named.contains(game) ? named.at(game)
                                                          : "GM[" + Scanner(game).excerpt() + ']');
    }
    const std::string name = valueOf("RU").substr(0, 40);
    if (mentionsAny(name, {"pente", "ninuki", "connect6", "connect 6"}))
        throw RecordError(OtherGame, name);
    const bool isGoRule = mentionsAny(
        name, {"chinese", "japanese", "korean", "aga", "goe", "ing", "nz", "new zealand", "tromp"});
    if (isGoRule && valueOf("NR").empty() && !mentionsAny(name, {"renju", "gomoku"}))
        throw RecordError(OtherGame, "Go");
}

} // namespace noughts
