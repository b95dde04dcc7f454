#include "app/activities/FilePuzzleActivity.h"

#include "app/wording/Sentences.h"
#include "ui/words/Naming.h"
#include "ui/words/StarWords.h"

namespace noughts {

FilePuzzleActivity::FilePuzzleActivity(QString name, std::vector<Problem> problems, QString person,
                                       Store& store, std::uint64_t seed, Clock clock)
    : PuzzleActivity(problems.front().game.rules(), seed, std::move(clock)),
      m_store(store),
      m_name(std::move(name)),
      m_person(std::move(person)),
      m_problems(std::move(problems))
{
    for (const Problem& problem : m_problems)
        m_keys.push_back(ProblemKey::of(problem.game.board()));
    whenReady(m_store.askPuzzleStars(m_person), this, [this](const PuzzleStars& stored) {
        m_earned = stored;
        open(unsolvedFrom(0));
    });
}

Scene FilePuzzleActivity::scene()
{
    const Problem& problem = m_problems[m_index];
    const QString place = tr("Problem %1 of %2").arg(m_index + 1).arg(count());
    Scene scene = PuzzleActivity::scene();
    scene.detail = stage() == Stage::Missed ? comment() : place + " · " + comment();
    if (stage() == Stage::NoPuzzle) {
        scene.game = problem.game;
        scene.headline = place;
        scene.detail = m_isPreparing ? tr("Thinking…")
                                     : tr("The file gives no solution, and no win was found.");
        scene.spoken = sentences({place + u'.', scene.detail});
    } else if (stage() == Stage::Solved) {
        scene.detail = place;
        scene.stars = stars();
        scene.spoken += u' ' + StarWords::spoken(stars());
    }
    if (scene.game == problem.game)
        scene.guide.labels = problem.labels;
    scene.namesCells = Naming::namesCells(problem.game.rules());
    scene.hasMainOffer = stage() == Stage::Solved || stage() == Stage::Missed;
    scene.offers << Command::Suggestion;
    scene.offerTexts[Command::Suggestion] =
        stage() == Stage::Solved ? tr("Next Problem") : tr("Skip");
    scene.task = standing();
    return scene;
}

Task FilePuzzleActivity::standing()
{
    const auto solved = static_cast<int>(std::ranges::count_if(
        m_keys, [this](const ProblemKey& key) { return m_earned.of(key) > 0; }));
    QStringList lines{tr("Solved: %1 of %2").arg(solved).arg(count()), m_problems[m_index].comment};
    lines.removeAll(QString());
    return {.title = m_name,
            .text = lines.join(u'\n'),
            .buttons = {{tr("All Problems…"), [this] { emit listWanted(); }}},
            .progress = Task::Progress{solved, count()},
            .hasMainButton = false};
}

Activity::Handlers FilePuzzleActivity::handlers()
{
    Handlers all = PuzzleActivity::handlers();
    if (count() > 1)
        all[Command::Suggestion] = [this] { next(); };
    return all;
}

void FilePuzzleActivity::open(int index)
{
    using Found = std::optional<Puzzle>;
    m_index = index;
    m_isPreparing = true;
    set(std::nullopt);
    const auto prepare = [problem = m_problems[index]](QPromise<Found>& promise,
                                                       CoachWorker::Tools& tools) {
        promise.addResult(puzzleOf(problem, tools.judge, tools.budget));
    };
    whenReady(coach().start<Found>(Problems::timeToSolve, prepare), this,
              [this](const Found& found) {
                  m_isPreparing = false;
                  set(found);
              });
}

void FilePuzzleActivity::noteResult(const Attempt& outcome)
{
    if (!outcome.isRight)
        return;
    m_earned.earn(m_keys[m_index], stars());
    m_store.submit({change::EarnStars{m_person, m_keys[m_index], stars()}});
}

void FilePuzzleActivity::next()
{
    const int following = (m_index + 1) % count();
    const int unsolved = unsolvedFrom(following);
    open(unsolved == m_index ? following : unsolved);
}

int FilePuzzleActivity::unsolvedFrom(int index) const
{
    for (int step = 0; step < count(); ++step) {
        if (const int candidate = (index + step) % count(); starsOf(candidate) == 0)
            return candidate;
    }
    return index;
}

} // namespace noughts
