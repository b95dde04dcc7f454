#pragma once

#include "engine/games/rows/RowRules.h"
#include "ui/Command.h"

#include <QCoreApplication>

namespace noughts {

/// One of the rules that a record on a given board may have been played under.
struct RuleChoice {
    Q_DECLARE_TR_FUNCTIONS(noughts::RuleChoice)

public:
    /// For a record that names no rules, and has been read with these.
    static QString question(const Rules& assumed)
    {
        return assumed.isOf(renjuReferee())
                   ? tr("The record names no rules, so renju is assumed. Which was it?")
                   : tr("The record names no rules, so free gomoku is assumed. Which was it?");
    }

    Command command;
    QString name;
    Rules rules;
};

/// None unless five in a row win.
inline std::vector<RuleChoice> ruleChoicesFor(const Rules& size)
{
    if (size.winLength() != renjuWinLength || !isRowGame(size))
        return {};
    const auto with = [&](Overline overline, const Referee& game) {
        return Rules(size.width(), size.height(), size.winLength(), overline, game);
    };
    return {{Command::RuleFree, RuleChoice::tr("Free"), with(Overline::Wins, plainReferee())},
            {Command::RuleExact, RuleChoice::tr("Exactly 5"),
             with(Overline::DoesNotWin, plainReferee())},
            {Command::RuleRenju, RuleChoice::tr("Renju"), with(Overline::Wins, renjuReferee())},
            {Command::RuleCaro, RuleChoice::tr("Caro"), with(Overline::Wins, caroReferee())}};
}

} // namespace noughts
