#pragma once

#include <barrier>
#include <functional>
#include <thread>
#include <vector>

namespace heddle {

/// Threads that stay ready, for work so short that starting them would outweigh it. The caller is one of them.
class Team {
public:
    explicit Team(std::size_t size);
    ~Team();
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    std::size_t size() const { return m_threads.size() + 1; }

    /// Each member calls `work` with its number. It must not throw.
    void run(const std::function<void(std::size_t member)>& work);

private:
    std::barrier<> m_barrier;
    const std::function<void(std::size_t)>* m_work = nullptr;
    std::vector<std::jthread> m_threads;
};

} // namespace heddle
