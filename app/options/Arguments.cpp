#include "app/options/Arguments.h"

#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"
#include "engine/games/rows/RowRules.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

#include <iostream>

namespace noughts {
namespace {

QString playerKinds()
{
    QStringList kinds{Participant{}.kind()};
    for (const Level level : allLevels)
        kinds << Participant{level}.kind();
    kinds << Participant{.isRemote = true}.kind() << "engine:PATH";
    return kinds.join(", ");
}

[[noreturn]] void printAndExit(const QString& text)
{
    std::cout << text.toStdString() << std::flush;
    std::_Exit(EXIT_SUCCESS);
}

} // namespace

Arguments::Arguments(const QString& description, const QString& command) : m_syntax{command}
{
    m_parser.setApplicationDescription(description);
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    m_parser.addOption({"version", tr("Show the version.")});
}

void Arguments::addOption(const QString& name, const QString& description, const QString& valueName)
{
    m_parser.addOption({name, description, valueName});
}

void Arguments::addPositional(const QString& syntax, const QString& description)
{
    m_parser.addPositionalArgument(QString(syntax).remove(u'[').remove(u']'), description);
    m_syntax << syntax;
}

void Arguments::addPlayerOptions()
{
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    addOption("x", tr("Who plays X: %1.").arg(playerKinds()), "PLAYER");
    addOption("o", tr("Who plays O."), "PLAYER");
}

void Arguments::addTermsOptions()
{
    addOption("opening", tr("The opening rule: %1.").arg("swap2, taraguchi10"), "RULE");
    addOption("clock",
              tr("Minutes and the seconds added for each move, as in 5+3, or a limit for each "
                 "move, as in 30s."),
              "CLOCK");
}

void Arguments::addRecordOptions()
{
    addOption("game", tr("Which game of the file, from 1."), "N");
    addOption("rules", tr("The rules of a record that names none, such as 15x15:5:renju."),
              "RULES");
    addOption("charset", tr("The charset of the file's text."), "NAME");
}

void Arguments::addTimeOption()
{
    addOption("time", tr("Thinking time in milliseconds."), "MS");
}

void Arguments::addSearchOptions()
{
    addTimeOption();
    addOption("nodes", tr("Stop after this many positions."), "N");
    addOption("threads", tr("The most threads to search with (default 1)."), "N");
    addSeedOption();
}

void Arguments::addSeedOption()
{
    addOption("seed", tr("Make the choice among equal moves repeatable."), "N");
}

void Arguments::parse(const QStringList& words)
{
    if (!m_parser.parse(words))
        throw UserError(m_parser.errorText());
    if (has("help"))
        showHelp(QFileInfo(words.value(0)).fileName());
    if (has("version"))
        printAndExit(QCoreApplication::applicationName() + u' ' +
                     QCoreApplication::applicationVersion() + u'\n');
}

void Arguments::showHelp(const QString& program) const
{
    // Qt would put the options before the command, and give those of one letter a single dash.
    const QString usage = (QStringList{program} + m_syntax).join(u' ').simplified();
    const QString rest = m_parser.helpText().section(u'\n', 1).replace(
        QRegularExpression(" -([xo] <PLAYER>) "), " --\\1");
    printAndExit(tr("Usage: %1 [options]").arg(usage) + u'\n' + rest);
}

std::optional<qint64> Arguments::number(const QString& name, qint64 least, qint64 most) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = text(name).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw UserError(tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                            .arg(name, QString::number(least), QString::number(most), text(name)));
    }
    return value;
}

std::optional<Participant> Arguments::player(const QString& name) const
{
    if (!has(name))
        return std::nullopt;
    if (const auto engine = Participant::ofKind(text(name)); engine && !engine->program.isEmpty()) {
        const QString program = findProgram(engine->program);
        if (program.isEmpty())
            throw UserError(tr("There is no program \"%1\".").arg(engine->program));
        return Participant{.program = program};
    }
    auto named = Participant::ofKind(text(name).trimmed().toLower());
    if (!named || !named->program.isEmpty())
        throw UserError(
            tr("\"%1\" is not a player. Choose from: %2.").arg(text(name), playerKinds()));
    return named;
}

std::optional<Lineup> Arguments::lineup() const
{
    const auto x = player("x");
    const auto o = player("o");
    if (!x && !o)
        return std::nullopt;
    const Participant other = (x ? x : o)->isHuman() ? Participant{Level::Medium} : Participant{};
    return Lineup::of(x.value_or(other), o.value_or(other));
}

std::optional<std::chrono::milliseconds> Arguments::time() const
{
    const auto milliseconds = number("time", 0, INT_MAX);
    return milliseconds ? std::optional(std::chrono::milliseconds(*milliseconds)) : std::nullopt;
}

Limits Arguments::limits(std::optional<std::chrono::milliseconds> usualTime) const
{
    Limits limits{time(), number("nodes", 1, LLONG_MAX),
                  static_cast<int>(number("threads", 1, 256).value_or(1))};
    if (!limits.time && !limits.nodes)
        limits.time = usualTime;
    return limits;
}

std::optional<int> Arguments::gameIndex() const
{
    const auto given = number("game", 1, INT_MAX);
    return given ? std::optional(static_cast<int>(*given - 1)) : std::nullopt;
}

std::optional<Rules> Arguments::rules() const
{
    try {
        return has("rules") ? std::optional(readGameText(text("rules").toStdString()).game.rules())
                            : std::nullopt;
    } catch (const RecordError& error) {
        throw UserError("--rules: " + ProblemWords::recordError(error));
    }
}

OpeningRule Arguments::opening() const
{
    const auto rule =
        has("opening") ? openingNamed(text("opening").toStdString()) : OpeningRule::None;
    if (!rule)
        throw UserError(tr("\"%1\" is not an opening rule. Choose from: %2.")
                            .arg(text("opening"), "swap2, taraguchi10"));
    return *rule;
}

TimeControl Arguments::clock() const
{
    const auto control = has("clock") ? readClock(text("clock").toStdString()) : TimeControl{};
    if (!control)
        throw UserError(tr("--clock takes minutes and added seconds such as 5+3, or a limit such "
                           "as 30s, of up to ten hours, not \"%1\".")
                            .arg(text("clock")));
    return *control;
}

Rules Arguments::usualRules(const Rules& otherwise) const
{
    return std::array{otherwise, Rules::gomoku(), renjuRules()}.at(static_cast<int>(opening()));
}

Contest Arguments::contestFrom(const Game& position) const
{
    const OpeningRule rule = opening();
    if (rule == OpeningRule::None)
        return {position, clock()};
    if (!position.isEmpty())
        throw UserError(tr("An opening rule needs an empty board."));
    if (position.rules().traits().layout != Layout::Grid)
        throw UserError(tr("This game has no opening rules."));
    if (!suits(rule, position.rules()))
        throw UserError(rule == OpeningRule::Swap2
                            ? tr("Swap2 needs four or more in a row.")
                            : tr("Taraguchi-10 needs renju on a board with odd sides of 9 or more, "
                                 "such as 15x15:5:renju."));
    return Contest({position.rules(), rule, clock()});
}

std::uint64_t Arguments::seed() const
{
    const auto given = number("seed", 0, LLONG_MAX);
    return given ? *given : QRandomGenerator::system()->generate64();
}

QString findProgram(const QString& name)
{
    return QFileInfo(name).isFile() ? QFileInfo(name).absoluteFilePath()
                                    : QStandardPaths::findExecutable(name);
}

} // namespace noughts
