// Which arithmetic keeps its operands' shapes, so that it can be done on their bases alone.

#include "engine/run/executor/integer_arithmetic.h"
#include "engine/run/native/arithmetic.h"
#include "engine/run/native/methods.h"

namespace heddle::executor::native {
namespace {

using Shapes = std::vector<Shape>;

std::optional<std::uint64_t> uniformConstant(const Shape& shape) {
    return shape.kind == Shape::Kind::Even ? shape.constant : std::nullopt;
}

std::uint64_t distanceOf(const Operation& operation, std::uint64_t shift) {
    return shift & (std::bit_ceil(unsigned{operation.bits}) - 1);
}

std::uint64_t onesOfFloatResult(const Operation& operation) {
    using enum Opcode;
    switch (operation.code) {
    case FloatCompare: return 1;
    case RoundToHalf:
    case RoundToBfloat: return lowBits(16);
    case Exponent:
    case FloatToSigned:
    case FloatToUnsigned: return lowBits(static_cast<unsigned>(operation.immediate));
    default: return lowBits(operation.bits == 64 ? 64 : 32);
    }
}

std::uint64_t onesOfInteger(const Operation& operation, const std::array<std::uint64_t, 3>& ones,
                            std::optional<std::uint64_t> second) {
    using enum Opcode;
    const auto [a, b, c] = ones;
    const auto upTo = [](std::uint64_t most) { return lowBits(static_cast<unsigned>(std::bit_width(most))); };
    const auto bySign = [](std::uint64_t value, std::uint64_t bits) {
        return (value >> (bits - 1)) == 0 ? value : value | ~lowBits(static_cast<unsigned>(bits - 1));
    };
    switch (operation.code) {
    case Add: return onesOfSum(a, b);
    case Subtract: return ~lowBits(static_cast<unsigned>(std::countr_zero(a | b)));
    case Multiply: return onesOfProduct(a, b);
    case AddScaled: return onesOfSum(a, onesOfProduct(bySign(b, operation.detail), operation.immediate));
    case SignExtend: return bySign(a, operation.immediate);
    case ShiftLeft: return second ? a << distanceOf(operation, *second) : ~std::uint64_t{0};
    case ShiftRightArithmetic:
        if (bySign(a, operation.bits) != a || (a >> (operation.bits - 1)) != 0)
            return ~std::uint64_t{0};
        [[fallthrough]];
    case ShiftRightLogical: return second ? a >> distanceOf(operation, *second) : upTo(a);
    case RemainderUnsigned: return second.value_or(0) != 0 ? upTo(second.value_or(0) - 1) : upTo(a);
    case And: return a & b;
    case Or:
    case Xor:
    case MinUnsigned:
    case MaxUnsigned:
    case MinSigned:
    case MaxSigned: return a | b;
    case Copy: return a;
    case Select: return b | c;
    case OverflowsUnsigned:
    case OverflowsSigned:
    case FloatClass: return 1;
    default: return operation.code >= Equal && operation.code <= LessEqualSigned ? 1 : ~std::uint64_t{0};
    }
}

/// Of the result's bases if it is computed from the operands' bases, and otherwise of its lanes.
std::uint64_t onesOfResult(const Operation& operation, const Shapes& operands, bool ofBases) {
    if (operation.code >= firstFloatOpcode)
        return onesOfFloatResult(operation);
    std::array<std::uint64_t, 3> ones{};
    for (std::size_t i = 0; i < std::min(ones.size(), operands.size()); ++i)
        ones[i] = ofBases ? operands[i].ones : operands[i].laneOnes();
    return onesOfInteger(operation, ones, operands.size() > 1 ? uniformConstant(operands[1]) : std::nullopt) &
           lowBits(operation.bits);
}

template <typename ValueOf>
std::uint64_t evaluated(const Operation& operation, const Shapes& operands, const ValueOf& valueOf) {
    const auto at = [&](std::size_t i) -> std::uint64_t { return i < operands.size() ? valueOf(operands[i]) : 0; };
    return integerArithmetic(operation.code, at(0), at(1), at(2),
                             {operation.bits, operation.detail, operation.immediate}) &
           lowBits(operation.bits);
}

std::uint64_t arrayOf(const Shapes& operands) {
    const auto found = std::ranges::find_if(operands, &Shape::array);
    return found == operands.end() ? 0 : found->array;
}

/// The result is Even. The caller adds its offsets.
Method onBases(const Operation& operation, Shapes operands) {
    Shape result = Shape::even(onesOfResult(operation, operands, true));
    for (const Shape& operand : operands)
        result.run = std::min(result.run, operand.run);
    for (Shape& operand : operands)
        operand.run = result.run;
    if (operation.code < firstFloatOpcode &&
        std::ranges::all_of(operands, [](const Shape& each) { return each.constant.has_value(); }))
        result = Shape::ofConstant(
            evaluated(operation, operands, [](const Shape& each) { return each.constant.value_or(0); }));
    result.array = arrayOf(operands);
    return {Method::Kind::OnBases, {result}, std::move(operands)};
}

template <typename OffsetOf>
Method withOffsetsBy(const Operation& operation, Shapes operands, const OffsetOf& offsetOf) {
    Method method = onBases(operation, std::move(operands));
    method.results[0] = method.results[0].plus(numbersBy(offsetOf));
    return method;
}

/// What each of two operands is multiplied by, if the result is the sum of those products.
std::optional<std::array<std::uint64_t, 2>> factorsOf(const Operation& operation, const Shapes& operands) {
    using enum Opcode;
    using Factors = std::array<std::uint64_t, 2>;
    if (operands.size() != 2)
        return std::nullopt;
    const std::optional<std::uint64_t> first = uniformConstant(operands[0]);
    const std::optional<std::uint64_t> second = uniformConstant(operands[1]);
    switch (operation.code) {
    case Or:
    case Xor:
        if (((operands[0].laneOnes() | operands[0].ones) & (operands[1].laneOnes() | operands[1].ones)) != 0)
            return std::nullopt;
        [[fallthrough]];
    case Add: return Factors{1, 1};
    case Subtract: return Factors{1, ~std::uint64_t{0}};
    case AddScaled:
        return operation.detail == 32 || operation.detail == 64 ? std::optional(Factors{1, operation.immediate})
                                                                : std::nullopt;
    case Multiply:
        return first || second ? std::optional(Factors{second.value_or(0), first.value_or(0)}) : std::nullopt;
    case ShiftLeft:
        return second ? std::optional(Factors{std::uint64_t{1} << distanceOf(operation, *second), 0}) : std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<Method> linearIn32Bits(const Operation& operation, Shapes operands) {
    std::ranges::transform(operands, operands.begin(), lowHalf);
    const auto factors =
        operation.code == Opcode::Copy ? std::array<std::uint64_t, 2>{1, 0} : factorsOf(operation, operands);
    if (!factors)
        return std::nullopt;
    return withOffsetsBy(operation, operands, [&, by = *factors](unsigned lane) {
        return (operands.front().offsetOf(lane) * by[0]) + (operands.back().offsetOf(lane) * by[1]);
    });
}

/// The offsets of two operands with no indices, as those of one.
std::optional<LaneNumbers> mergedOffsets(const Shapes& operands, const std::array<std::uint64_t, 2>& factors) {
    bool fits = !operands[0].hasIndex && !operands[1].hasIndex;
    const LaneNumbers offsets = numbersBy([&](unsigned lane) {
        std::uint64_t sum = 0;
        for (std::size_t i = 0; i < 2; ++i)
            sum += static_cast<std::uint64_t>(signedValue(std::uint64_t{operands[i].offsetOf(lane)}, 32)) *
                   operands[i].scale * factors[i];
        fits = fits && std::in_range<std::int32_t>(static_cast<std::int64_t>(sum));
        return sum;
    });
    return fits ? std::optional(offsets) : std::nullopt;
}

std::optional<Method> linearIn64Bits(const Operation& operation, Shapes operands) {
    const bool extendsFirst = operation.code == Opcode::SignExtend && operation.immediate == 32;
    const bool extendsSecond = operation.code == Opcode::AddScaled && operation.detail == 32;
    const auto factors = extendsFirst ? std::array<std::uint64_t, 2>{1, 0} : factorsOf(operation, operands);
    if (!factors || ((extendsFirst || extendsSecond) && operands.back().kind == Shape::Kind::Scaled))
        return std::nullopt;
    for (Shape& operand : operands)
        if (operand.kind == Shape::Kind::Offset)
            operand = extended(operand, (extendsFirst || extendsSecond) && &operand == &operands.back());
    const auto isScaled = [](const Shape& shape) { return shape.kind == Shape::Kind::Scaled; };
    const bool hasTwo = std::ranges::count_if(operands, isScaled) == 2;
    const std::optional<LaneNumbers> merged = hasTwo ? mergedOffsets(operands, *factors) : std::nullopt;
    if (hasTwo && !merged)
        return std::nullopt;
    Method method = onBases(operation, std::move(operands));
    const auto term = std::ranges::find_if(method.operands, isScaled);
    Shape& result = method.results[0];
    result.kind = Shape::Kind::Scaled;
    result.run = term->run;
    result.hasIndex = term->hasIndex;
    result.isSigned = merged || term->isSigned;
    result.scale = merged ? 1 : term->scale * factors->at(static_cast<std::size_t>(term - method.operands.begin()));
    result.offsets = merged ? std::make_shared<const LaneNumbers>(*merged) : term->offsets;
    return method;
}

/// Gives the operands bases and offsets that have no bits in common, so that each can be worked on by itself.
std::optional<Shapes> splitByBits(const Shapes& operands) {
    std::uint64_t ofBases = 0;
    for (const Shape& operand : operands) {
        if (operand.kind == Shape::Kind::Scaled || operand.ones > lowBits(32))
            return std::nullopt;
        ofBases |= operand.constant ? 0 : operand.ones;
    }
    for (const std::uint64_t ofOffsets : {~ofBases, lowBits(static_cast<unsigned>(std::countr_zero(ofBases)))}) {
        Shapes split;
        for (const Shape& operand : operands) {
            const LaneNumbers offsets = numbersBy([&](unsigned lane) {
                return (operand.constant ? operand.knownLane(lane) : operand.offsetOf(lane)) & ofOffsets;
            });
            if (const std::optional<Shape> shape = withOffsets(operand, offsets);
                shape && (shape->ones & ofOffsets) == 0)
                split.push_back(*shape);
        }
        if (split.size() == operands.size())
            return split;
    }
    return std::nullopt;
}

std::optional<Method> bitwise(const Operation& operation, const Shapes& operands) {
    using enum Opcode;
    if (operands.size() != 2)
        return std::nullopt;
    const bool shifts = operation.code == ShiftRightLogical || (operation.code == ShiftRightArithmetic &&
                                                                (operands[0].laneOnes() >> (operation.bits - 1)) == 0);
    std::optional<Shapes> split;
    if (operation.code == And || operation.code == Or || operation.code == Xor)
        split = splitByBits(operands);
    else if (shifts && uniformConstant(operands[1]))
        split = splitByBits({operands[0]});
    if (!split)
        return std::nullopt;
    Shapes& parts = *split;
    if (shifts)
        parts.push_back(operands[1]);
    return withOffsetsBy(operation, parts, [&](unsigned lane) {
        return evaluated(operation, parts, [&](const Shape& each) -> std::uint64_t {
            return shifts && &each == &parts.back() ? each.knownLane(lane) : each.offsetOf(lane);
        });
    });
}

std::optional<Method> choice(const Operation& operation, const Shapes& operands) {
    if (operation.code != Opcode::Select || operands.size() != 3 || operands[0].kind != Shape::Kind::Even)
        return std::nullopt;
    const Shape either = joined(operands[1], operands[2]);
    if (either.kind != Shape::Kind::Offset || operation.bits < 32)
        return std::nullopt;
    return withOffsetsBy(operation, {operands[0], either, either},
                         [&](unsigned lane) { return either.offsetOf(lane); });
}

/// At least one operand has offsets.
std::optional<Method> keepingOffsets(const Operation& operation, const Shapes& operands) {
    std::optional<Method> method = choice(operation, operands);
    if (!method && operation.bits == 32)
        method = linearIn32Bits(operation, operands);
    if (!method && operation.bits == 64)
        method = linearIn64Bits(operation, operands);
    return method ? method : bitwise(operation, operands);
}

/// Where the offsets are in the way, shorter runs may do without those of an operand, as with a thread's row.
std::optional<Method> onAnyBases(const Operation& operation, Shapes operands) {
    const auto isEven = [](const Shape& shape) { return shape.kind == Shape::Kind::Even; };
    for (std::size_t next = 0; !std::ranges::all_of(operands, isEven); ++next) {
        if (operation.code >= firstFloatOpcode)
            return std::nullopt;
        if (std::optional<Method> method = keepingOffsets(operation, operands); method || next == operands.size())
            return method;
        operands[next] = evened(operands[next]).value_or(operands[next]);
    }
    return onBases(operation, std::move(operands));
}

std::optional<Shape> foldedLanes(const Operation& operation, const Shapes& operands) {
    if (operation.code >= firstFloatOpcode || !std::ranges::all_of(operands, &Shape::hasKnownLanes))
        return std::nullopt;
    const auto inLane = [&](unsigned lane) {
        return evaluated(operation, operands, [&](const Shape& each) { return each.knownLane(lane); });
    };
    const bool areEven =
        std::ranges::all_of(operands, [](const Shape& each) { return each.kind == Shape::Kind::Even; });
    if (!areEven && onesOfResult(operation, operands, false) > lowBits(32))
        return std::nullopt;
    // A sum of 64 bits keeps the form that it will have once a loop has moved it on.
    if (!areEven && operation.bits == 64 && factorsOf(operation, operands))
        return std::nullopt;
    Shape folded = areEven ? Shape::ofConstant(inLane(0)) : Shape::ofLanes(numbersBy(inLane));
    folded.array = arrayOf(operands);
    return folded;
}

} // namespace

Method arithmeticMethodOf(const Operation& operation, const std::vector<Shape>& operands) {
    if (operation.code == Opcode::Copy && !operands.empty() && (operands[0].laneOnes() & ~lowBits(operation.bits)) == 0)
        return {Method::Kind::Pass, {operands[0]}};
    if (const std::optional<Shape> folded = foldedLanes(operation, operands))
        return {Method::Kind::Skip, {*folded}};
    const bool haveBases = std::ranges::all_of(operands, &Shape::hasBases);
    if (std::optional<Method> method = haveBases ? onAnyBases(operation, operands) : std::nullopt) {
        if (!hasNativeForm(operation, operands, false))
            method->kind = Method::Kind::HandOver;
        return std::move(*method);
    }
    return {hasNativeForm(operation, operands, true) ? Method::Kind::OnLanes : Method::Kind::HandOver,
            {Shape::varying(onesOfResult(operation, operands, false))}};
}

} // namespace heddle::executor::native
