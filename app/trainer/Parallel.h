#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace noughts {

/// work(0) to work(count - 1), in that order however many threads share them.
template <typename Work>
auto inParallel(int count, int threads, Work work)
{
    std::vector<decltype(work(0))> results(count);
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (int index = next++; index < count; index = next++)
                results[index] = work(index);
        });
    }
    for (std::future<void>& worker : workers)
        worker.get();
    return results;
}

} // namespace noughts
