#pragma once

#include "app/options/Arguments.h"

namespace noughts {

/// One subcommand of noughts-cli.
struct Command {
    QString name;
    QString summary;
    void (*declare)(Arguments& arguments);
    /// Returns the exit status. Throws UserError on bad input.
    int (*run)(const Arguments& arguments);
};

Command playCommand();
Command showCommand();
Command moveCommand();
Command solveCommand();
Command hintCommand();
Command analyseCommand();
Command reviewCommand();
Command puzzleCommand();
Command convertCommand();
Command historyCommand();
Command matchCommand();
Command benchCommand();

class Cli {
    Q_DECLARE_TR_FUNCTIONS(noughts::Cli)

public:
    static constexpr int badInput = 2;

    /// Runs a whole command line, and returns the exit status.
    static int run(const QStringList& words);
};

} // namespace noughts
