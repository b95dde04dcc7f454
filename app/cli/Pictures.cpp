#include "app/cli/Pictures.h"

#include "app/cli/Subcommand.h"
#include "app/files/GameFiles.h"
#include "app/paper/Diagrams.h"
#include "app/paper/DrawRequest.h"
#include "app/paper/Problems.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

DiagramStyle diagramStyleOf(const Arguments& arguments)
{
    const QStringList parts{"numbers", "labels", "coordinates"};
    const QStringList hidden = arguments.text("hide").split(u',', Qt::SkipEmptyParts);
    for (const QString& part : hidden) {
        if (!parts.contains(part)) {
            throw UserError(Cli::tr("\"%1\" cannot be hidden.").arg(part) + u' ' +
                            Cli::tr("Choose from: %1.").arg(parts.join(", ")));
        }
    }
    return {.isColoured = !arguments.has("mono"),
            .isCropped = arguments.has("crop"),
            .hasNumbers = !hidden.contains("numbers"),
            .hasLabels = !hidden.contains("labels"),
            .hasCoordinates = !hidden.contains("coordinates")};
}

} // namespace

void declarePictureStyle(Arguments& arguments)
{
    arguments.addOption("mono", Cli::tr("Draw in black and white."));
    arguments.addOption("crop", Cli::tr("Draw only the part of the board that is in use."));
    arguments.addOption("marks", Cli::tr("Draw X and O on large boards too, in place of stones."));
}

void preferStones(const Arguments& arguments)
{
    drawWithStones(!arguments.has("marks"));
}

void declareDiagram(Arguments& arguments)
{
    declarePictureStyle(arguments);
    arguments.addOption("caption", Cli::tr("The text beneath a diagram."), "TEXT");
    arguments.addOption("moves", Cli::tr("Draw the position after this many moves."), "N");
    arguments.addOption("first", Cli::tr("The move that gets the number 1."), "N");
    arguments.addOption(
        "hide",
        Cli::tr("What to leave out, with commas between: %1.").arg("numbers, labels, coordinates"),
        "LIST");
}

void refuseDiagramOptions(const Arguments& arguments)
{
    for (const char* name : {"mono", "crop", "marks", "caption", "moves", "first", "hide"}) {
        if (arguments.has(name))
            throw UserError(Cli::tr("--%1 is only for .svg, .pdf and .png.").arg(name));
    }
}

void writeDiagram(const Arguments& arguments, const TreeRecord& whole, const QString& path)
{
    preferStones(arguments);
    GameTree::Line line = whole.tree.lineThrough(whole.endOfGame(), whole.rules());
    const int length = line.game.cursor();
    const auto moves = static_cast<int>(arguments.number("moves", 0, length).value_or(length));
    line.game.seek(moves);
    Diagram diagram = diagramOf(line.game.board());
    diagram.labels = labelsOf(whole.tree.notes(line.atCursor()));
    diagram.caption = limitedText(arguments, "caption", Diagram::longestCaption);
    diagram.firstNumbered =
        static_cast<int>(arguments.number("first", 1, std::max(1, moves)).value_or(1));
    diagram.style = diagramStyleOf(arguments);
    GameFiles::writeBytes(DrawRequest{diagram, *pictureFormatOf(path)}.carryOut(), path);
}

QString limitedText(const Arguments& arguments, const QString& name, int longest)
{
    QString text = arguments.text(name);
    if (text.size() > longest)
        throw UserError(Cli::tr("--%1 may have at most %2 characters.").arg(name).arg(longest));
    return text;
}

} // namespace noughts
