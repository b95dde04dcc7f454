#pragma once

#include "ui/Scene.h"
#include "ui/board/BoardFrame.h"
#include "ui/panels/EnginePanel.h"
#include "ui/panels/MoveList.h"
#include "ui/panels/NoticeBar.h"
#include "ui/panels/PanelArea.h"
#include "ui/panels/PosterCard.h"
#include "ui/panels/Scoreboard.h"
#include "ui/panels/StatusPanel.h"
#include "ui/panels/TaskPanel.h"
#include "ui/panels/TreePanel.h"

namespace noughts {

/// All of the window below the toolbar. The panels stand beside the board or below it, by the shape
/// of the window alone, so a message never moves the board.
class Page final : public QWidget {
    Q_OBJECT

public:
    explicit Page(QAction* resetScore, QWidget* parent = nullptr);

    /// All but the offers, which are the window's actions.
    void display(const Scene& scene);
    const Scene& scene() const { return m_scene; }
    /// None hides them.
    void displayLines(const std::optional<EngineView>& lines);
    /// The width that the panels take beside the board.
    int sideWidth() const;

    void setShowsMoveList(bool shows);
    /// Otherwise they show only while some text names a cell.
    void setShowsCoordinates(bool shows);
    void setShowsStones(bool shows);

    BoardFrame& board() const { return *m_board; }
    StatusPanel& status() const { return *m_status; }
    Scoreboard& scoreboard() const { return *m_scoreboard; }
    MoveList& moveList() const { return *m_moveList; }
    TreePanel& treePanel() const { return *m_treePanel; }
    EnginePanel& enginePanel() const { return *m_enginePanel; }
    NoticeBar& notice() const { return *m_notice; }
    NoticeBar& undoNotice() const { return *m_undoNotice; }
    NoticeBar& storeWarning() const { return *m_storeWarning; }
    TaskPanel& hintPanel() const { return *m_hintPanel; }
    TaskPanel& taskPanel() const { return *m_taskPanel; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showPoster(const std::optional<Poster>& poster);
    void showDetail();
    void showLook();
    void arrange();
    bool hasClocks() const { return m_scene.scorecard && m_scene.scorecard->seats[0].clock; }
    int heightBelow() const;

    BoardFrame* m_board;
    StatusPanel* m_status;
    Scoreboard* m_scoreboard;
    MoveList* m_moveList;
    NoticeBar* m_storeWarning;
    NoticeBar* m_undoNotice;
    NoticeBar* m_notice;
    TaskPanel* m_taskPanel;
    TaskPanel* m_hintPanel;
    TreePanel* m_treePanel = new TreePanel;
    EnginePanel* m_enginePanel = new EnginePanel;
    PosterCard* m_poster = nullptr;
    QWidget* m_moveCard;
    PanelArea* m_panels;
    QBoxLayout* m_boardAndPanels;

    Scene m_scene;
    bool m_showsMoveList = true;
    bool m_showsCoordinates = false;
    bool m_showsStones = false;
};

} // namespace noughts
