#include "app/activities/Activities.h"

#include "app/activities/PuzzleActivity.h"
#include "app/activities/ReviewActivity.h"
#include "app/activities/SetupActivity.h"
#include "app/activities/StudyKeeper.h"

namespace noughts {

using Purpose = StudyActivity::Purpose;

void Activities::Closer::operator()(Activity* activity) const
{
    activity->disconnect();
    activity->deleteLater();
}

Activities::Activities(Store& store, PlayerFactory& players, std::uint64_t seed, Clock clock)
    : m_store(store),
      m_coach(seed, clock),
      m_notebook(store, seed, clock),
      m_play(store, players, std::move(clock))
{
    watch(m_play);
    connect(&m_play, &PlayActivity::reviewWanted, this, [this](const GameCopy& lostRound) {
        open({}, lostRound);
        review();
    });
}

Activities::~Activities()
{
    m_coach.cancel();
}

Activity& Activities::top()
{
    if (m_setup || m_study)
        return m_setup ? *m_setup : *m_study;
    return m_match ? *m_match : m_play;
}

Activity::Handlers Activities::handlers()
{
    Activity& shown = top();
    Activity::Handlers all = shown.handlers();
    const auto offer = [&](Command command, bool isAllowed, const std::function<void()>& handler) {
        if (isAllowed)
            all.try_emplace(command, handler);
    };
    const Activity::Allowances allowed = shown.allowances();
    const Game game = shown.copy().record.game;
    offer(Command::Back, allowed.leaving && &shown != &m_play, [this] { goBack(); });
    offer(Command::NewRound, allowed.leaving, [this] { returnToPlay().newRound(); });
    offer(Command::Puzzles, allowed.leaving, [this] { beginPuzzles(); });
    offer(Command::PlayFromHere, m_study && !game.board().isOver(), [this] { playFromHere(); });
    offer(Command::StepBack, allowed.studying && game.cursor() > 0,
          [this, ply = game.cursor() - 1] { lookBack(ply); });
    offer(Command::FirstMove, allowed.studying && game.cursor() > 0, [this] { lookBack(0); });
    offer(Command::Analyse, allowed.studying, [this] { analyse(true); });
    offer(Command::ShowTree, allowed.studying, [this] {
        analyse(false);
        if (!top().scene().tree)
            top().handlers().at(Command::ShowTree)();
    });
    offer(Command::NewStudy, allowed.leaving,
          [this, rules = game.rules()] { beginStudy(tr("Study"), Game(rules)); });
    offer(Command::SetUp, allowed.leaving, [this] { beginSetup(); });
    offer(Command::Review, allowed.studying && game.length() > 0, [this] { review(); });
    offer(Command::MoveValues, m_study || !m_match,
          [&shown] { shown.setShowsValues(!shown.showsValues()); });
    std::erase_if(all, [](const auto& entry) { return !entry.second; });
    return all;
}

PlayActivity& Activities::returnToPlay()
{
    dismissCoach();
    m_setup.reset();
    m_study.reset();
    m_match.reset();
    showTop();
    return m_play;
}

void Activities::openMatch(std::unique_ptr<NetworkActivity> match)
{
    m_isStudyOfRound = false;
    cover(m_match, std::move(match));
}

StudyActivity& Activities::open(const QString& heading, const GameCopy& copy)
{
    StudyActivity& opened = openStudy(Purpose::Opened, heading, copy);
    if (copy.study.origin)
        emit fileOpened(copy.study);
    return opened;
}

StudyActivity& Activities::openOwn(const StoredStudy& study)
{
    return openStudy(Purpose::Own, study.title, {study.whole->record, Mark::X, study});
}

StudyActivity& Activities::beginStudy(const QString& title, const Game& game)
{
    return openOwn(
        {.title = title, .whole = std::make_shared<const TreeRecord>(TreeRecord::of({game}))});
}

void Activities::beginSetup()
{
    const Board board = top().copy().record.game.board();
    if (Game first(board.rules(), board.position()); m_drafts.empty() || m_drafts.back() != first)
        m_drafts.push_back(std::move(first));
    auto* setup = new SetupActivity(m_drafts);
    m_setup.reset(setup);
    setup->setParent(this);
    watch(*setup);
    connect(setup, &Activity::finished, this, &Activities::goBack);
    connect(setup, &SetupActivity::done, this, [this] {
        const bool isFromRound = m_study ? m_isStudyOfRound : !m_match;
        beginStudy(tr("Set-up"), m_drafts.back()).keep();
        m_isStudyOfRound = isFromRound;
    });
    showTop();
}

StudyActivity& Activities::openStudy(Purpose purpose, const QString& heading, const GameCopy& copy)
{
    auto study = std::make_unique<StudyActivity>(purpose, heading, copy);
    StudyActivity& opened = *study;
    m_isStudyOfRound = false;
    cover(m_study, std::move(study));
    return opened;
}

StudyActivity& Activities::openCurrentRound(const QString& heading, const GameCopy& copy)
{
    StudyActivity& opened = open(heading, copy);
    m_isStudyOfRound = true;
    return opened;
}

void Activities::review()
{
    top().noteHelp();
    auto activity = std::make_unique<ReviewActivity>(top().copy(), m_coach);
    ReviewActivity& opened = *activity;
    connect(&opened, &ReviewActivity::reviewed, &m_notebook, &Notebook::noteReview);
    openDerived(std::move(activity));
    opened.begin();
}

void Activities::lookBack(int ply)
{
    GameCopy copy = top().copy();
    if (ply >= copy.record.game.length())
        return;
    copy.record.game.seek(ply);
    copy.study = {};
    auto study = std::make_unique<StudyActivity>(Purpose::LookingBack, tr("Looking back"), copy);
    study->setShowsValues(top().showsValues());
    openDerived(std::move(study));
}

void Activities::analyse(bool showsValues)
{
    if (showsValues)
        top().noteHelp();
    auto study = std::make_unique<StudyActivity>(Purpose::Analysis, tr("Analysis"), top().copy());
    study->setShowsValues(showsValues);
    openDerived(std::move(study));
}

void Activities::beginPuzzles()
{
    const Rules rules = top().copy().record.game.rules();
    const Lineup& players = m_play.round().players;
    const Participant& solver = players[players.first];
    m_isStudyOfRound = false;
    cover(m_study, std::make_unique<PuzzleActivity>(rules, m_coach, m_notebook));
    m_notebook.open(solver.isHuman() ? solver.id() : Participant().id(), rules);
}

void Activities::playFromHere()
{
    const Record record = top().copy().record;
    returnToPlay().playFrom(record);
}

void Activities::goBack()
{
    if (m_setup) {
        m_setup.reset();
        showTop();
        if (const Board now = top().copy().record.game.board();
            m_drafts.back().setup() != now.position())
            emit noticed(tr("The set-up was left. Undo in the next one brings it back."));
        return;
    }
    dismissCoach();
    (m_study ? m_study : m_match).reset();
    showTop();
}

void Activities::openDerived(std::unique_ptr<Activity> activity)
{
    if (!m_study)
        m_isStudyOfRound = !m_match;
    cover(m_study, std::move(activity));
}

void Activities::cover(Slot& slot, std::unique_ptr<Activity> activity)
{
    dismissCoach();
    m_setup.reset();
    m_study.reset();
    slot.reset(activity.release());
    if (auto* study = qobject_cast<StudyActivity*>(slot.get())) {
        new StudyKeeper(*study, m_store);
        connect(study, &StudyActivity::noticed, this, &Activities::noticed);
        connect(study, &StudyActivity::titleWanted, this, &Activities::titleWanted);
        connect(study, &StudyActivity::labelWanted, this, &Activities::labelWanted);
        connect(study, &StudyActivity::confirmationWanted, this, &Activities::confirmationWanted);
    }
    slot->setParent(this);
    watch(*slot);
    connect(slot.get(), &Activity::helped, this, [this] {
        if (m_isStudyOfRound)
            m_play.noteHelp();
    });
    connect(slot.get(), &Activity::finished, this, [this](const QString& message) {
        goBack();
        emit noticed(message);
    });
    showTop();
}

void Activities::watch(const Activity& activity) const
{
    connect(&activity, &Activity::changed, this, &Activities::changed);
    connect(&activity, &Activity::happened, this, &Activities::happened);
    connect(&activity, &Activity::timeRanLow, this, &Activities::timeRanLow);
    connect(&activity, &Activity::lookBackWanted, this, &Activities::lookBack);
}

void Activities::dismissCoach()
{
    m_coach.cancel();
    m_notebook.close();
    if (m_study)
        m_notebook.disconnect(m_study.get());
}

void Activities::showTop()
{
    m_play.setSuspended(&top() != &m_play);
    emit changed();
}

} // namespace noughts
