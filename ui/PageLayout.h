#pragma once

#include "ui/Scene.h"

#include <QWidget>

namespace noughts {

class BoardFrame;
class MoveList;
class NoticeBar;
class PanelArea;
class Scoreboard;
class StatusPanel;
class StepButtons;
class TaskPanel;

/// Shows, hides and places the parts of a Page. Where they stand depends on the window's shape and
/// on the kind of scene, so a message never moves the board.
class PageLayout {
public:
    static constexpr int moveCardMargin = 6;

    struct Parts {
        BoardFrame& board;
        StatusPanel& status;
        StepButtons& steps;
        Scoreboard& scoreboard;
        PanelArea& panels;
        TaskPanel& taskPanel;
        MoveList& moveList;
        QWidget& moveCard;
        /// It holds the bars.
        QWidget& notices;
        std::array<NoticeBar*, 3> bars;
        /// Null unless one takes the board's place.
        QWidget* poster;
    };

    /// It serves for one arrangement.
    PageLayout(const QWidget& page, const Scene& scene, bool showsMoves, const Parts& parts);

    void arrange();

private:
    int width() const { return m_page.width(); }
    int height() const { return m_page.height(); }
    bool isLow() const { return height() < 40 * m_line; }
    bool hasClocks() const { return m_scene.scorecard && m_scene.scorecard->seats[0].clock; }
    bool hasPanels() const { return m_scene.task || m_scene.showsStepButtons || m_showsMoves; }
    /// Whether a tree or any of a study's tools is on show.
    bool isStudying() const;
    /// Whether the board is larger with a narrow column beside it than with the status over it.
    bool gainsByCompactness(const QRect& room) const;

    void arrangeSheet(QRect room);
    void arrangeStudy(QRect room);
    void arrangeBeside(QRect room);
    void arrangeAbove(QRect room);
    void arrangeCompactly(QRect room);
    void placeBoard(QRect room);

    int linesBelow() const;
    int compactColumn() const { return 10 * m_line; }
    int statusOfLesson() const { return 7 * m_line / 2; }
    int stepsHeight() const;
    // The heights take in any step buttons beneath the board.
    int boardWidthFor(int height) const;
    int boardHeightFor(int width) const;
    int noticesHeight(int width) const;

    const QWidget& m_page;
    const Scene& m_scene;
    bool m_showsMoves;
    Parts m_parts;
    /// The height of a line of text, by which all is measured.
    int m_line;
};

} // namespace noughts
