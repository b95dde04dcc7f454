#include "app/cli/Collecting.h"

#include "app/cli/Subcommand.h"
#include "app/cli/Terminal.h"
#include "app/cli/Watch.h"
#include "app/wording/UserError.h"

#include <QDeadlineTimer>

namespace noughts {

OnCollecting collectingInTerminal()
{
    static constexpr std::chrono::seconds pause(3);
    return [next = QDeadlineTimer(pause)](const CollectingProgress& progress) mutable {
        if (next.hasExpired()) {
            terminal::warn(Cli::tr("Still reading: %1%. Games added so far: %2")
                               .arg(qRound(100 * progress.share))
                               .arg(progress.added));
            next.setRemainingTime(pause);
        }
        return !Watch::wasInterrupted();
    };
}

void printWarnings(const CollectingReport& report)
{
    for (const QString& warning : report.warnings + report.failures.values() + report.omissions)
        terminal::warn(Cli::tr("Warning: %1").arg(warning));
}

void catchUpInTerminal(const Collection& collection)
{
    try {
        printWarnings(collection.catchUp(collectingInTerminal()));
    } catch (const UserError& error) {
        printWarnings({.warnings = {error.message()}});
    }
}

} // namespace noughts
