#pragma once

#include "engine/run/job/operation.h"
#include "engine/target/banks.h"

#include <array>
#include <memory>
#include <optional>

namespace heddle::executor::native {

/// A wave of 32 lanes has its numbers twice, so that a run of `maxLanes` always means the whole wave.
using LaneNumbers = std::array<std::uint32_t, maxLanes>;

template <typename Compute> LaneNumbers numbersBy(const Compute& compute) {
    LaneNumbers numbers{};
    for (unsigned lane = 0; lane < maxLanes; ++lane)
        numbers[lane] = static_cast<std::uint32_t>(compute(lane));
    return numbers;
}

/// Below this, the scalars of a wave's runs would cost more than its vectors.
constexpr unsigned shortestRun = 8;

/// What is known ahead of a run about how a register's lanes relate. The wave is divided into runs of neighbouring
/// lanes. Unless the shape is Varying, the code keeps one scalar for each run, its base, and no vector.
///
/// A shape is exact for every input. It holds for the lanes that can still read the register, and says nothing of
/// others.
struct Shape {
    enum class Kind : std::uint8_t {
        Unset,   ///< Nothing has written it.
        Even,    ///< base
        Offset,  ///< base + offsets[lane], in 32 bits
        Scaled,  ///< base + scale * (index + offsets[lane]), where the sum in brackets has 32 bits and is then extended
        Varying, ///< A vector.
    };

    Kind kind = Kind::Unset;
    unsigned run = maxLanes;
    std::uint64_t ones = 0;                ///< The bits that may be set in a base, or in a lane if it is Varying.
    std::optional<std::uint64_t> constant; ///< The base of every run, if that is known.
    std::shared_ptr<const LaneNumbers> offsets;
    std::uint64_t scale = 1;
    bool isSigned = false;   ///< How a Scaled sum is extended.
    bool hasIndex = false;   ///< Without one, the index is 0.
    std::uint64_t array = 0; ///< The region of LDS that it most likely points into, or 0.

    static Shape ofConstant(std::uint64_t value) { return {.kind = Kind::Even, .ones = value, .constant = value}; }

    static Shape ofLanes(const LaneNumbers& values) { return ofConstant(0).plus(values); }

    static Shape even(std::uint64_t ones, unsigned run = maxLanes) { return {Kind::Even, run, ones}; }

    static Shape varying(std::uint64_t ones) { return {.kind = Kind::Varying, .ones = ones}; }

    bool hasBases() const { return kind != Kind::Unset && kind != Kind::Varying; }

    bool isUniform() const { return kind == Kind::Even && run == maxLanes; }

    bool hasKnownLanes() const { return constant && kind != Kind::Scaled; }

    std::uint32_t offsetOf(unsigned lane) const { return offsets ? (*offsets)[lane] : 0; }

    /// Only where `hasKnownLanes`.
    std::uint64_t knownLane(unsigned lane) const {
        const std::uint64_t base = constant.value_or(0);
        return kind == Kind::Even ? base : (base + offsetOf(lane)) & lowBits(32);
    }

    /// The bits that may be set in any lane.
    std::uint64_t laneOnes() const;

    /// This one's bases with these offsets. The result is Even if all are zero.
    Shape plus(const LaneNumbers& added) const;

    bool operator==(const Shape& other) const;
};

/// The width of the scalars or lanes that hold such bits: 1, 32 or 64.
unsigned widthFor(std::uint64_t ones);

std::uint64_t onesOfSum(std::uint64_t a, std::uint64_t b);
std::uint64_t onesOfProduct(std::uint64_t a, std::uint64_t b);

/// The same lanes with these offsets, in the longest runs that allow it. What the offsets lack goes into the bases.
std::optional<Shape> withOffsets(const Shape& shape, const LaneNumbers& offsets);

inline std::optional<Shape> evened(const Shape& shape) {
    return withOffsets(shape, {});
}

/// The low 32 bits of the lanes.
Shape lowHalf(const Shape& shape);

/// An Offset shape's lanes, extended to 64 bits.
Shape extended(const Shape& shape, bool isSigned);

/// A shape that can hold whatever either holds.
Shape joined(const Shape& a, const Shape& b);

/// The shape of a register after some lanes have written it while others keep theirs.
Shape blended(const Shape& kept, const Shape& written);

} // namespace heddle::executor::native
