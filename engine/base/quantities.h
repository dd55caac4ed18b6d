#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace heddle {

/// Such as `1.50 MiB`.
std::string formatBytes(std::uint64_t bytes);

/// To about three digits, such as `512`, `16.4k` or `1.68M`.
std::string formatCount(std::uint64_t count);

/// Up to seconds, such as `12.4 µs`.
std::string formatDuration(double nanoseconds);
/// From nanoseconds to days, such as `12.4 µs` or `3.5 h`.
std::string formatTime(double nanoseconds);

/// A number of bytes, alone or with a unit: `K`, `M`, `G`, `T` and `KiB` and its kin are powers of 1024, and `kB` and
/// its kin powers of 1000.
std::optional<std::uint64_t> parseBytes(std::string_view text);

} // namespace heddle
