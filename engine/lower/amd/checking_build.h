#pragma once

#include "engine/lower/module/kernel_module.h"

namespace heddle::lower {

/// The functions that the checking build calls, and the executor implements.
namespace check_hook {
constexpr std::string_view local = "__heddle_check_local."; ///< The variable's name follows.
constexpr std::string_view shift = "__heddle_check_shift";
constexpr std::string_view alignment = "__heddle_check_alignment";
constexpr std::string_view divisor = "__heddle_check_divisor";
constexpr std::string_view meet = "__heddle_lanes_meet";
constexpr std::string_view synchronise = "__heddle_lanes_synchronise";
} // namespace check_hook

/// Optimised IR of these kernels in which the optimiser could not hide a mistake. Each access of memory that the source
/// makes is still there, as a volatile one. Indices into local arrays, shifts and divisors are checked by calls.
std::string buildForChecking(const std::string& plainBitcode, const KernelModule& module,
                             const std::vector<std::string>& kernelSymbols, const std::stop_token& stop);

} // namespace heddle::lower
