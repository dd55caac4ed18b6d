#pragma once

#include <stop_token>
#include <thread>

namespace heddle::commands {

/// While it exists, the first Ctrl+C or SIGTERM only asks for a stop, so that a search can give its best so far.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_watcher;
};

} // namespace heddle::commands
