#pragma once

#include "engine/base/message.h"

#include <stdexcept>
#include <stop_token>

namespace heddle {

/// A failure that the user can act on. The message names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), m_message(std::move(message)) {}

    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// Thrown by work whose stop token was triggered.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Throws an Error with phrase(format, args...).
template <typename... Args> [[noreturn]] void fail(PhraseFormat<Args...> format, const Args&... args) {
    throw Error(phrase<Args...>(format, args...));
}

/// The message of an Error, or the verbatim text of any other exception.
inline Message messageOf(const std::exception& exception) {
    const auto* error = dynamic_cast<const Error*>(&exception);
    return error != nullptr ? error->message() : std::string(exception.what());
}

/// Runs `work`, and puts `place` in front of any Error that it throws.
template <typename Place, typename Work> decltype(auto) withPlace(const Place& place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (phrase("{}", place).empty())
            throw;
        fail("{}: {}", place, error.message());
    }
}

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace heddle
