#include "app/session/ProcessFamily.h"

#ifdef Q_OS_WIN
#include <array>
#include <qt_windows.h>
#include <thread>
#else
#include <unistd.h>
#endif

namespace noughts {

#ifdef Q_OS_WIN

namespace {

/// Copies until either pipe breaks, and then closes both.
void relay(HANDLE from, HANDLE to)
{
    std::array<char, 4096> bytes{};
    OVERLAPPED reading{};
    reading.hEvent = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    DWORD count = 0;
    while ((ReadFile(from, bytes.data(), bytes.size(), nullptr, &reading) ||
            GetLastError() == ERROR_IO_PENDING) &&
           GetOverlappedResult(from, &reading, &count, TRUE) &&
           WriteFile(to, bytes.data(), count, &count, nullptr)) {
    }
    for (HANDLE handle : {reading.hEvent, from, to})
        CloseHandle(handle);
}

/// An ordinary pipe that repeats what comes through Qt's, for a program to inherit. Qt's own is
/// overlapped, and under Wine the C library fails to read such a pipe.
HANDLE blockingCopyOf(HANDLE pipe)
{
    HANDLE source = nullptr;
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    DuplicateHandle(GetCurrentProcess(), pipe, GetCurrentProcess(), &source, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    CreatePipe(&readEnd, &writeEnd, nullptr, 0);
    SetHandleInformation(readEnd, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    std::thread(relay, source, writeEnd).detach();
    return readEnd;
}

} // namespace

/// A job, whose processes Windows ends when its handle closes.
class ProcessFamily::Keeper final : public QObject {
public:
    explicit Keeper(QProcess& program)
    {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        // It waits until it is in the job, so that nothing it starts is left outside.
        program.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* start) {
            start->flags |= CREATE_SUSPENDED;
            m_started = start->processInformation;
            m_input = blockingCopyOf(start->startupInfo->hStdInput);
            start->startupInfo->hStdInput = m_input;
        });
        connect(&program, &QProcess::started, this, [this] {
            AssignProcessToJobObject(m_job, m_started->hProcess);
            ResumeThread(m_started->hThread);
        });
    }

    ~Keeper() override
    {
        CloseHandle(m_job);
        CloseHandle(m_input);
    }

private:
    HANDLE m_job = CreateJobObjectW(nullptr, nullptr);
    HANDLE m_input = nullptr;
    const PROCESS_INFORMATION* m_started = nullptr;
};

#else

/// A shell, which kills the program's process group when its own input closes.
class ProcessFamily::Keeper final : public QObject {
public:
    explicit Keeper(QProcess& program)
    {
        for (QProcess* process : {&program, &m_shell})
            process->setChildProcessModifier([] { setsid(); });
        connect(&program, &QProcess::started, this, [this, &program] {
            m_shell.start(
                "/bin/sh",
                {"-c", QString("read -r _; kill -s KILL -- -%1").arg(program.processId())});
        });
    }

    ~Keeper() override
    {
        m_shell.closeWriteChannel();
        m_shell.waitForFinished();
    }

private:
    QProcess m_shell;
};

#endif

ProcessFamily::ProcessFamily(QProcess& program) : m_keeper(std::make_unique<Keeper>(program)) {}

ProcessFamily::~ProcessFamily() = default;

} // namespace noughts
