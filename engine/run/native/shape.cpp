#include "engine/run/native/shape.h"

#include <algorithm>
#include <bit>

namespace heddle::executor::native {
namespace {

using Kind = Shape::Kind;

std::uint64_t onesBetween(int lowest, int end) {
    return lowBits(static_cast<unsigned>(end)) & ~lowBits(static_cast<unsigned>(lowest));
}

std::uint64_t onesOf(const LaneNumbers& numbers) {
    std::uint64_t ones = 0;
    for (const std::uint32_t number : numbers)
        ones |= number;
    return ones;
}

bool isEvenIn(const LaneNumbers& numbers, unsigned run) {
    for (unsigned lane = 0; lane < maxLanes; ++lane)
        if (numbers[lane] != numbers[lane - (lane % run)])
            return false;
    return true;
}

/// Both have bases, and either both or neither is Scaled.
std::optional<Shape> joinedBases(const Shape& a, const Shape& b) {
    if (a.kind == Kind::Scaled && (a.scale != b.scale || a.isSigned != b.isSigned))
        return std::nullopt;
    const LaneNumbers offsets = a.offsets && b.offsets ? *a.offsets : LaneNumbers();
    std::optional<Shape> first = withOffsets(a, offsets);
    const std::optional<Shape> second = withOffsets(b, offsets);
    if (!first || !second)
        return std::nullopt;
    first->run = std::min(first->run, second->run);
    first->ones |= second->ones;
    first->hasIndex = first->hasIndex || second->hasIndex;
    first->array = first->array == second->array ? first->array : 0;
    if (first->constant != second->constant)
        first->constant.reset();
    return first;
}

} // namespace

unsigned widthFor(std::uint64_t ones) {
    if (ones <= 1)
        return 1;
    return ones <= lowBits(32) ? 32 : 64;
}

std::uint64_t onesOfSum(std::uint64_t a, std::uint64_t b) {
    if ((a & b) == 0)
        return a | b;
    return onesBetween(std::countr_zero(a | b), a + b < a ? 64 : 64 - std::countl_zero(a + b));
}

std::uint64_t onesOfProduct(std::uint64_t a, std::uint64_t b) {
    if (a == 0 || b == 0)
        return 0;
    if (std::has_single_bit(a) || std::has_single_bit(b))
        return a * b;
    return onesBetween(std::countr_zero(a) + std::countr_zero(b), 128 - std::countl_zero(a) - std::countl_zero(b));
}

std::uint64_t Shape::laneOnes() const {
    if (kind == Kind::Scaled)
        return onesBetween(std::countr_zero(ones | scale), 64);
    if (kind != Kind::Offset)
        return ones;
    return onesOfSum(ones, onesOf(*offsets)) & lowBits(32);
}

Shape Shape::plus(const LaneNumbers& added) const {
    Shape sum{.kind = Kind::Even, .run = run, .ones = ones, .constant = constant, .array = array};
    if (onesOf(added) == 0)
        return sum;
    if (constant && isEvenIn(added, maxLanes)) {
        sum.ones = sum.constant.emplace((*constant + added[0]) & lowBits(32));
        return sum;
    }
    sum.kind = Kind::Offset;
    sum.offsets = std::make_shared<const LaneNumbers>(added);
    return sum;
}

bool Shape::operator==(const Shape& other) const {
    const auto settings = [](const Shape& shape) {
        return std::tie(shape.kind, shape.run, shape.ones, shape.constant, shape.scale, shape.isSigned, shape.hasIndex,
                        shape.array);
    };
    return settings(*this) == settings(other) && (offsets == other.offsets || *offsets == *other.offsets);
}

std::optional<Shape> withOffsets(const Shape& shape, const LaneNumbers& offsets) {
    if (!shape.hasBases())
        return std::nullopt;
    const LaneNumbers moved = numbersBy([&](unsigned lane) { return shape.offsetOf(lane) - offsets[lane]; });
    if (onesOf(moved) == 0 && (shape.kind == Kind::Even || onesOf(offsets) != 0))
        return shape;
    Shape result = shape;
    while (result.run >= shortestRun && !isEvenIn(moved, result.run))
        result.run /= 2;
    if (result.run < shortestRun || (shape.kind == Kind::Even && shape.ones > lowBits(32)))
        return std::nullopt;
    if (shape.kind == Kind::Scaled && onesOf(offsets) == 0)
        return Shape::even(shape.laneOnes(), result.run);
    if (shape.kind == Kind::Scaled) {
        result.hasIndex = true;
    } else if (shape.constant && isEvenIn(moved, maxLanes)) {
        result.ones = result.constant.emplace((*shape.constant + moved[0]) & lowBits(32));
    } else {
        result.ones = onesOfSum(shape.ones, onesOf(moved)) & lowBits(32);
        result.constant.reset();
    }
    if (shape.kind != Kind::Scaled)
        result.kind = onesOf(offsets) == 0 ? Kind::Even : Kind::Offset;
    result.offsets = result.kind == Kind::Even ? nullptr : std::make_shared<const LaneNumbers>(offsets);
    return result;
}

Shape lowHalf(const Shape& shape) {
    Shape half = shape;
    if (shape.kind == Kind::Scaled && shape.hasIndex) {
        half.ones = shape.laneOnes();
        half.constant.reset();
    }
    half.ones &= lowBits(32);
    if (half.constant)
        *half.constant &= lowBits(32);
    if (shape.kind != Kind::Scaled)
        return half;
    return half.plus(numbersBy([&](unsigned lane) { return shape.offsetOf(lane) * shape.scale; }));
}

Shape extended(const Shape& shape, bool isSigned) {
    Shape wide = shape;
    wide.kind = Kind::Scaled;
    wide.isSigned = isSigned;
    // Where no sum can wrap, the base is extended by itself.
    wide.hasIndex = shape.ones + std::ranges::max(*shape.offsets) > lowBits(31);
    if (wide.hasIndex)
        wide.ones = wide.constant.emplace(0);
    return wide;
}

Shape joined(const Shape& a, const Shape& b) {
    if (a.kind == Kind::Unset || b.kind == Kind::Unset)
        return a.kind == Kind::Unset ? b : a;
    std::optional<Shape> common;
    if (a.hasBases() && b.hasBases()) {
        const auto like = [](const Shape& shape, const Shape& other) {
            if (other.kind != Kind::Scaled || shape.kind != Kind::Offset)
                return shape;
            // It becomes an index whatever its range, since the result may have one.
            Shape wide = extended(shape, false);
            wide.hasIndex = true;
            wide.ones = wide.constant.emplace(0);
            return wide;
        };
        const Shape first = like(a, b);
        const Shape second = like(b, a);
        if ((first.kind == Kind::Scaled) == (second.kind == Kind::Scaled))
            common = joinedBases(first, second);
    }
    return common.value_or(Shape::varying(a.laneOnes() | b.laneOnes()));
}

Shape blended(const Shape& kept, const Shape& written) {
    if (kept.kind == Kind::Unset || (kept.hasKnownLanes() && kept == written))
        return written;
    return Shape::varying(kept.laneOnes() | written.laneOnes());
}

} // namespace heddle::executor::native
