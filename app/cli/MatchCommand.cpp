#include "app/cli/Answers.h"
#include "app/cli/match/Match.h"
#include "app/files/GameFiles.h"
#include "app/files/GameSource.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"
#include "engine/game/Hash.h"
#include "engine/records/GameLines.h"
#include "engine/search/BalancedOpening.h"

#include <QFile>
#include <QScopeGuard>
#include <QTextStream>

#include <future>

namespace noughts {
namespace {

void declareMatch(Arguments& arguments)
{
    arguments.addPositional(
        "FIRST SECOND",
        Cli::tr("Each a level or a Gomocup program, with any limits of its own: best,threads=2"));
    arguments.addOption("games", Cli::tr("How many games, rounded up to pairs (default 20)."), "N");
    arguments.addOption(
        "rules", Cli::tr("The rules, for random balanced openings (default 15x15:5)."), "RULES");
    arguments.addOption("openings", Cli::tr("A file of openings instead, one game text a line."),
                        "FILE");
    arguments.addTermsOptions();
    arguments.addOption(
        "sprt", Cli::tr("Stop once it is clear whether FIRST is equal or this many Elo stronger."),
        "ELO");
    arguments.addOption("parallel", Cli::tr("Games played at once (default 1)."), "N");
    arguments.addOption("sgf", Cli::tr("Write the games to this file."), "FILE");
    arguments.addSearchOptions();
    declareJson(arguments);
}

std::vector<Game> openingsIn(const QString& path, const Rules& rules)
{
    std::vector<Game> openings;
    for (const QString& line : QTextStream(GameFiles::readBytes(path)).readAll().split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const auto offsets = readOffsets(line.toStdString(), rules);
        if (offsets && offsets->illegalMove)
            throw UserError(ProblemWords::illegalMove(*offsets->illegalMove, offsets->game));
        openings.push_back(offsets ? offsets->game
                                   : GameSource::ofText(line).read(0, rules).record.game);
        requireOpen(openings.back().board());
    }
    if (openings.empty())
        throw UserError(Cli::tr("There are no openings in %1.").arg(path));
    return openings;
}

std::vector<Game> openingsOf(const Arguments& arguments, int count, Rng& random)
{
    const Rules rules = arguments.rules().value_or(arguments.usualRules(Rules::gomoku()));
    if (arguments.has("openings"))
        return openingsIn(arguments.text("openings"), rules);
    std::vector<Game> openings;
    if (arguments.opening() != OpeningRule::None)
        return {Game(rules)};
    // The small network never changes, so a seed gives the same openings in every release.
    Minimax minimax(Strength::Light);
    while (std::ssize(openings) < count)
        openings.push_back(balancedOpening(rules, minimax, random));
    return openings;
}

QString summaryOf(const MatchStatistics& statistics)
{
    return Cli::tr("%1 won, %2 drawn, %3 lost: %4%, Elo %5 ± %6")
        .arg(statistics.total().x)
        .arg(statistics.total().draws)
        .arg(statistics.total().o)
        .arg(100 * statistics.share(), 0, 'f', 1)
        .arg(qRound(statistics.elo()))
        .arg(qRound(statistics.eloError()));
}

/// For scripts, and in the user's language.
std::pair<QString, QString> sprtVerdict(double ratio)
{
    if (std::abs(ratio) < MatchStatistics::decisiveRatio)
        return {"undecided", Cli::tr("undecided")};
    if (ratio > 0)
        return {"stronger", Cli::tr("stronger")};
    return {"not stronger", Cli::tr("not stronger")};
}

Answer timingOf(const QString& name, const Match::Timing& timing)
{
    const double mean = 1000 * timing.seconds / std::max(1, timing.moves);
    Answer answer{{{"name", name},
                   {"mean_ms", mean},
                   {"longest_ms", 1000 * timing.longestSeconds},
                   {"over_time", timing.overTime},
                   {"forfeits", timing.forfeits},
                   {"lost_on_time", timing.lostOnTime}},
                  name + ": " +
                      Cli::tr("%1 ms a move, longest %2 ms, over time %3, forfeits %4")
                          .arg(qRound(mean))
                          .arg(qRound(1000 * timing.longestSeconds))
                          .arg(timing.overTime)
                          .arg(timing.forfeits)};
    if (timing.lostOnTime > 0)
        answer.line += ", " + Cli::tr("lost on time %1").arg(timing.lostOnTime);
    if (timing.undecidedMoves > 0) {
        const double undecided = 1000 * timing.undecidedSeconds / timing.undecidedMoves;
        answer.json["undecided_ms"] = undecided;
        answer.line += ", " + Cli::tr("%1 ms a move while undecided").arg(qRound(undecided));
    }
    return answer;
}

Answer reportOf(const Match& match, std::optional<qint64> testedElo)
{
    const MatchStatistics& statistics = match.statistics();
    Answer report{{{"games", statistics.games()},
                   {"wins", statistics.total().x},
                   {"draws", statistics.total().draws},
                   {"losses", statistics.total().o},
                   {"score", statistics.share()},
                   {"elo", statistics.elo()},
                   {"elo_error", statistics.eloError()}},
                  match.entrant(0).name + " – " + match.entrant(1).name + ": " +
                      summaryOf(statistics)};
    for (const int side : {0, 1}) {
        const Answer timing = timingOf(match.entrant(side).name, match.timing(side));
        report.json[side == 0 ? "first" : "second"] = timing.json;
        report.line += u'\n' + timing.line;
    }
    if (testedElo) {
        const double ratio = statistics.likelihoodRatio(static_cast<double>(*testedElo));
        const auto [verdict, words] = sprtVerdict(ratio);
        report.json["llr"] = ratio;
        report.json["sprt"] = verdict;
        report.line += u'\n' + Cli::tr("Sequential test: %1, log-likelihood ratio %2")
                                   .arg(words)
                                   .arg(ratio, 0, 'f', 2);
    }
    return report;
}

int runMatch(const Arguments& arguments)
{
    const QStringList names = arguments.positionals();
    if (names.size() != 2)
        throw UserError(Cli::tr("Two players are needed, such as: match best hard"));
    const Limits limits =
        arguments.limits(arguments.has("clock") ? std::nullopt : std::optional(Limits::usualTime));
    Match match({Entrant::parse(names[0], limits), Entrant::parse(names[1], limits)});
    const auto pairs = static_cast<int>(arguments.number("games", 1, 100'000).value_or(20) + 1) / 2;
    const auto testedElo = arguments.number("sprt", 1, 1000);
    const std::uint64_t seed = arguments.seed();
    Rng random(seed);
    std::vector<Contest> openings;
    for (const Game& position : openingsOf(arguments, pairs, random))
        openings.push_back(arguments.contestFrom(position));
    const auto saveGames = [&] {
        if (arguments.has("sgf"))
            GameFiles::writeBytes(QByteArray::fromStdString(match.sgf()), arguments.text("sgf"));
    };
    if (arguments.has("sgf") && !QFile::exists(arguments.text("sgf")))
        saveGames(); // A bad path should show before the games are played.

    std::atomic<int> next = 0;
    const auto playPairs = [&] {
        // Where a program refuses a game, the other tables stop too.
        const auto stopAll = qScopeGuard([&] { next = pairs; });
        for (int pair = next++; pair < pairs; pair = next++) {
            const MatchStatistics statistics =
                match.playPair(openings[pair % openings.size()], scrambled(seed + pair));
            terminal::warn(summaryOf(statistics));
            if (testedElo &&
                std::abs(statistics.likelihoodRatio(static_cast<double>(*testedElo))) >=
                    MatchStatistics::decisiveRatio)
                next = pairs;
        }
    };
    std::vector<std::future<void>> tables(arguments.number("parallel", 1, 256).value_or(1));
    std::ranges::generate(tables, [&] { return std::async(std::launch::async, playPairs); });
    for (const std::future<void>& table : tables)
        table.wait();
    try {
        for (std::future<void>& table : tables)
            table.get();
    } catch (const UserError&) {
        if (!match.sgf().empty())
            saveGames();
        throw;
    }

    printAnswer(arguments, reportOf(match, testedElo));
    saveGames();
    return 0;
}

} // namespace

Subcommand matchCommand()
{
    return {"match", Cli::tr("Play two levels or Gomocup programs against each other."),
            declareMatch, runMatch};
}

} // namespace noughts
