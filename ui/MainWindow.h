#pragma once

#include "ui/Actions.h"
#include "ui/Announcer.h"
#include "ui/MenuBar.h"
#include "ui/Page.h"
#include "ui/ToolBar.h"

#include <QMainWindow>

namespace noughts {

/// The menus, the toolbar and the Page, whose text grows with the window. It shows the Scene that
/// it is given, and its parts say what the user did.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    void display(const Scene& scene);
    /// Takes ownership of a sheet, so that a scene can show it.
    void adopt(Sheet& sheet);
    /// Tells a screen reader of something that others can see.
    void announce(const QString& text) { m_announcer->say(text); }

    const Actions& commands() const { return m_actions; }
    Page& page() const { return *m_page; }
    BoardFrame& board() const { return m_page->board(); }
    NoticeBar& notice() const { return m_page->notice(); }

    MenuBar& menus() const { return *m_menus; }

signals:
    /// The desktop may have gone from light to dark, or back.
    void systemThemeChanged();
    /// Esc was pressed on a hint.
    void hintClosed();
    void fileDropped(const QString& path);
    void textDropped(const QString& text);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addHelp();
    /// Closes the innermost thing.
    void escape();
    void connectParts();

    Actions m_actions;
    Page* m_page;
    Announcer* m_announcer = new Announcer(this);
    ToolBar* m_toolBar;
    MenuBar* m_menus;
    double m_textScale = 1;
    QString m_spoken;
    bool m_takesMoves = false;
};

} // namespace noughts
