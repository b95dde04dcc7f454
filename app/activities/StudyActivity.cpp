#include "app/activities/StudyActivity.h"

#include "app/activities/RuleChoices.h"
#include "app/activities/StudyDetails.h"
#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"

#include <QPointer>

namespace noughts {
namespace {

Study studyOf(const GameCopy& copy, Study::AtTheEnd atTheEnd)
{
    if (copy.study.whole)
        return {copy.study.whole, copy.study.place, atTheEnd};
    // The nodes of a single line are numbered by their ply.
    return {std::make_shared<const TreeRecord>(TreeRecord::of(copy.record)),
            copy.record.game.cursor(), atTheEnd};
}

bool hasMoreThanMoves(const GameTree& tree)
{
    for (GameTree::Node node = GameTree::root; node != GameTree::none;
         node = tree.firstChild(node)) {
        if (tree.nextSibling(node) != GameTree::none || !tree.notes(node).comment.empty())
            return true;
    }
    return false;
}

} // namespace

StudyActivity::StudyActivity(Purpose purpose, QString heading, const GameCopy& copy)
    : m_purpose(purpose),
      m_heading(std::move(heading)),
      m_first(copy.first),
      m_people(copy.people),
      m_stored(copy.study),
      m_subject(copy.study.id),
      m_study(studyOf(copy, purpose == Purpose::Own ? Study::AtTheEnd::Extend
                                                    : Study::AtTheEnd::SideLine)),
      m_showsTree(purpose == Purpose::Own || hasMoreThanMoves(m_study.tree())),
      m_asksForRules(m_study.whole()->stated != TreeRecord::Stated::Rules &&
                     !ruleChoicesFor(shown().rules()).empty())
{
    m_stored.whole.reset();
    if (m_stored.title.isEmpty()) {
        const bool hasNames = !copy.record.xName.empty() || !copy.record.oName.empty();
        m_stored.title =
            m_heading + (hasNames ? ": " + scorecardOf(copy, shown().board()).players : QString());
    }
    connect(&m_replay, &QTimer::timeout, this, [this] {
        m_study.seek(shown().cursor() + 1);
        if (!shown().canRedo() || shown().cursor() >= m_endOfReplay)
            m_replay.stop();
        emit changed();
    });
}

Scene StudyActivity::scene()
{
    const Game& game = shown();
    const Record& record = m_study.game();
    const bool isOnSideLine = m_study.isOnSideLine();
    const bool isAtEnd = !isOnSideLine && game.board() == record.game.board();
    const Ending here = isAtEnd ? record.ending() : Ending::of(game.board());
    const QString state =
        here.isOver() ? GameWords::ending(here) : GameWords::position(game.board());
    const int length = game.setup() == record.game.setup() ? record.game.length() : game.length();
    const QString place =
        isOnSideLine ? tr("Side line") : tr("Move %1 of %2").arg(game.cursor()).arg(length);
    const auto obstacle = m_study.obstacle();
    Scene scene = boardScene(game, m_heading,
                             {place, state,
                              obstacle ? ProblemWords::illegalMove(*obstacle)
                                       : GameWords::terms({game.rules(), record.opening.rule()}),
                              m_showsTree ? m_keeping : QString()});
    if (isAtEnd)
        scene.guide.offers.assign(record.opening.offers().begin(), record.opening.offers().end());
    scene.subject = m_subject;
    scene.spoken += ". " + state;
    scene.ghost = game.board().isOver() ? Mark::None : game.board().toMove();
    scene.offers = {Command::Back, here.isOver() ? Command::Review : Command::PlayFromHere};
    if (m_purpose == Purpose::Analysis)
        scene.ticked = {Command::Analyse};
    for (const RuleChoice& choice : ruleChoicesFor(game.rules())) {
        if (choice.rules == game.rules())
            scene.ticked.insert(choice.command);
    }
    // The tree needs the room more than two nameless cards do.
    if (const Record branch = branchOnShow(m_study); !m_showsTree || !branch.xName.empty() ||
                                                     !branch.oName.empty() ||
                                                     branch.declared.isOver()) {
        scene.scorecard = scorecardOf({branch, m_first}, game.board());
        scene.scorecard->title = tr("Players");
        scene.scorecard->ending = GameWords::ending(branch.ending());
        // The recorded winner may not be the board's.
        for (Scorecard::Seat& seat : scene.scorecard->seats)
            seat.isHighlighted =
                here.isOver() ? seat.mark == winnerOf(here.result) : seat.isHighlighted;
    }
    scene.task = task();
    scene.notice = m_notice;
    if (isEditable())
        addNotes(scene);
    return scene;
}

void StudyActivity::addNotes(Scene& scene) const
{
    const GameTree& tree = m_study.tree();
    const GameTree::Node place = m_study.place();
    for (const auto& [cell, label] : tree.notes(place).labels)
        scene.guide.labels[cell] = ProblemWords::oneLine(QString::fromStdString(label));
    for (const GameTree::Node child : tree.children(place)) {
        if (tree.mover(child) != Mark::None && std::ssize(scene.guide.nextMoves) < Rules::maxCells)
            scene.guide.nextMoves.push_back(tree.move(child));
    }
    if (!m_showsTree) {
        if (scene.guide.nextMoves.size() == 1)
            scene.guide.nextMoves.clear();
        return;
    }
    scene.tree = {{m_study.whole(), &tree}, place, m_study.shape()};
    scene.ticked.insert(Command::ShowTree);
    scene.namesCells = true;
}

Activity::Handlers StudyActivity::handlers()
{
    Handlers all;
    addNavigation(all);
    if (isEditable())
        addEditing(all);
    if (m_purpose == Purpose::Analysis)
        all[Command::Analyse] = [this] { emit finished(); };
    return all;
}

void StudyActivity::addNavigation(Handlers& all)
{
    const GameTree& tree = m_study.tree();
    const GameTree::Node place = m_study.place();
    const int cursor = shown().cursor();
    const auto goingTo = [this](GameTree::Node node) {
        return [this, node] { changeStudy([node](Study& study) { study.goTo(node); }); };
    };
    if (cursor > 0) {
        all[Command::Undo] = all[Command::StepBack] = [this, cursor] { seek(cursor - 1); };
        all[Command::FirstMove] = [this] { seek(0); };
    } else if (place != GameTree::root) {
        all[Command::Undo] = all[Command::StepBack] = goingTo(tree.parent(place));
        all[Command::FirstMove] = goingTo(GameTree::root);
    }
    if (shown().canRedo()) {
        all[Command::Redo] = all[Command::StepForward] = [this, cursor] { seek(cursor + 1); };
        all[Command::LastMove] = [this] { seek(shown().length()); };
    } else if (tree.firstChild(place) != GameTree::none && !m_study.obstacle()) {
        all[Command::Redo] = all[Command::StepForward] = goingTo(tree.firstChild(place));
        all[Command::LastMove] = goingTo(tree.endOfLine(place));
    }
    for (const auto& [command, sibling] :
         {std::pair{Command::PreviousVariation, tree.previousSibling(place)},
          {Command::NextVariation, tree.nextSibling(place)}}) {
        if (sibling != GameTree::none && isEditable())
            all[command] = goingTo(sibling);
    }
}

void StudyActivity::addEditing(Handlers& all)
{
    all[Command::ShowTree] = [this] {
        m_showsTree = !m_showsTree;
        emit changed();
    };
    all[Command::RenameStudy] = [this] { emit titleWanted(); };
    all[Command::Label] = [this] { emit labelWanted({}); };
    if (!shown().board().isOver())
        all[Command::Pass] = [this] { choose(passMove); };
    if (m_study.isOnSideLine())
        all[Command::Promote] = [this] {
            editWithNotice(tr("This is the main line now."), &Study::promote);
        };
    if (m_study.place() != GameTree::root)
        all[Command::DeleteLine] = [this] { deleteLine(); };
    if (m_study.canUndo())
        all[Command::UndoEdit] = [this] { changeStudy(&Study::undo); };
    if (m_notice.button && m_offersUndo)
        all[Command::Undo] = m_notice.button->act;
    for (const RuleChoice& choice : ruleChoicesFor(shown().rules()))
        all[choice.command] = [this, rules = choice.rules] { setRules(rules); };
}

Activity::Allowances StudyActivity::allowances() const
{
    return {.advice = !shown().board().isOver()};
}

GameCopy StudyActivity::copy() const
{
    GameCopy line{branchOnShow(m_study), m_first, snapshot(), m_people};
    if (m_study.isOnSideLine() || shown().setup() != line.record.game.setup()) {
        line.record.game = shown();
        line.record.game.truncate();
        line.record.declared = {};
        line.record.opening = Opening();
    } else {
        line.record.game.seek(shown().cursor());
    }
    return line;
}

StoredStudy StudyActivity::snapshot() const
{
    StoredStudy now = m_stored;
    now.whole = m_study.whole();
    now.place = m_study.place();
    now.changed = QDateTime::currentDateTimeUtc();
    return now;
}

void StudyActivity::keep()
{
    m_stored.isEdited = true;
    emit edited();
}

void StudyActivity::rename(const QString& title)
{
    m_heading = m_stored.title = title;
    if (!m_stored.belongsInStore())
        keep();
    emit renamed();
    emit changed();
}

void StudyActivity::setOrigin(const FileOrigin& origin)
{
    m_stored.origin = origin;
    if (m_stored.belongsInStore())
        keep();
}

void StudyActivity::noteKept(const studyTable::Entry& entry)
{
    const QString kept = tr("Kept in History");
    if (m_keeping == kept && entry.id == m_stored.id && entry.title == m_stored.title)
        return;
    m_keeping = kept;
    if (std::exchange(m_stored.title, entry.title) != entry.title)
        m_heading = ProblemWords::oneLine(entry.title);
    if (std::exchange(m_stored.id, entry.id) != entry.id)
        emit noticed(tr("This study has been changed elsewhere. Both versions are in History, and "
                        "this one is called \"%1\".")
                         .arg(ProblemWords::oneLine(entry.title)));
    emit changed();
}

void StudyActivity::noteUnsaved()
{
    m_keeping = tr("Not saved yet");
    emit changed();
}

void StudyActivity::choose(Cell cell)
{
    changeStudy([cell](Study& study) { study.play(cell); });
}

void StudyActivity::chooseOther(Cell cell)
{
    if (isEditable())
        emit labelWanted(cell);
}

void StudyActivity::seek(int ply)
{
    changeStudy([ply](Study& study) { study.seek(ply); });
    if (m_purpose == Purpose::LookingBack && !m_showsTree && !m_study.isOnSideLine() &&
        shown().cursor() == m_study.game().game.length())
        emit finished();
}

void StudyActivity::replay(std::chrono::milliseconds pace, int lastPly)
{
    m_endOfReplay = lastPly;
    m_replay.start(pace);
}

void StudyActivity::changeStudy(const std::function<void(Study&)>& change)
{
    m_replay.stop();
    const auto before = m_study.whole();
    const Notice noticeBefore = std::exchange(m_notice, {});
    change(m_study);
    // The way back from an edit stays until the next.
    if (m_study.whole() == before && noticeBefore.button && m_notice.text.isEmpty())
        m_notice = noticeBefore;
    if (m_study.whole() != before && isEditable())
        keep();
    emit changed();
}

void StudyActivity::offer(const Notice& notice)
{
    m_notice = notice;
    m_offersUndo = false;
    emit changed();
}

void StudyActivity::dismissNotice()
{
    m_notice = {};
    emit changed();
}

void StudyActivity::editWithNotice(const QString& text, const std::function<void(Study&)>& change)
{
    changeStudy([&](Study& study) {
        change(study);
        m_notice = {text, Button{tr("Undo"), [this] { changeStudy(&Study::undo); }}};
        m_offersUndo = true;
    });
}

/// Undo lasts only while the study is open, so it asks before much is lost.
void StudyActivity::deleteLine()
{
    constexpr int fewLines = 4;
    const auto act = [study = QPointer(this), place = m_study.place()] {
        if (study && study->m_study.place() == place)
            study->editWithNotice(tr("The move has been deleted, with all that followed it."),
                                  &Study::deleteLine);
    };
    m_replay.stop();
    if (const int lines = m_study.tree().leafCount(m_study.place()); lines > fewLines)
        emit confirmationWanted(
            tr("Delete this move and the %L1 variations that follow it?").arg(lines),
            {tr("&Delete"), act});
    else
        act();
}

void StudyActivity::setRules(const Rules& rules)
{
    m_asksForRules = false;
    changeStudy([&](Study& study) {
        try {
            if (rules != shown().rules())
                study.setRules(rules);
        } catch (const RecordError& error) {
            m_notice = {ProblemWords::recordError(error)};
        }
    });
}

std::optional<Task> StudyActivity::task()
{
    if (m_asksForRules) {
        Task asking{
            {},
            shown().rules().isRenju()
                ? tr("The record names no rules, so renju is assumed. Which was it?")
                : tr("The record names no rules, so free gomoku is assumed. Which was it?")};
        if (const auto about = aboutRecord(m_study))
            asking.text = about->text + u'\n' + asking.text;
        for (const RuleChoice& choice : ruleChoicesFor(shown().rules()))
            asking.buttons.append({choice.name, [this, rules = choice.rules] { setRules(rules); }});
        asking.hasButtonsInPairs = true;
        return asking;
    }
    if (m_showsTree)
        return aboutRecord(m_study);
    if (m_purpose == Purpose::Analysis)
        return Task{tr("Analysis"),
                    tr("Move both sides to try things out. Your game waits as you left it.")};
    if (m_study.isOnSideLine())
        return Task{tr("Side line"),
                    tr("You are trying moves. The game itself stays as it was."),
                    {{tr("Back to the Main Line"), [this] {
                          changeStudy([](Study& study) { study.goTo(study.branchPoint()); });
                          seek(shown().cursor());
                      }}}};
    if (auto about = aboutRecord(m_study))
        return about;
    // While looking back nothing is added, so that the move list stays under the pointer.
    if (m_purpose == Purpose::LookingBack || m_purpose == Purpose::Own)
        return std::nullopt;
    return Task{
        tr("A copy"),
        tr("Step through the moves, or click a cell to try another. Nothing here is scored.")};
}

} // namespace noughts
