#include "app/desktop/ViewController.h"

namespace noughts {
namespace {

constexpr auto appearanceKey = "view/appearance";
constexpr auto geometryKey = "window/geometry";

} // namespace

ViewController::ViewController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent)
{
    QMenu& menu = window().viewMenu();
    BoardFrame* board = &window().board();
    addSwitch(menu, tr("&Coordinates"), "view/coordinates", false,
              [board](bool isOn) { board->setShowsCoordinates(isOn); });
    addSwitch(menu, tr("Move &Numbers"), "view/moveNumbers", false,
              [board](bool isOn) { board->view().setShowsMoveNumbers(isOn); });
    addSwitch(menu, tr("&Move List"), "view/moveList", true,
              [this](bool isOn) { window().setShowsMoveList(isOn); });
    addSwitch(menu, tr("&Animation"), "view/animation", true,
              [board](bool isOn) { board->view().setAnimated(isOn); });
    menu.addSeparator();
    addAppearance(tr("&System Colours"), "system", Appearance::System);
    addAppearance(tr("&Light"), "light", Appearance::Light);
    addAppearance(tr("&Dark"), "dark", Appearance::Dark);

    Theme::apply(m_appearance);
    connect(
        &window(), &MainWindow::systemThemeChanged, this, [this] { Theme::apply(m_appearance); },
        Qt::QueuedConnection);
    window().restoreGeometry(settings().value(geometryKey).toByteArray());
}

ViewController::~ViewController()
{
    settings().setValue(geometryKey, window().saveGeometry());
}

void ViewController::addAppearance(const QString& text, const QString& key, Appearance appearance)
{
    QAction* action = addChoice(window().viewMenu(), m_appearances, text, [this, key, appearance] {
        m_appearance = appearance;
        settings().setValue(appearanceKey, key);
        Theme::apply(appearance);
    });
    if (appearance == Appearance::System || settings().value(appearanceKey) == key) {
        action->setChecked(true);
        m_appearance = appearance;
    }
}

} // namespace noughts
