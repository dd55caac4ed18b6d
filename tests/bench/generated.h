#pragma once

#include "engine/base/files.h"
#include "engine/studies/order/event_log.h"
#include "engine/studies/sparse/matrix.h"

#include <array>

namespace heddle::bench {

constexpr std::array matrixKinds{"banded", "blocked", "power-law"};

/// From a fixed seed, with a little over ten million entries.
sparse::Matrix generateMatrix(std::string_view kind);

/// Cases of 4 to 16 events, of which some overlap.
order::EventLog generateLog(std::size_t events);

/// Chrome trace JSON that is all kernels and their launches, on four streams. It gives the number of kernels.
std::uint64_t writeTrace(const Path& file, std::int64_t bytes);
void writeMatrix(const Path& file, const sparse::Matrix& matrix);

} // namespace heddle::bench
