#pragma once

#include "app/collection/GameSummary.h"
#include "ui/dialogs/PickList.h"

#include <QCoreApplication>

namespace noughts {

/// The columns of a list of games.
class GameRows {
    Q_DECLARE_TR_FUNCTIONS(noughts::GameRows)

public:
    /// With none, the sides are named as for any game.
    static QStringList headings(const std::optional<Rules>& rules);
    static QStringList of(int number, const GameSummary& game);
};

/// Opens a list that sorts in a dialog of its own, without blocking. A pick closes it, and is then
/// passed on.
PickList& openPickList(QWidget& window, const QString& title, const QStringList& headings,
                       int wideColumns, std::function<void(int row)> picked);

} // namespace noughts
