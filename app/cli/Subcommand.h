#pragma once

#include "app/options/Arguments.h"

namespace noughts {

/// One subcommand of noughts-cli.
struct Subcommand {
    QString name;
    QString summary;
    void (*declare)(Arguments& arguments);
    /// Returns the exit status. Throws UserError on bad input.
    int (*run)(const Arguments& arguments);
};

Subcommand playCommand();
Subcommand showCommand();
Subcommand moveCommand();
Subcommand solveCommand();
Subcommand hintCommand();
Subcommand analyseCommand();
Subcommand reviewCommand();
Subcommand puzzleCommand();
Subcommand convertCommand();
Subcommand sheetCommand();
Subcommand collectCommand();
Subcommand exploreCommand();
Subcommand historyCommand();
Subcommand matchCommand();
Subcommand benchCommand();

class Cli {
    Q_DECLARE_TR_FUNCTIONS(noughts::Cli)

public:
    static constexpr int badInput = 2;

    /// Runs a whole command line, and returns the exit status.
    static int run(const QStringList& words);
};

} // namespace noughts
