#include "app/desktop/OpponentController.h"

#include "app/session/Engines.h"
#include "app/wording/GameWords.h"
#include "app/wording/LevelWords.h"
#include "engine/search/Level.h"

#include <QFileDialog>

namespace noughts {

OpponentController::OpponentController(MainWindow& window, Activities& activities, People& people,
                                       QSettings& settings, QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_people(people),
      m_settings(settings),
      m_endOfLadder(window.menus().opponent().addSeparator()),
      m_twoPlayers(addChoice(window.menus().opponent(), m_opponents, tr("&Two Players"),
                             [this] { playAgainst({}); })),
      m_advanced(new QMenu(tr("&Advanced"), &window.menus().opponent())),
      m_endOfLevels(m_advanced->addSeparator())
{
    QMenu& menu = m_window.menus().opponent();
    const Actions& actions = m_window.commands();
    menu.addActions({actions.host, actions.join});
    menu.addSeparator();
    menu.addMenu(m_advanced);
    menu.setToolTipsVisible(true);
    m_advanced->setToolTipsVisible(true);
    m_opponents.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Level level : allLevels)
        m_levels[level] =
            addChoice(*m_advanced, m_opponents, {}, [this, level] { playAgainst({level}); });
    QMenu* engines = m_advanced->addMenu(tr("Other &Engines"));
    addWatching();
    m_advanced->addAction(actions[Command::MoveNow]);

    connect(&menu, &QMenu::aboutToShow, this, &OpponentController::arrangeLevels);
    connect(engines, &QMenu::aboutToShow, this, [this, engines] { listEngines(*engines); });
    connect(actions.addEngine, &QAction::triggered, this, &OpponentController::askForEngine);
    connect(&m_activities.play(), &PlayActivity::stepTaken, this,
            [this](const Terms& next, Level level) {
                PlayActivity& play = m_activities.play();
                play.begin(next, play.seating(m_people.user(), m_people.named(Participant{level})),
                           play.match().target());
            });
    connect(&m_window.page().scoreboard(), &Scoreboard::choicesWanted, this,
            &OpponentController::listChoices);
}

void OpponentController::addWatching()
{
    QMenu* watching = m_advanced->addMenu(tr("&Watch Two Computers"));
    for (const auto& [text, mark] :
         {std::pair{tr("&First Player"), Mark::X}, {tr("&Second Player"), Mark::O}}) {
        QMenu* levels = watching->addMenu(text);
        connect(levels, &QMenu::aboutToShow, this, [this, levels, side = mark] {
            levels->clear();
            listWatchers(side, *levels);
        });
    }
}

void OpponentController::arrangeLevels()
{
    QMenu& menu = m_window.menus().opponent();
    const bool isWatching = lineup().humanCount() == 0;
    m_twoPlayers->setChecked(lineup().humanCount() == 2);
    for (const auto& [level, action] : m_levels) {
        menu.removeAction(action);
        m_advanced->insertAction(m_endOfLevels, action);
        action->setText(GameWords::level(level, terms()));
        action->setToolTip(LevelWords::description(level, terms()));
        action->setChecked(!isWatching && level == lineup()[opponent(lineup().first)].level);
    }
    const auto stars = m_activities.play().stars();
    for (int number = 0; const Level level : ladderFor(terms().rules)) {
        QAction* action = m_levels.at(level);
        QString standing = LevelWords::rating(level, terms());
        if (standing.isEmpty() && stars && !isWatching)
            standing = QString(stars->at(level), u'★').leftJustified(mostStars, u'☆');
        action->setText(
            QString("&%1. %2\t%3").arg(QString::number(++number), action->text(), standing));
        m_advanced->removeAction(action);
        menu.insertAction(m_endOfLadder, action);
    }
}

void OpponentController::listChoices(Mark mark, QMenu* menu)
{
    if (lineup().humanCount() == 0) {
        listWatchers(mark, *menu);
    } else if (mark != lineup().first) {
        arrangeLevels();
        const QList<QAction*> all = m_window.menus().opponent().actions();
        menu->addActions(all.first(all.indexOf(m_twoPlayers) + 1));
        menu->setToolTipsVisible(true);
    }
}

void OpponentController::listEngines(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const QStringList programs = Engines(m_settings).programs();
    for (const QString& program : programs) {
        addChoice(menu, groupOf(menu), menuText(Engines::nameOf(program)),
                  [this, program] { playAgainst({.program = program}); })
            ->setChecked(lineup().humanCount() > 0 &&
                         lineup()[opponent(lineup().first)].program == program);
    }
    menu.addSeparator();
    menu.addAction(m_window.commands().addEngine);
    QMenu* removing = menu.addMenu(tr("&Remove From the List"));
    removing->setEnabled(!programs.isEmpty());
    for (const QString& program : programs) {
        removing->addAction(menuText(program), this, [this, program] {
            Engines(m_settings).remove(program);
            m_window.notice().display(
                {tr("%1 is no longer on the list.").arg(Engines::nameOf(program)),
                 Button{tr("Undo"), [this, program] {
                            Engines(m_settings).add(program);
                            m_window.notice().display({});
                        }}});
        });
    }
}

void OpponentController::askForEngine()
{
    auto* dialog =
        new QFileDialog(&m_window, tr("Choose a Gomocup Program That You Trust"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& program) {
        const QString name = Engines::nameOf(program);
        if (!QFileInfo(program).isExecutable()) {
            m_window.notice().setMessage(tr("%1 is not a program that can be run.").arg(name));
            return;
        }
        Engines(m_settings).add(program);
        m_window.notice().display(
            {tr("%1 has been added. You can play it, watch it, or have it analyse.").arg(name),
             Button{tr("Play Against It"), [this, program] {
                        m_window.notice().display({});
                        if (m_activities.top().permissions().leaving) {
                            m_activities.returnToPlay();
                            playAgainst({.program = program});
                        }
                    }}});
    });
    dialog->open();
}

void OpponentController::playAgainst(const Participant& rival)
{
    const Participant own = m_people.user();
    const Participant other = rival.isHuman() ? m_people.opponentOf(own) : m_people.named(rival);
    PlayActivity& play = m_activities.play();
    // Whoever takes over a round in the middle leaves the person their marks.
    const bool isUnderWay = play.round().hasPersonMoved() && !play.round().ending().isOver();
    play.changePlayers(isUnderWay ? Lineup::seating(own, lineup().first, other)
                                  : play.seating(own, other));
}

void OpponentController::watch(Mark mark, const Participant& computer)
{
    const Lineup& now = lineup();
    if (now.humanCount() == 0 && now[mark].kind() == computer.kind())
        return;
    Participant other = computer;
    for (const Mark side : {mark, opponent(mark)}) {
        if (now[side].isComputer())
            other = *Participant::ofKind(now[side].kind());
    }
    m_activities.play().changePlayers(m_people.named(
        mark == Mark::X ? Lineup::of(computer, other) : Lineup::of(other, computer)));
}

void OpponentController::listWatchers(Mark mark, QMenu& menu)
{
    const auto add = [&](const QString& name, const Participant& computer) {
        addChoice(menu, groupOf(menu), name, [this, mark, computer] {
            watch(mark, computer);
        })->setChecked(lineup().humanCount() == 0 && lineup()[mark].kind() == computer.kind());
    };
    for (const Level level : allLevels)
        add(GameWords::level(level, terms()), {level});
    for (const QString& program : Engines(m_settings).programs())
        add(menuText(Engines::nameOf(program)), {.program = program});
}

} // namespace noughts
