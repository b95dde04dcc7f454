#pragma once

#include "app/activities/Study.h"
#include "ui/Scene.h"

#include <QCoreApplication>

namespace noughts {

/// What a study has on the position shown in its other lines and mirror images, turned to fit the
/// board.
class Crosslinks {
    Q_DECLARE_TR_FUNCTIONS(noughts::Crosslinks)

public:
    /// Makes a change to the study, when a link is chosen.
    using Change = std::function<void(const std::function<void(Study&)>&)>;

    /// The moves that lead to a node, as the file has them. Of a long line, only the last.
    static QString movesTo(const GameTree& tree, GameTree::Node node, const Rules& rules);
    /// The guide must have the place's own moves and labels already.
    static void addTo(Guide& guide, const Study& study);
    static QList<Crosslink> listOf(const Study& study, const Change& change);

private:
    static QString nameOf(const Study& study, Occurrence occurrence);
};

} // namespace noughts
