#include "engine/records/YixinSave.h"

#include "engine/records/RecordError.h"
#include "engine/records/Scanner.h"

namespace noughts {

bool isYixinSave(std::string_view text)
{
    Scanner start(text);
    return start.takeSpacedNumber() && start.takeSpacedNumber() && start.takeSpacedNumber();
}

TreeRecord readYixinSave(std::string_view text)
{
    Scanner numbers(text);
    const int height = numbers.takeSpacedNumber().value_or(0);
    const int width = numbers.takeSpacedNumber().value_or(0);
    const Rules rules =
        statedRules(width, height, Rules::usualWinLength(width, height), Overline::Wins,
                    std::to_string(width) + 'x' + std::to_string(height));
    TreeRecord whole{.record = {Game(rules)}, .stated = TreeRecord::Stated::Size};
    for (int left = std::min(numbers.takeSpacedNumber().value_or(0), Rules::maxPlies); left > 0;
         --left) {
        const auto row = numbers.takeSpacedNumber();
        const auto column = numbers.takeSpacedNumber();
        if (!row || !column) {
            if (!numbers.atEnd())
                throw RecordError(RecordError::Kind::Malformed, numbers.excerpt());
            whole.record.isCutShort = true;
            break;
        }
        whole.append(row == -1 && column == -1 ? passMove : Cell{*column, height - 1 - *row},
                     std::to_string(*row) + ' ' + std::to_string(*column));
    }
    whole.record.skip(numbers.excerpt());
    whole.referee(rules);
    return whole;
}

} // namespace noughts
