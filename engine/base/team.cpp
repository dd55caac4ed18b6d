#include "engine/base/team.h"

namespace heddle {

Team::Team(std::size_t size) : m_barrier(static_cast<std::ptrdiff_t>(size)) {
    for (std::size_t member = 1; member < size; ++member) {
        m_threads.emplace_back([this, member] {
            for (m_barrier.arrive_and_wait(); m_work != nullptr; m_barrier.arrive_and_wait()) {
                (*m_work)(member);
                m_barrier.arrive_and_wait();
            }
        });
    }
}

Team::~Team() {
    m_work = nullptr;
    m_barrier.arrive_and_wait();
}

void Team::run(const std::function<void(std::size_t)>& work) {
    if (m_threads.empty()) {
        work(0);
        return;
    }
    m_work = &work;
    m_barrier.arrive_and_wait();
    work(0);
    m_barrier.arrive_and_wait();
}

} // namespace heddle
