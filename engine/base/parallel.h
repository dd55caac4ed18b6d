#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace heddle {

inline std::size_t coreCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

/// Calls `work` with each index below `count`, on up to `threads` threads. If it throws, no more are begun.
template <typename Work> void forEachIndex(std::size_t count, std::size_t threads, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min(threads, count));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, takeTurns); });
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace heddle
