#pragma once

#include "engine/run/model/trace.h"

namespace heddle::model {

/// Adds the lines of a request to `lines`, and says how they lie.
TracedRequest traceGlobal(StepKind kind, const Request& request, std::vector<TracedLine>& lines);

/// The same for a request of local variables. Each word of one has a row, with a word for each lane.
TracedRequest traceScratch(StepKind kind, const Request& request, std::vector<TracedLine>& lines);

/// Adds bytes to the lines from `first` on.
void addBytes(std::vector<TracedLine>& lines, std::size_t first, std::uint64_t address, std::uint64_t bytes);

/// The most lanes that have one address.
std::uint16_t mostOnOneAddress(const Request& request);
std::uint16_t distinctAddresses(const Request& request);

} // namespace heddle::model
