#pragma once

#include "engine/code/report/report.h"

namespace heddle {

/// One row of a side-by-side view.
struct AlignedRow {
    enum class Kind : std::uint8_t {
        Same,
        Renumbered, ///< The same instruction on other registers.
        Changed,
        Removed,
        Added,
    };

    Kind kind = Kind::Same;
    std::optional<std::uint32_t> before;
    std::optional<std::uint32_t> after;
};

/// Lines up two lists by Myers' algorithm: shortest where they differ by up to 1,024 lines, close to it beyond.
std::vector<AlignedRow> alignLines(const std::vector<std::string_view>& before,
                                   const std::vector<std::string_view>& after);

/// Lines up machine code, taking instructions that differ only in register or label numbers as equal.
std::vector<AlignedRow> alignInstructions(const Listing& before, const Listing& after);

/// `v_add_f32 v1, s[4:5], v2` becomes `v_add_f32 v, s*2, v`.
std::string withoutRegisterNumbers(std::string_view instruction);

} // namespace heddle
