#include "app/options/Termination.h"

#include <QCoreApplication>

#include <atomic>
#include <csignal>
#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QSocketNotifier>

#include <array>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace noughts {
namespace {

std::atomic<int> caughtSignal = 0;

void leaveEventLoops()
{
    QCoreApplication::exit(terminationStatus());
}

#ifdef Q_OS_WIN

/// Windows calls it on a thread of its own.
BOOL WINAPI noteConsoleEvent(DWORD event)
{
    return event == CTRL_C_EVENT && caughtSignal.exchange(SIGINT) == 0 &&
           QMetaObject::invokeMethod(QCoreApplication::instance(), &leaveEventLoops,
                                     Qt::QueuedConnection);
}

void catchSignals()
{
    SetConsoleCtrlHandler(noteConsoleEvent, TRUE);
}

#else

/// A handler may not call Qt, so it wakes the event loop through this.
std::array<int, 2> wakingPipe{};

void noteSignal(int number)
{
    if (int none = 0; caughtSignal.compare_exchange_strong(none, number)) {
        [[maybe_unused]] const auto written = write(wakingPipe[1], "!", 1);
    }
}

void catchSignals()
{
    if (pipe(wakingPipe.data()) != 0)
        return;
    for (const int end : wakingPipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    // The pipe is never read, so a loop that begins later ends too.
    const auto* notifier =
        new QSocketNotifier(wakingPipe[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, &leaveEventLoops);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action{};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = noteSignal;
        action.sa_flags = static_cast<int>(SA_RESTART | (number == SIGINT ? SA_RESETHAND : 0U));
        sigaction(number, &action, nullptr);
    }
}

#endif

} // namespace

void exitOnTerminationSignals()
{
    static bool areCaught = false;
    if (!std::exchange(areCaught, true))
        catchSignals();
}

int terminationStatus()
{
    return caughtSignal == 0 ? 0 : 128 + caughtSignal;
}

} // namespace noughts
