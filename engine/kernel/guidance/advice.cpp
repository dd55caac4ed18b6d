#include "engine/kernel/guidance/advice.h"

namespace heddle {

std::string_view nameOf(SuggestionKind kind) {
    constexpr std::array<std::string_view, 14> names{
        "heddle.spills",           "heddle.scratch_array",   "heddle.uncoalesced_access", "amdgpu.lds_bank_service",
        "heddle.repeated_loads",   "heddle.register_tiling", "heddle.scattered_lanes",    "heddle.double_arithmetic",
        "heddle.missing_restrict", "heddle.drained_loop",    "heddle.partial_wave",       "heddle.integer_division",
        "heddle.flat_access",      "amdgpu.residency_cliff"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(Effort effort) {
    constexpr std::array<std::string_view, 3> names{"low", "medium", "high"};
    return names.at(static_cast<std::size_t>(effort));
}

std::string_view nameOf(TrialOutcome verdict) {
    constexpr std::array<std::string_view, 6> names{"better", "worse", "mixed", "same", "wrong", "failed"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view nameOf(TrialBasis basis) {
    constexpr std::array<std::string_view, 3> names{"timing", "executor", "report"};
    return names.at(static_cast<std::size_t>(basis));
}

std::string FigureChange::toString() const {
    const auto text = [](const Figure& figure) { return figure ? std::to_string(*figure) : "unknown"; };
    return fmt::format("{}: {} → {}{}", name, text(before), estimated && after ? "≈" : "", text(after));
}

} // namespace heddle
