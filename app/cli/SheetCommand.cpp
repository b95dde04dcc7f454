#include "app/cli/Answers.h"
#include "app/cli/Pictures.h"
#include "app/cli/PuzzleOptions.h"
#include "app/files/GameFiles.h"
#include "app/paper/DrawRequest.h"
#include "app/paper/SheetMaker.h"
#include "app/wording/CoachWords.h"
#include "app/wording/UserError.h"

#include <QFileInfo>

namespace noughts {
namespace {

void declareSheet(Arguments& arguments)
{
    arguments.addPositional("GAME", Cli::tr("A file of problems, or the rules for new puzzles."));
    arguments.addPositional("OUT", Cli::tr("The file to write: %1.").arg(".pdf"));
    arguments.addRecordOptions();
    arguments.addSearchOptions();
    declareJson(arguments);
    declarePictureStyle(arguments);
    declarePuzzleKind(arguments);
    arguments.addOption("title", Cli::tr("The heading of each page."), "TEXT");
    arguments.addOption("count", Cli::tr("How many problems (default 12, or all in the file)."),
                        "N");
    arguments.addOption("each", Cli::tr("Problems on each page: 2, 4, 6 (default), 9 or 12."), "N");
}

ProblemSheet emptySheet(const Arguments& arguments, const QString& usualTitle)
{
    ProblemSheet sheet{.isColoured = !arguments.has("mono"), .isCropped = arguments.has("crop")};
    sheet.title = arguments.has("title")
                      ? limitedText(arguments, "title", ProblemSheet::longestTitle)
                      : usualTitle;
    sheet.solutionsTitle = SheetMaker::solutionsTitle(sheet.title);
    sheet.perPage = static_cast<int>(arguments.number("each", 2, 12).value_or(sheet.perPage));
    if (std::ranges::count(ProblemSheet::pageCounts, sheet.perPage) == 0)
        throw UserError(Cli::tr("Problems on each page: 2, 4, 6 (default), 9 or 12."));
    return sheet;
}

void warnOfSheet(const QString& warning)
{
    if (!warning.isEmpty())
        terminal::warn(Cli::tr("Warning: %1").arg(warning));
}

ProblemSheet sheetOfFile(const Arguments& arguments, const GameSource& source, SheetMaker& maker)
{
    if (arguments.has("theme") || arguments.has("rating"))
        throw UserError(Cli::tr("--theme and --rating are only for new puzzles."));
    ProblemSheet sheet = emptySheet(arguments, QFileInfo(source.path()).completeBaseName());
    const std::vector<Problem> problems = Problems::of(source, arguments.rules());
    const auto first = arguments.number("game", 1, std::ssize(problems)).value_or(1) - 1;
    const qint64 left = std::ssize(problems) - first;
    const qint64 count =
        std::min(left, arguments.number("count", 1, ProblemSheet::mostProblems).value_or(left));
    if (count > ProblemSheet::mostProblems)
        throw UserError(Cli::tr("A sheet holds at most %1 problems. Choose some with --game and "
                                "--count.")
                            .arg(ProblemSheet::mostProblems));
    warnOfSheet(Problems::leftOut(source, problems));
    for (auto index = static_cast<int>(first); index < first + count; ++index) {
        Budget budget(arguments.limits(SheetMaker::usualTime), {});
        sheet.entries << maker.entryFor(problems[index], index + 1, budget);
    }
    warnOfSheet(SheetMaker::shortfall(sheet, static_cast<int>(count)));
    return sheet;
}

ProblemSheet sheetOfPuzzles(const Arguments& arguments, const Rules& rules, SheetMaker& maker)
{
    ProblemSheet sheet = emptySheet(arguments, SheetMaker::usualTitle(rules));
    const SheetMaker::Wish wish{rules, ratingAskedFor(arguments), themeAskedFor(arguments, rules)};
    const auto count =
        static_cast<int>(arguments.number("count", 1, ProblemSheet::mostProblems).value_or(12));
    maker.makePuzzles(wish, count, arguments.limits(SheetMaker::usualTime), {},
                      [&](const ProblemSheet::Entry& entry) { sheet.entries << entry; });
    if (sheet.entries.isEmpty())
        throw UserError(CoachWords::noPuzzle(rules));
    warnOfSheet(SheetMaker::shortfall(sheet, count));
    return sheet;
}

int runSheet(const Arguments& arguments)
{
    QStringList words = arguments.positionals();
    if (words.size() < 2)
        throw UserError(Cli::tr("A game and a file to write are needed."));
    const QString path = words.takeLast();
    if (pictureFormatOf(path) != PictureFormat::Pdf)
        throw UserError(DrawRequest::wrongExtension(path, ".pdf"));
    preferStones(arguments);
    const GameSource source = GameSource::ofArgument(words.join(u' '), arguments.text("charset"));
    Judge judge;
    Rng random(arguments.seed());
    SheetMaker maker(judge, random);
    const bool isRulesAlone = source.path().isEmpty() && source.read().record.game.isEmpty();
    const ProblemSheet sheet = isRulesAlone
                                   ? sheetOfPuzzles(arguments, source.read().rules(), maker)
                                   : sheetOfFile(arguments, source, maker);
    GameFiles::writeBytes(DrawRequest{sheet}.carryOut(), path);
    if (arguments.has("json"))
        terminal::print(
            QJsonObject{{"file", path}, {"problems", static_cast<int>(sheet.entries.size())}});
    return 0;
}

} // namespace

Subcommand sheetCommand()
{
    return {"sheet", Cli::tr("Write a sheet of problems as a PDF."), declareSheet, runSheet};
}

} // namespace noughts
