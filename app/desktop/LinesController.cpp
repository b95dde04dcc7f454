#include "app/desktop/LinesController.h"

#include "app/session/Engines.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

constexpr auto lineCountKey = "lines/count";
constexpr auto threadsKey = "lines/threads";
constexpr auto memoryKey = "lines/memory";
constexpr auto programKey = "lines/engine";
constexpr int usualLineCount = 3;
constexpr int mostLines = 5;
constexpr int usualMebibytes = 256;
constexpr int mostMebibytes = 4096;

QString movesInWords(const std::vector<Cell>& moves)
{
    QStringList names;
    std::ranges::transform(moves, std::back_inserter(names), &GameWords::move);
    return names.join(u' ');
}

} // namespace

LinesController::LinesController(MainWindow& window, Activities& activities, QSettings& settings,
                                 std::uint64_t seed, const Clock& clock, QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_settings(settings),
      m_worker(seed, clock)
{
    addSettings();
    connect(m_window.commands().engineLines, &QAction::triggered, this, &LinesController::toggle);
    connect(&m_activities, &Activities::changed, this, &LinesController::follow);
    connect(&m_window.page().enginePanel(), &EnginePanel::lineChosen, this,
            &LinesController::playLine);
}

void LinesController::addSettings()
{
    QMenu& menu = m_window.menus().engine();
    QMenu* engines = menu.addMenu(tr("&Engine"));
    connect(engines, &QMenu::aboutToShow, this, [this, engines] { listEngines(*engines); });
    const auto number = [](int value) { return QLocale().toString(value); };
    QList<int> threads;
    for (int count = 1; count < QThread::idealThreadCount(); count *= 2)
        threads << count;
    addSetting(*menu.addMenu(tr("&Lines")), lineCountKey, usualLineCount, {1, 2, 3, mostLines},
               number);
    addSetting(*menu.addMenu(tr("&Threads")), threadsKey, 1, threads << QThread::idealThreadCount(),
               number);
    addSetting(*menu.addMenu(tr("&Memory")), memoryKey, usualMebibytes,
               {64, usualMebibytes, 1024, mostMebibytes}, [](int mebibytes) {
                   return QLocale().formattedDataSize(qint64{mebibytes} << 20, 0);
               });
}

void LinesController::addSetting(QMenu& menu, const char* key, int usual, const QList<int>& values,
                                 const std::function<QString(int)>& text)
{
    for (const int value : values) {
        addChoice(menu, groupOf(menu), text(value), [=, this] {
            m_settings.setValue(key, value);
            restart();
        })->setChecked(value == setting(key, usual, values.last()));
    }
}

void LinesController::listEngines(QMenu& menu)
{
    menu.clear();
    for (const QString& program : QStringList{{}} + Engines(m_settings).programs()) {
        addChoice(menu, groupOf(menu),
                  program.isEmpty() ? tr("Built In") : menuText(Engines::nameOf(program)),
                  [this, program] {
                      m_settings.setValue(programKey, program);
                      restart();
                  })
            ->setChecked(program == m_settings.value(programKey).toString());
    }
    menu.addSeparator();
    menu.addAction(m_window.commands().addEngine);
}

int LinesController::setting(const char* key, int usual, int most) const
{
    return std::clamp(m_settings.value(key, usual).toInt(), 1, most);
}

void LinesController::toggle(bool isOn)
{
    if (isOn && !m_activities.study())
        m_activities.analyse(false);
    follow();
}

void LinesController::follow()
{
    StudyActivity* study = m_activities.study();
    QAction* action = m_window.commands().engineLines;
    action->setEnabled(m_activities.top().permissions().studying);
    const bool isOn = study != nullptr && action->isChecked();
    action->setChecked(isOn);
    const auto position = isOn ? std::optional(study->study().shown().board()) : std::nullopt;
    if (std::exchange(m_position, position) != position)
        restart();
}

void LinesController::restart()
{
    m_worker.cancel();
    m_other.reset();
    m_reportedDepth.reset();
    if (!m_position) {
        m_window.page().displayLines(std::nullopt);
        return;
    }
    const QString program = m_settings.value(programKey).toString();
    const bool isOther = Engines(m_settings).programs().contains(program);
    const int count = isOther ? 1 : setting(lineCountKey, usualLineCount, mostLines);
    m_view = {.title = isOther ? Engines::nameOf(program) : tr("Engine"),
              .summary = m_position->isOver() ? GameWords::position(*m_position) : tr("Thinking…"),
              .hasStones = Naming::hasStones(m_position->rules()),
              .room = count,
              .message = isOther ? std::optional(QString()) : std::nullopt};
    m_window.page().displayLines(m_view);
    if (m_position->isOver())
        return;
    m_activities.top().noteHelp();
    m_tempo.limits = {
        .threads = setting(threadsKey, 1, QThread::idealThreadCount()),
        .memory = static_cast<std::size_t>(setting(memoryKey, usualMebibytes, mostMebibytes))
                  << 20};
    m_running.start();
    if (isOther) {
        askOtherEngine(program);
        return;
    }
    const auto job = [board = *m_position, count, limits = m_tempo.limits](
                         QPromise<BestLines>& promise, CoachWorker::Tools& tools) {
        findBestLines(board, count, limits, tools.stop,
                      [&](const BestLines& found) { promise.addResult(found); });
    };
    whenReady(m_worker.start<BestLines>({}, job), this,
              [this](const BestLines& found) { showLines(found); });
}

/// The protocol has no analysis, so it is asked for a move again and again, with twice the time.
void LinesController::askOtherEngine(const QString& program)
{
    using namespace std::chrono_literals;
    m_tempo.limits.time = 500ms;
    m_other = std::make_unique<EnginePlayer>(program, m_tempo, EnginePlayer::OnFailure::Wait);
    const Contest contest(m_activities.study()->study().shown());
    const auto showMessage = [this](const QString& text) {
        m_view.message = ProblemWords::oneLine(text);
        m_window.page().displayLines(m_view);
    };
    const auto messages = std::make_shared<EngineMessages>(contest.game.rules());
    connect(m_other.get(), &EnginePlayer::said, this, [=, this](const QString& text) {
        messages->hear(text);
        // Only its first move shows how it names cells. Each later search begins shallow again.
        if (const EngineReport report = messages->report();
            m_reportedDepth && report.depth >= m_reportedDepth)
            showReport(report);
        showMessage(messages->last());
    });
    connect(m_other.get(), &Player::failed, this, [this, showMessage](const QString& problem) {
        if (m_view.lines.isEmpty())
            m_view.summary.clear();
        showMessage({});
        m_window.notice().setMessage(ProblemWords::oneLine(problem));
    });
    connect(m_other.get(), &Player::acted, this, [=, this](const Action& action) {
        messages->hearMove(action.step.cell);
        EngineReport report = messages->report();
        if (report.line.empty() || report.line.front() != action.step.cell)
            report.line = {action.step.cell};
        showReport(report);
        if (!report.depth)
            m_view.summary = tr("Its choice in %L1 s")
                                 .arg(std::chrono::duration<double>(*m_tempo.limits.time).count());
        showMessage(messages->last());
        *m_tempo.limits.time *= 2;
        if (m_tempo.limits.time < 2h)
            m_other->beginTurn({contest});
    });
    m_other->beginTurn({contest});
}

/// What another program calls a win is not proved, so it keeps the program's own words.
void LinesController::showReport(const EngineReport& report)
{
    std::vector<Cell> moves;
    for (Board board = *m_position; const Cell move : report.line) {
        if (board.play(move))
            break;
        moves.push_back(move);
    }
    if (moves.empty())
        return;
    const bool hasValue = !report.value.isEmpty();
    m_view.lines = {{.moves = moves,
                     .text = movesInWords(moves),
                     .spokenValue = hasValue ? report.value : tr("Best move"),
                     .value = report.value,
                     .shortValue = hasValue ? report.value : QStringLiteral("★")}};
    m_reportedDepth = report.depth;
    summarise(report.depth, report.chance);
}

void LinesController::showLines(const BestLines& found)
{
    m_view.lines.clear();
    for (const BestLines::Line& line : found.lines) {
        const MoveValue& value = line.value;
        std::vector<Cell> moves = value.line;
        moves.insert(moves.begin(), value.move);
        const QString brief = CoachWords::shortValue(value);
        m_view.lines.append({.moves = moves,
                             .text = movesInWords(moves),
                             .kind = static_cast<ValueNote::Kind>(value.value),
                             .spokenValue = CoachWords::value(value),
                             .value = value.value == Value::Unknown ? tr("%1%").arg(brief)
                                                                    : CoachWords::value(value),
                             .shortValue = brief});
    }
    const auto estimate = std::ranges::find(found.lines, Value::Unknown,
                                            [](const auto& line) { return line.value.value; });
    summarise(estimate == found.lines.end() ? std::nullopt : std::optional(estimate->depth),
              found.lines.front().value.chance);
    const auto thousands =
        found.nodes / static_cast<std::uint64_t>(std::max<qint64>(1, m_running.elapsed()));
    m_view.speed = tr("%L1 k nodes/s per thread").arg(thousands);
    m_window.page().displayLines(m_view);
}

void LinesController::summarise(std::optional<int> depth, std::optional<double> chance)
{
    const Mark mover = m_position->toMove();
    m_view.summary = tr("for %1").arg(GameWords::mark(mover, m_position->rules()));
    if (depth)
        m_view.summary += " · " + tr("depth %1").arg(*depth);
    m_view.chanceOfX = chance && mover == Mark::O ? 1 - *chance : chance;
}

void LinesController::playLine(const std::vector<Cell>& moves)
{
    m_activities.study()->changeStudy([&](Study& study) {
        study.branch(moves);
        study.stepForward();
    });
}

} // namespace noughts
