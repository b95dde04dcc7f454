#pragma once

#include "engine/records/TreeRecord.h"

#include <QString>

namespace noughts {

/// What a list of games shows of one. Each text is one short line, and may be empty.
struct GameSummary {
    QString xName{};
    QString oName{};
    QString date{};
    Result result = Result::Open;
    int moves = 0;
    /// Its name, or else the first moves.
    QString opening{};
    QString event{};

    static GameSummary of(const TreeRecord& whole);
    static QString tidy(const std::string& text);

    /// "1–0", as in a crosstable. Empty for a game without a result.
    QString score() const;
};

} // namespace noughts
