#include "app/desktop/ViewController.h"

#include "app/wording/Language.h"

#include <QScreen>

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
    menu.addAction(commands().fullScreen);
    menu.addSeparator();
    addCoordinates();
    addSwitch(menu, tr("Move &Numbers"), "view/moveNumbers", false,
              [board](bool isOn) { board->view().setShowsMoveNumbers(isOn); });
    addSwitch(menu, tr("&Move List"), "view/moveList", true,
              [this](bool isOn) { window().page().setShowsMoveList(isOn); });
    addSwitch(menu, tr("S&tones on Large Boards"), "view/stones", false,
              [this](bool isOn) { window().page().setShowsStones(isOn); });
    addSwitch(menu, tr("&Animation"), "view/animation", true,
              [board](bool isOn) { board->view().setAnimated(isOn); });
    menu.addSeparator();
    addAppearance(tr("&System Colours"), "system", Appearance::System);
    addAppearance(tr("&Light"), "light", Appearance::Light);
    addAppearance(tr("&Dark"), "dark", Appearance::Dark);

    menu.addSeparator();
    addLanguages();

    Theme::apply(m_appearance);
    connect(
        &window(), &MainWindow::systemThemeChanged, this, [this] { Theme::apply(m_appearance); },
        Qt::QueuedConnection);
    restoreGeometry();
}

ViewController::~ViewController()
{
    settings().setValue(geometryKey, window().saveGeometry());
}

/// Until the user chooses, they show on the boards whose players speak of cells by name.
void ViewController::addCoordinates()
{
    static constexpr auto key = "view/coordinates";
    constexpr int largestSmallSide = 6;
    QAction* action = window().viewMenu().addAction(tr("&Coordinates"));
    action->setCheckable(true);
    const auto apply = [this, action] {
        const Rules& rules = window().board().model().board().rules();
        const bool isLarge = std::max(rules.width(), rules.height()) > largestSmallSide;
        action->setChecked(settings().value(key, isLarge).toBool());
        window().page().setShowsCoordinates(action->isChecked());
    };
    apply();
    connect(&window().board().model(), &BoardModel::modelReset, this, apply);
    connect(action, &QAction::triggered, this, [this, apply](bool isOn) {
        settings().setValue(key, isOn);
        apply();
    });
}

/// Qt obeys any size that is stored, however large.
void ViewController::restoreGeometry()
{
    const QByteArray stored = settings().value(geometryKey).toByteArray();
    QWidget trial;
    if (!trial.restoreGeometry(stored))
        return;
    const QRect desktop = trial.screen()->virtualGeometry();
    const QRect place = trial.isMaximized() ? trial.normalGeometry() : trial.geometry();
    if (place.width() <= desktop.width() && place.height() <= desktop.height() &&
        desktop.intersects(place))
        window().restoreGeometry(stored);
}

void ViewController::addLanguages()
{
    QMenu* menu = window().viewMenu().addMenu(tr("Lan&guage"));
    const auto add = [&](const QString& name, const QString& code) {
        addChoice(*menu, m_languages, name, [code] {
            Language::choose(code);
            QCoreApplication::exit(rebuildStatus);
        })->setChecked(code == Language::chosen());
    };
    add(tr("System Language"), {});
    for (const Language::Choice& choice : Language::choices)
        add(choice.name, choice.code);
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
