#include "app/cli/PuzzleOptions.h"

#include "app/cli/Subcommand.h"
#include "app/wording/UserError.h"

namespace noughts {

void declarePuzzleKind(Arguments& arguments)
{
    arguments.addOption("theme",
                        Cli::tr("The kind of puzzle: %1.").arg("quick, fours, long, foul, defence"),
                        "THEME");
    arguments.addOption("rating", Cli::tr("How hard a puzzle should be, from 400."), "N");
}

int ratingAskedFor(const Arguments& arguments)
{
    return static_cast<int>(arguments.number("rating", 0, 5000).value_or(1000));
}

std::optional<Puzzle::Theme> themeAskedFor(const Arguments& arguments, const Rules& rules)
{
    if (!arguments.has("theme"))
        return std::nullopt;
    const std::vector<Puzzle::Theme> themes = themesFor(rules);
    QStringList names;
    for (const Puzzle::Theme theme : themes)
        names << QString::fromUtf8(themeName(theme));
    const auto index = names.indexOf(arguments.text("theme"));
    if (index < 0) {
        throw UserError(Cli::tr("\"%1\" is not a theme for these rules. Choose from: %2.")
                            .arg(arguments.text("theme"), names.join(", ")));
    }
    return themes[index];
}

} // namespace noughts
