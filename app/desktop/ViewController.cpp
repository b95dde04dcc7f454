#include "app/desktop/ViewController.h"

#include "app/desktop/SettingSwitch.h"
#include "app/wording/Language.h"
#include "ui/words/Naming.h"

#include <QScreen>

namespace noughts {
namespace {

constexpr auto appearanceKey = "view/appearance";
constexpr auto geometryKey = "window/geometry";

} // namespace

ViewController::ViewController(MainWindow& window, QSettings& settings, QObject* parent)
    : QObject(parent), m_window(window), m_settings(settings)
{
    QMenu& menu = m_window.viewMenu();
    BoardFrame* board = &m_window.board();
    menu.addAction(m_window.commands().fullScreen);
    menu.addSeparator();
    addCoordinates();
    addSwitch(menu, m_settings, tr("Move &Numbers"), "view/moveNumbers", false,
              [board](bool isOn) { board->view().setShowsMoveNumbers(isOn); });
    addSwitch(menu, m_settings, tr("&Move List"), "view/moveList", true,
              [this](bool isOn) { m_window.page().setShowsMoveList(isOn); });
    addSwitch(menu, m_settings, tr("S&tones on Large Boards"), "view/stones", true,
              [this](bool isOn) {
                  Naming::prefer({isOn, true});
                  m_window.page().setShowsStones(isOn);
              });
    addSwitch(menu, m_settings, tr("&Animation"), "view/animation", true,
              [board](bool isOn) { board->view().setAnimated(isOn); });
    menu.addSeparator();
    addAppearance(tr("&System Colours"), "system", Appearance::System);
    addAppearance(tr("&Light"), "light", Appearance::Light);
    addAppearance(tr("&Dark"), "dark", Appearance::Dark);

    menu.addSeparator();
    addLanguages();

    Theme::apply(m_appearance);
    connect(
        &m_window, &MainWindow::systemThemeChanged, this, [this] { Theme::apply(m_appearance); },
        Qt::QueuedConnection);
    restoreGeometry();
}

ViewController::~ViewController()
{
    m_settings.setValue(geometryKey, m_window.saveGeometry());
}

/// Until the user chooses, coordinates show on large grids, whose players name their moves.
void ViewController::addCoordinates()
{
    static constexpr auto key = "view/coordinates";
    constexpr int largestSmallSide = 6;
    QAction* action = m_window.viewMenu().addAction(tr("&Coordinates"));
    action->setCheckable(true);
    const auto apply = [this, action] {
        const Rules& rules = m_window.board().model().board().rules();
        const bool isLarge = rules.traits().layout == Layout::Grid &&
                             std::max(rules.width(), rules.height()) > largestSmallSide;
        action->setChecked(m_settings.value(key, isLarge).toBool());
        m_window.page().setShowsCoordinates(action->isChecked());
    };
    apply();
    connect(&m_window.board().model(), &BoardModel::modelReset, this, apply);
    connect(action, &QAction::triggered, this, [this, apply](bool isOn) {
        m_settings.setValue(key, isOn);
        apply();
    });
}

/// Qt obeys any size that is stored, however large.
void ViewController::restoreGeometry()
{
    const QByteArray stored = m_settings.value(geometryKey).toByteArray();
    QWidget trial;
    if (!trial.restoreGeometry(stored))
        return;
    const QRect desktop = trial.screen()->virtualGeometry();
    const QRect place = trial.isMaximized() ? trial.normalGeometry() : trial.geometry();
    if (place.width() <= desktop.width() && place.height() <= desktop.height() &&
        desktop.intersects(place))
        m_window.restoreGeometry(stored);
}

void ViewController::addLanguages()
{
    QMenu* menu = m_window.viewMenu().addMenu(tr("Lan&guage"));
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
    QAction* action = addChoice(m_window.viewMenu(), m_appearances, text, [this, key, appearance] {
        m_appearance = appearance;
        m_settings.setValue(appearanceKey, key);
        Theme::apply(appearance);
    });
    if (appearance == Appearance::System || m_settings.value(appearanceKey) == key) {
        action->setChecked(true);
        m_appearance = appearance;
    }
}

} // namespace noughts
