#pragma once

#include "engine/launch/experiment/expression.h"

#include <optional>
#include <variant>

namespace heddle {

/// The edits that Heddle can make. Each names what to change, and the syntax tree then says where.
namespace remedy {

struct PadRows {
    std::string array;
    std::uint32_t line = 0; ///< Of its declaration.
    std::uint32_t elements = 0;
};

/// Keeps element i of the array at i ^ (i / row % places * unit).
struct Swizzle {
    std::string array;
    std::uint32_t line = 0;        ///< Of its declaration.
    std::uint32_t declaredRow = 0; ///< Its last extent, which is a multiple of places * unit. 0 if it has only one.
    std::uint32_t row = 0;
    std::uint32_t places = 0;
    std::uint32_t unit = 0;
};

struct LaunchBounds {
    std::uint32_t threads = 0;
    std::uint32_t second = 0; ///< Waves or blocks, as the dialect takes it. 0 for none.
};

struct Restrict {
    std::vector<std::string> parameters;
};

struct FloatLiterals {
    std::vector<std::uint32_t> lines;
};

struct Unroll {
    std::vector<std::uint32_t> lines; ///< Where the loops begin.
    std::uint32_t times = 0;          ///< 0 for in full.
};

/// Exchanges `threadIdx.x` and `threadIdx.y`, in a block that is square.
struct SwapAxes {};

/// Calls `__expf` for `expf`, and so on.
struct FastIntrinsics {};

/// Reads these parameters through `__ldg`.
struct ReadOnlyLoads {
    std::vector<std::string> parameters;
};

/// Gives each thread its own column of an array in LDS, in the place of a local one.
struct LocalToLds {
    std::string array;
    std::uint32_t threads = 0;
};

/// Has each thread do the work of `count`, so that the grid shrinks by as much.
struct SeveralElements {
    std::uint32_t count = 0;
    bool areNeighbours = false;        ///< So that their accesses can merge.
    std::vector<std::string> pointers; ///< The parameters that point to the start of a buffer of their own.
};

/// Changes a parameter of the experiment.
struct SetParameter {
    NamedText parameter;
};

} // namespace remedy

using Remedy = std::variant<remedy::PadRows, remedy::Swizzle, remedy::LaunchBounds, remedy::Restrict,
                            remedy::FloatLiterals, remedy::Unroll, remedy::SetParameter, remedy::SwapAxes,
                            remedy::FastIntrinsics, remedy::ReadOnlyLoads, remedy::LocalToLds, remedy::SeveralElements>;

/// The LDS array whose layout it changes, or an empty name.
inline std::string arrayOf(const Remedy& edit) {
    if (const auto* pad = std::get_if<remedy::PadRows>(&edit))
        return pad->array;
    const auto* swizzle = std::get_if<remedy::Swizzle>(&edit);
    return swizzle != nullptr ? swizzle->array : "";
}

/// Null unless there is an edit, and it changes a parameter of the experiment.
inline const remedy::SetParameter* parameterSetBy(const std::optional<Remedy>& edit) {
    return edit ? std::get_if<remedy::SetParameter>(&*edit) : nullptr;
}

} // namespace heddle
