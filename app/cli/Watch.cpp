#include "app/cli/Watch.h"

#include "app/cli/Subcommand.h"
#include "app/cli/Terminal.h"

#include <csignal>

namespace noughts {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

Watch::Watch()
{
    m_timer.start();
    std::signal(SIGINT, [](int) { interrupted = 1; });
}

Watch::~Watch()
{
    std::signal(SIGINT, SIG_DFL);
}

Budget Watch::budget(Limits limits)
{
    limits.onProgress = [this](std::uint64_t nodes) { report(nodes); };
    return {limits, m_stop.get_token()};
}

bool Watch::wasInterrupted()
{
    return interrupted != 0;
}

void Watch::report(std::uint64_t nodes)
{
    if (wasInterrupted())
        m_stop.request_stop();
    if (m_timer.elapsed() < m_nextReport)
        return;
    terminal::warn(Cli::tr("Still searching after %1 s and %L2 positions. Ctrl+C stops it.")
                       .arg(m_nextReport / 1000)
                       .arg(nodes));
    m_nextReport += std::min<qint64>(m_nextReport, 10'000);
}

} // namespace noughts
