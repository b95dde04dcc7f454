#include "app/session/ProcessFamily.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace noughts {

#ifdef Q_OS_WIN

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
        });
        connect(&program, &QProcess::started, this, [this] {
            AssignProcessToJobObject(m_job, m_started->hProcess);
            ResumeThread(m_started->hThread);
        });
    }

    ~Keeper() override { CloseHandle(m_job); }

private:
    HANDLE m_job = CreateJobObjectW(nullptr, nullptr);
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
