#pragma once

#include "engine/records/TreeRecord.h"
#include "engine/search/Random.h"

namespace noughts::test {

/// Lines of twelve moves that branch at random. One move in ten has a comment.
inline TreeRecord libraryOf(int nodes)
{
    Rng random(1);
    TreeRecord whole{{Game(Rules::gomoku())}};
    std::vector<int> depths{0};
    while (whole.tree.size() < nodes) {
        for (GameTree::Node last = randomBelow(whole.tree.size(), random); depths[last] < 12;) {
            const int depth = depths[last];
            last = whole.tree.add(last, {randomBelow(15, random), depth}, moverAfter(depth));
            depths.push_back(depth + 1);
            if (last % 10 == 0)
                whole.tree.editNotes(last).comment = "A sure win for X.";
        }
    }
    return whole;
}

} // namespace noughts::test
