#ifdef __MINGW32__

#include <cstdlib>
#include <iostream>
#include <process.h>
#include <windows.h>

/// Qt keeps the stack of its regular expressions' JIT in a thread_local, whose memory MinGW frees
/// before the destructor runs. Without the JIT, no thread can crash there as it ends.
const int jitTurnedOff = _putenv("QT_ENABLE_REGEXP_JIT=0");

/// Stands in for exit(), and does all of its work but the unloading of DLLs. Windows first kills
/// the other threads, and if one was just ending, libstdc++ waits for ever for a lock that it held.
extern "C" void __wrap_exit(int status)
{
    std::cout.flush();
    _cexit();
    TerminateProcess(GetCurrentProcess(), status);
}

#endif
