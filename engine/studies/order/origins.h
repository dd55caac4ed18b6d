#pragma once

#include "engine/base/enum_names.h"
#include "engine/studies/order/event_log.h"

namespace heddle::order {

/// The frames that an event came from. Each is `none` if the file does not record it.
struct Origin {
    std::uint32_t innerOperator = none; ///< The one that launched it.
    std::uint32_t outerOperator = none; ///< The one that the model called, which is alike on the GPUs of all vendors.
    std::uint32_t python = none;        ///< The innermost function that is not PyTorch's own, or else the innermost.
    /// The annotations and modules around it, the outermost first. In a backward pass they, and its Python function,
    /// are those of the forward pass.
    std::vector<std::uint32_t> scopes;
    bool isBackward = false;
};

/// Of whatever happens directly within `frame`, which may be `none`.
Origin originWithin(const EventLog& log, std::uint32_t frame);
Origin originOf(const EventLog& log, const Event& event);

/// A module's or a step's name without its number.
std::string_view classOf(std::string_view name);

/// The frame that explains a stretch of a thread's time: the innermost that covers half of it. It may be `none`.
std::uint32_t frameCovering(const EventLog& log, std::uint32_t thread, Nanoseconds start, Nanoseconds end);

/// Such as `aten::copy_, in model.py(12): forward`. Empty for `none`.
Message placeText(const EventLog& log, std::uint32_t frame);

enum class Grouping : std::uint8_t { Operator, Shapes, Module, Python, OuterOperator };

constexpr auto namesOf(Grouping /*grouping*/) {
    return std::to_array<std::string_view>({"operator", "shapes", "module", "python", "outer_operator"});
}

/// The events that share an operator, a kind of module or a Python function.
struct Group {
    std::string name;
    std::string shapes; ///< Only where they are grouped by those.
    std::uint64_t calls = 0;
    std::uint64_t events = 0;
    Nanoseconds total = 0;
    Nanoseconds backward = 0; ///< The part of that which is in a backward pass.
    EventId longestEvent = 0;
};

/// By grouping, the groups with the most time first. An event with no operator goes by the call that launched it. An
/// event counts for each kind of module that it lies in. All are empty if the file records no frames of that kind.
using Groups = std::array<std::vector<Group>, namesOf(Grouping{}).size()>;

Groups groupByOrigin(const EventLog& log);

} // namespace heddle::order
