#include "app/cli/match/MatchStatistics.h"
#include "app/trainer/Commands.h"
#include "app/trainer/Duel.h"
#include "app/trainer/Options.h"
#include "app/trainer/Parallel.h"
#include "app/trainer/Spsa.h"
#include "app/wording/UserError.h"
#include "engine/game/Hash.h"
#include "engine/records/GameText.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>

#include <cmath>
#include <iostream>

namespace noughts::trainer {
namespace {

constexpr int usualNodes = 30'000;
constexpr int gamesToTune = 4000;
constexpr int gamesToCompare = 400;

int pairsOf(const Arguments& arguments, int usualGames)
{
    return (countOf(arguments, "games", usualGames) + 1) / 2;
}

void addDuelOptions(Arguments& arguments, int usualGames)
{
    arguments.addOption(
        "games", QString("How many, rounded up to pairs (default %1).").arg(usualGames), "N");
    arguments.addOption("rules", "The rules (default 15x15:5).", "RULES");
    addPlayOptions(arguments, usualNodes);
}

QJsonObject readProgress(const QString& path)
{
    QJsonObject stored = QJsonDocument::fromJson(contentsOf(path)).object();
    if (!stored["tuning"].isObject() || stored["pairs"].toInt() < 0)
        throw UserError(path + ": this is not a file that tune has written.");
    return stored;
}

/// With the numbers of the progress that was read from `path`.
Knobs amendedByFile(const Knobs& tuning, const QJsonObject& progress, const QString& path)
{
    try {
        return amended(tuning, progress["tuning"].toObject());
    } catch (const UserError& error) {
        throw UserError(path + ": " + error.message());
    }
}

void writeProgress(const QString& path, const QString& conditions, const Spsa& spsa)
{
    const QJsonObject progress{{"conditions", conditions},
                               {"pairs", spsa.trialsDone},
                               {"pairs_planned", spsa.trialsPlanned},
                               {"tuning", toJson(spsa.tuning)}};
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(progress).toJson()) < 0 ||
        !file.commit())
        throw UserError(path + ": " + file.errorString());
}

/// A new run, or the one in the file, which must have had the same conditions.
Spsa resumed(const QString& path, const QString& conditions, const Knobs& usual)
{
    constexpr int usualPairs = gamesToTune / 2;
    if (!QFile::exists(path))
        return {.tuning = usual, .trialsPlanned = usualPairs};
    const QJsonObject stored = readProgress(path);
    if (stored.value("conditions").toString(conditions) != conditions)
        throw UserError(QString("%1 was begun with %2. Give those again, or name a new file.")
                            .arg(path, stored["conditions"].toString()));
    return {.tuning = amendedByFile(usual, stored, path),
            .trialsDone = stored["pairs"].toInt(),
            .trialsPlanned = stored["pairs_planned"].toInt(usualPairs)};
}

void tune(const Arguments& arguments)
{
    if (arguments.positionals().size() != 1)
        throw UserError("Name one file to keep the numbers in, such as tuning.json.");
    const QString path = arguments.positionals().front();
    const Contender contender = subjectOf(arguments).contender(arguments.text("weights"));
    const Rules rules = rulesOf(arguments);
    const std::uint64_t nodes = countOf(arguments, "nodes", usualNodes);
    const int threads = countOf(arguments, "threads", 1);
    const auto referee = [&](const Knobs& first, const Knobs& second, std::uint64_t seed) {
        const Score score = playDuel(rules,
                                     {Duellist{{first, contender.searchWith}, nodes},
                                      Duellist{{second, contender.searchWith}, nodes}},
                                     seed);
        return score.x - score.o;
    };

    const QString conditions =
        QString("--weights %1 --rules %2 --nodes %3")
            .arg(arguments.has("weights") ? arguments.text("weights") : "large",
                 QString::fromStdString(rulesText(rules)), QString::number(nodes));
    Spsa spsa = resumed(path, conditions, contender.knobs);
    spsa.seed = seedOf(arguments);
    spsa.trialsPlanned = pairsOf(arguments, 2 * spsa.trialsPlanned);
    writeProgress(path, conditions, spsa);
    while (spsa.trialsDone < spsa.trialsPlanned) {
        spsa.playRound(referee, threads);
        writeProgress(path, conditions, spsa);
        std::cerr << 2 * spsa.trialsDone << " of " << 2 * spsa.trialsPlanned << " games\n";
    }
    for (const Knob& knob : spsa.tuning)
        std::cout << knob.name << ' ' << knob.value << '\n';
}

/// Reads "WEIGHTS[,nodes=N][,tuning=FILE][,KNOB=NUMBER]...".
Duellist duellistOf(const QString& text, const Subject& subject, std::uint64_t nodes)
{
    QStringList parts = text.split(u',');
    Duellist duellist{subject.contender(parts.takeFirst()), nodes};
    Knobs& tuning = duellist.contender.knobs;
    for (const QString& part : parts) {
        const QString name = part.section(u'=', 0, 0);
        const QString value = part.section(u'=', 1);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (name == "tuning")
            tuning = amendedByFile(tuning, readProgress(value), value);
        else if (name != "nodes")
            tuning = amended(tuning, {{name, isNumber && !std::isnan(number) ? QJsonValue(number)
                                                                             : QJsonValue()}});
        else if (duellist.nodes = value.toUInt(); duellist.nodes == 0)
            throw UserError("nodes takes a whole number above 0.");
    }
    return duellist;
}

void compare(const Arguments& arguments)
{
    const QStringList names = arguments.positionals();
    if (names.size() != 2)
        throw UserError("Two sides are needed, such as: compare training/0002.weights large");
    const int nodes = countOf(arguments, "nodes", usualNodes);
    const Subject& subject = subjectOf(arguments);
    const std::array duellists{duellistOf(names[0], subject, nodes),
                               duellistOf(names[1], subject, nodes)};
    const Rules rules = rulesOf(arguments);
    const std::uint64_t seed = scrambled(seedOf(arguments));
    const auto playPair = [&](int pair) {
        return playDuel(rules, duellists, scrambled(seed + pair));
    };
    MatchStatistics statistics;
    for (const Score& pair :
         inParallel(pairsOf(arguments, gamesToCompare), countOf(arguments, "threads", 1), playPair))
        statistics.addPair(pair);
    const Score& total = statistics.total();
    std::cout << total.x << " won, " << total.draws << " drawn, " << total.o << " lost: Elo "
              << qRound(statistics.elo()) << " ± " << qRound(statistics.eloError()) << '\n';
}

} // namespace

TrainerCommand tuneCommand()
{
    return {"tune", "Tune the search's numbers by SPSA, going on from what the file holds.",
            [](Arguments& arguments) {
                arguments.addPositional("FILE", "Keeps the numbers and the progress, as JSON.");
                arguments.addOption("weights", "A weight file instead of the built-in one.",
                                    "FILE");
                addDuelOptions(arguments, gamesToTune);
            },
            tune};
}

TrainerCommand compareCommand()
{
    return {"compare", "Play two networks, or two tunings, against each other by node count.",
            [](Arguments& arguments) {
                arguments.addPositional("FIRST SECOND",
                                        "Each a weight file, large or small, with any changes: "
                                        "large,nodes=5000,tuning=FILE,extension=0.3");
                addDuelOptions(arguments, gamesToCompare);
            },
            compare};
}

} // namespace noughts::trainer
