#include "app/cli/match/Entrant.h"

#include "app/cli/Command.h"
#include "app/cli/match/BrainProcess.h"
#include "app/wording/UserError.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace noughts {
namespace {

class LevelContestant final : public Contestant {
public:
    LevelContestant(Level level, Limits limits, std::uint64_t seed)
        : m_searcher(makeSearcher(level)), m_limits(std::move(limits)), m_random(seed)
    {
        // A search notices the end of its time a moment after it.
        if (m_limits.time)
            *m_limits.time -= std::min(*m_limits.time / 4, std::chrono::milliseconds(10));
    }

    std::optional<Cell> choose(const Board& board) override
    {
        return m_searcher->search(board, m_limits, m_random, {}).move;
    }

private:
    std::unique_ptr<Searcher> m_searcher;
    Limits m_limits;
    Rng m_random;
};

} // namespace

Entrant Entrant::parse(const QString& text, const Limits& usual)
{
    QStringList parts = text.split(u',');
    const QString who = parts.takeFirst();
    Entrant entrant{QFileInfo(text).fileName(), levelNamed(who.toLower().toStdString()),
                    QFileInfo(who).isFile() ? QFileInfo(who).absoluteFilePath()
                                            : QStandardPaths::findExecutable(who),
                    usual};
    if (!entrant.level && entrant.program.isEmpty())
        throw UserError(Cli::tr("\"%1\" is neither a computer level nor a program.").arg(who));
    for (const QString& part : parts) {
        const QString key = part.section(u'=', 0, 0);
        const int value = part.section(u'=', 1).toInt();
        if (value > 0 && key == "time")
            entrant.limits.time = std::chrono::milliseconds(value);
        else if (value > 0 && key == "nodes")
            entrant.limits.nodes = value;
        else if (value > 0 && value <= 256 && key == "threads")
            entrant.limits.threads = value;
        else
            throw UserError(Cli::tr("\"%1\" is not a limit such as %2.")
                                .arg(part, "time=200, nodes=1000, threads=2"));
    }
    return entrant;
}

std::unique_ptr<Contestant> Entrant::enter(const Rules& rules, std::uint64_t seed) const
{
    if (level)
        return std::make_unique<LevelContestant>(*level, limits, seed);
    return std::make_unique<BrainProcess>(program, rules, limits);
}

} // namespace noughts
