#pragma once

#include "engine/game/Board.h"

#include <QList>
#include <QString>

// What is put on paper. It is plain data, so the terminal can describe a page without drawing it.

namespace noughts {

enum class PictureFormat { Svg, Pdf, Png };

struct DiagramStyle {
    bool isColoured = true;
    /// To the marks and labels, and a margin round them. Small boards always stay whole.
    bool isCropped = false;
    bool hasNumbers = true;
    bool hasLabels = true;
    bool hasCoordinates = true;
};

struct Diagram {
    static constexpr int longestCaption = 500;

    Board board = Board();
    bool hasStones = false;
    std::map<Cell, QString> labels{};
    QString caption{};
    /// The move, from 1, that gets the number 1. Earlier ones get none.
    int firstNumbered = 1;
    DiagramStyle style{};
};

struct ProblemSheet {
    static constexpr int mostProblems = 500;
    static constexpr int longestTitle = 120;
    /// The numbers of problems that a page can be laid out for.
    static constexpr std::array pageCounts{2, 4, 6, 9, 12};

    struct Entry {
        int number = 1;
        /// Their captions say what is asked, and what the answer is.
        Diagram problem{};
        Diagram solution{};
    };

    QString title{};
    /// The title of the pages at the back.
    QString solutionsTitle{};
    int perPage = 6;
    /// It overrides that of each diagram.
    bool isColoured = true;
    /// The problems, that is. The solutions are always cropped.
    bool isCropped = false;
    QList<Entry> entries{};
};

} // namespace noughts
