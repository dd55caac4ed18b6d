#pragma once

// How a process and its helper put a list of words on a socket. The helper links nothing of Heddle's, so this is all
// inline.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

namespace heddle {

using Words = std::vector<std::string>;

/// Their number, and then each word's length and bytes.
inline std::string frameOf(const Words& words) {
    std::string frame;
    const auto addNumber = [&](std::uint64_t number) {
        frame.append(std::bit_cast<std::array<char, sizeof number>>(number).data(), sizeof number);
    };
    addNumber(words.size());
    for (const std::string& word : words) {
        addNumber(word.size());
        frame += word;
    }
    return frame;
}

/// Nothing until the whole frame has arrived.
inline std::optional<Words> wordsOfFrame(std::string_view frame) {
    const auto takeNumber = [&](std::uint64_t& number) {
        if (frame.size() < sizeof number)
            return false;
        std::memcpy(&number, frame.data(), sizeof number);
        frame.remove_prefix(sizeof number);
        return true;
    };
    std::uint64_t count = 0;
    if (!takeNumber(count))
        return std::nullopt;
    std::vector<std::string_view> words;
    for (std::uint64_t length = 0; words.size() < count; frame.remove_prefix(length)) {
        if (!takeNumber(length) || length > frame.size())
            return std::nullopt;
        words.push_back(frame.substr(0, length));
    }
    return Words(words.begin(), words.end());
}

} // namespace heddle
