#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>
#endif

namespace noughts {

/// The calling thread's own T, which lives until the thread ends. Callers that name the same type
/// share it.
template <typename T>
T& threadScratch()
{
#ifdef __MINGW32__
    // MinGW frees a thread_local's memory before it runs the destructor, so T must live elsewhere.
    static thread_local T* value = nullptr;
    if (value == nullptr) {
        value = new T;
        abi::__cxa_thread_atexit([](void* kept) { delete static_cast<T*>(kept); }, value, nullptr);
    }
    return *value;
#else
    static thread_local T value;
    return value;
#endif
}

} // namespace noughts
