#pragma once

#include "ui/Actions.h"
#include "ui/Scene.h"
#include "ui/board/BoardFrame.h"
#include "ui/panels/CommentPanel.h"
#include "ui/panels/EnginePanel.h"
#include "ui/panels/ExplorerPanel.h"
#include "ui/panels/MoveList.h"
#include "ui/panels/NoticeBar.h"
#include "ui/panels/Scoreboard.h"
#include "ui/panels/StatusPanel.h"
#include "ui/panels/TaskPanel.h"
#include "ui/panels/TreePanel.h"

namespace noughts {

class PanelArea;
class PosterCard;
class StepButtons;

/// The board, with the score and the status line over it or in a column beside it. PageLayout
/// says where they stand.
class Page final : public QWidget {
    Q_OBJECT

public:
    /// The actions must outlive it.
    explicit Page(const Actions& actions, QWidget* parent = nullptr);

    void display(const Scene& scene);
    const Scene& scene() const { return m_scene; }
    /// None hides them.
    void displayLines(const std::optional<EngineView>& lines);

    void setShowsExplorer(bool shows);
    void setShowsMoveList(bool shows);
    /// Otherwise they show only while some text names a cell.
    void setShowsCoordinates(bool shows);

    BoardFrame& board() const { return *m_board; }
    Scoreboard& scoreboard() const { return *m_scoreboard; }
    MoveList& moveList() const { return *m_moveList; }
    TreePanel& treePanel() const { return *m_treePanel; }
    CommentPanel& commentPanel() const { return *m_commentPanel; }
    EnginePanel& enginePanel() const { return *m_enginePanel; }
    ExplorerPanel& explorerPanel() const { return *m_explorerPanel; }
    NoticeBar& notice() const { return *m_notice; }
    NoticeBar& undoNotice() const { return *m_undoNotice; }
    NoticeBar& storeWarning() const { return *m_storeWarning; }
    TaskPanel& taskPanel() const { return *m_taskPanel; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showOffers();
    void showPoster(const std::optional<Poster>& poster);
    void showDetail();
    void showLook();

    bool showsMoves() const { return m_scene.tree || (m_showsMoveList && m_scene.hasMoves); }
    void arrange();

    const Actions& m_actions;
    /// The first child, so that Tab begins and ends with it.
    BoardFrame* m_board = new BoardFrame(this);
    StatusPanel* m_status = new StatusPanel(this);
    StepButtons* m_steps;
    MoveList* m_moveList = new MoveList;
    TaskPanel* m_taskPanel = new TaskPanel;
    TreePanel* m_treePanel = new TreePanel;
    CommentPanel* m_commentPanel = new CommentPanel;
    EnginePanel* m_enginePanel = new EnginePanel;
    ExplorerPanel* m_explorerPanel = new ExplorerPanel(m_actions);
    QWidget* m_moveCard;
    PanelArea* m_panels;
    Scoreboard* m_scoreboard = new Scoreboard(this);
    /// The last child, since it may cover others.
    QWidget* m_notices = new QWidget(this);
    NoticeBar* m_storeWarning = new NoticeBar;
    NoticeBar* m_notice = new NoticeBar;
    NoticeBar* m_undoNotice = new NoticeBar;
    PosterCard* m_poster = nullptr;
    Scene m_scene;
    /// The parts are then arranged once, when all have their contents.
    bool m_isDisplaying = false;
    bool m_showsMoveList = false;
    bool m_showsCoordinates = false;
};

} // namespace noughts
