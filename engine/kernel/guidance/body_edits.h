#pragma once

// What can be told of a kernel, and done to it, from the words of its body.

#include "engine/kernel/guidance/remedy.h"
#include "engine/lower/module/kernel_facts.h"

namespace heddle {

struct KernelBody {
    std::string_view text;  ///< Between its braces. Empty if it was not found.
    std::uint32_t line = 0; ///< Of the opening one.
};

/// The body that follows a line of the source.
KernelBody bodyFrom(std::string_view source, std::uint32_t line);

/// The lines that call a function which has a fast intrinsic.
Lines linesOfSlowFunctions(const KernelBody& body);
/// Whether it reads both axes of the thread's index, and nothing that depends on which lane a thread is.
bool canSwapAxes(std::string_view body);
/// Whether it starts by working out its thread's place in the grid, and needs nothing else of the launch.
bool isForOneElement(std::string_view body);
/// The array that the source declares as a thread's own, and indexes on one of those lines. Empty if there is none.
std::string localArrayAt(std::string_view source, const Lines& lines);

// Each returns the body with the edit made.
std::string edited(std::string_view body, const remedy::SwapAxes& swap);
std::string edited(std::string_view body, const remedy::FastIntrinsics& intrinsics);
std::string edited(std::string_view body, const remedy::SeveralElements& several);

} // namespace heddle
