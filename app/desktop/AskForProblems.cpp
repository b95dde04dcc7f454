#include "app/desktop/AskForProblems.h"

#include "app/desktop/FileController.h"
#include "app/desktop/FileDialogs.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"

namespace noughts {

void askForProblems(MainWindow& window, const QSettings& settings,
                    std::function<void(const QString&, std::vector<Problem>)> take)
{
    const auto read = [&window, act = std::move(take)](const QString& path) {
        try {
            const QFileInfo file(path);
            if (!file.isFile())
                throw UserError(
                    FileController::tr("Cannot open %1: it is not an ordinary file.").arg(path));
            // It is read while the window waits.
            if (constexpr qint64 largest = 4 << 20; file.size() > largest)
                throw UserError(
                    FileController::tr("%1 is too large: a file of problems may have 4 MiB.")
                        .arg(path));
            const GameSource source = GameSource::ofFile(path);
            // Many files of problems name no rules, and those on the board are the best guess.
            const Rules& rules = window.board().model().board().rules();
            std::vector<Problem> problems = Problems::of(
                source, rules.winLength() == 5 && rules.width() == 15 ? std::optional(rules)
                                                                      : std::nullopt);
            const QString leftOut = Problems::leftOut(source, problems);
            act(ProblemWords::oneLine(file.completeBaseName()), std::move(problems));
            window.notice().setMessage(leftOut);
        } catch (const UserError& error) {
            window.notice().setMessage(error.message());
        }
    };
    const QFileDialog& dialog = askForFileToOpen(window, settings, gameFileFilters());
    QObject::connect(&dialog, &QFileDialog::fileSelected, &window, read);
}

} // namespace noughts
