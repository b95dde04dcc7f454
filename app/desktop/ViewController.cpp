#include "app/desktop/ViewController.h"

#include "app/wording/Language.h"
#include "ui/words/Naming.h"

#include <QScreen>
#include <QTimer>

namespace noughts {
namespace {

constexpr auto appearanceKey = "view/appearance";
constexpr auto coordinatesKey = "view/coordinates";
constexpr auto geometryKey = "window/geometry";

const char* moveListKey(bool isBoardLarge)
{
    return isBoardLarge ? "view/moveList" : "view/moveListOnSmallBoards";
}

} // namespace

ViewController::ViewController(MainWindow& window, Preferences& preferences, QSettings& settings,
                               QObject* parent)
    : QObject(parent), m_window(window), m_settings(settings)
{
    addAppearances(preferences);
    addLanguages(preferences);
    addCoordinates(preferences);
    addSwitches(preferences);
    connect(m_window.commands().preferences, &QAction::triggered, this,
            [this, &preferences] { preferences.open(m_window); });
    connect(m_window.commands().moveList, &QAction::triggered, this, [this](bool isOn) {
        m_settings.setValue(moveListKey(isBoardLarge()), isOn);
        followBoard();
    });
    connect(&m_window.board().model(), &BoardModel::modelReset, this, &ViewController::followBoard);
    followBoard();
    restoreGeometry();
}

ViewController::~ViewController()
{
    m_settings.setValue(geometryKey, m_window.saveGeometry());
}

void ViewController::addAppearances(Preferences& preferences)
{
    // In the order of Appearance.
    static const QStringList names{"system", "light", "dark"};
    m_appearance = static_cast<Appearance>(
        std::max<qsizetype>(0, names.indexOf(m_settings.value(appearanceKey).toString())));
    preferences.addChoice(Preferences::Section::Look,
                          {tr("&Colours:"),
                           {tr("As the system"), tr("Light"), tr("Dark")},
                           [this] { return static_cast<int>(m_appearance); },
                           [this](int chosen) {
                               m_appearance = static_cast<Appearance>(chosen);
                               m_settings.setValue(appearanceKey, names.at(chosen));
                               Theme::apply(m_appearance);
                           }});
    Theme::apply(m_appearance);
    connect(
        &m_window, &MainWindow::systemThemeChanged, this, [this] { Theme::apply(m_appearance); },
        Qt::QueuedConnection);
}

void ViewController::addLanguages(Preferences& preferences)
{
    QStringList names{tr("As the system")};
    QStringList codes{QString()};
    for (const Language::Choice& choice : Language::choices) {
        names << choice.name;
        codes << choice.code;
    }
    // It waits a moment, since an arrow key chooses each language on its way.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(350));
    connect(pause, &QTimer::timeout, this, [before = Language::chosen()] {
        if (Language::chosen() != before)
            QCoreApplication::exit(rebuildStatus);
    });
    preferences.addChoice(
        Preferences::Section::Look,
        {languageLabel(), names,
         [codes] { return std::max(0, static_cast<int>(codes.indexOf(Language::chosen()))); },
         [codes, pause](int chosen) {
             Language::choose(codes.at(chosen));
             pause->start();
         }});
}

void ViewController::addCoordinates(Preferences& preferences)
{
    enum Option { OnLargeBoards, Always, WhenNamed };
    const auto chosen = [this] {
        if (!m_settings.contains(coordinatesKey))
            return OnLargeBoards;
        return m_settings.value(coordinatesKey).toBool() ? Always : WhenNamed;
    };
    const auto choose = [this](int option) {
        if (option == OnLargeBoards)
            m_settings.remove(coordinatesKey);
        else
            m_settings.setValue(coordinatesKey, option == Always);
        followBoard();
    };
    preferences.addChoice(Preferences::Section::Look,
                          {tr("C&oordinates:"),
                           {tr("On large boards"), tr("Always"), tr("Only when needed")},
                           chosen,
                           choose});
}

void ViewController::addSwitches(Preferences& preferences)
{
    using enum Preferences::Section;
    preferences.addSwitch(Look, tr("Move &numbers"), "view/moveNumbers", false,
                          [this](bool isOn) { m_window.board().view().setShowsMoveNumbers(isOn); });
    preferences.addSwitch(Look, tr("Black and white &stones on large boards"), "view/stones", true,
                          [](bool isOn) { Naming::prefer({isOn, Naming::preferences().faces}); });
    preferences.addSwitch(Look, tr("Opponents with &faces"), "view/faces", true,
                          [](bool isOn) { Naming::prefer({Naming::preferences().stones, isOn}); });
}

bool ViewController::isBoardLarge() const
{
    return Naming::suitsStones(m_window.board().model().board().rules());
}

void ViewController::followBoard()
{
    const bool isLarge = isBoardLarge();
    const bool hasMoveList = m_settings.value(moveListKey(isLarge), isLarge).toBool();
    m_window.commands().moveList->setChecked(hasMoveList);
    m_window.page().setShowsMoveList(hasMoveList);
    m_window.page().setShowsCoordinates(m_settings.value(coordinatesKey, isLarge).toBool());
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

} // namespace noughts
