#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <stop_token>

namespace heddle {

/// A failure that the user can act on. The message names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown by work whose stop token was triggered.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

template <typename... Args> [[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

/// Runs `work`, and puts `place` in front of any Error that it throws.
template <typename Work> decltype(auto) withPlace(std::string_view place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (place.empty())
            throw;
        fail("{}: {}", place, error.what());
    }
}

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace heddle
