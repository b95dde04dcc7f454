#pragma once

#include "engine/records/SgfSyntax.h"
#include "engine/records/TreeRecord.h"

namespace noughts {

/// The properties of SGF that speak of the whole game.
class SgfInfo {
public:
    /// False where it is not one of them, or speaks only of its branch. The first of each name
    /// counts.
    bool take(const SgfProperty& property, bool isInBranch);
    /// The game's own line has ended, so a rule named from here on is another game's.
    void endGame() { m_hasGameEnded = true; }
    std::string valueOf(std::string_view name) const;

    /// Throws RecordError for another game, or impossible rules.
    Rules rules() const;
    /// Fills in all but the tree and the end of its main line, and referees it. Throws RecordError.
    void describe(TreeRecord& whole) const;

private:
    void refuseOtherGames() const;
    /// Whether RE only repeats what the board showed when we wrote the file.
    bool isResultDerived(const TreeRecord& whole) const;

    std::map<std::string, std::string, std::less<>> m_values;
    /// The first value that differs from the one that counts.
    std::string m_contradiction;
    bool m_hasGameEnded = false;
};

/// For TM. Empty where the clock has none.
std::string sgfMainTime(const TimeControl& clock);

/// The rules that a name such as "Soosyrv-8", or Gomocup's rule number, stands for on a board. None
/// where it settles nothing.
std::optional<Rules> rulesNamed(std::string_view name, const Rules& size);

} // namespace noughts
