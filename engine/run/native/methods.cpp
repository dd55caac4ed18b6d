#include "engine/run/native/methods.h"

#include "engine/run/executor/lane_functions.h"
#include <algorithm>

namespace heddle::executor::native {
namespace {

using Operands = std::vector<Shape>;

bool areEven(const Operands& operands) {
    return std::ranges::all_of(operands, [](const Shape& each) { return each.kind == Shape::Kind::Even; });
}

unsigned shortestRunOf(const Operands& operands) {
    return operands.empty() ? maxLanes : std::ranges::min(operands, {}, &Shape::run).run;
}

/// Tries every thread of the block. The first lane of a run gives its base.
Shape shapeOfThreadIndex(std::size_t axis, const Extent& block, unsigned laneCount) {
    const auto indexOf = [&](std::uint64_t thread) { return coordinatesOf(thread, block).at(axis); };
    for (unsigned run = maxLanes; run >= shortestRun; run /= 2) {
        const unsigned lanes = std::min(run, laneCount);
        const auto offsetOf = [&](std::uint64_t thread) {
            return indexOf(thread) - indexOf(thread - (thread % lanes));
        };
        const LaneNumbers offsets = numbersBy(
            [&](unsigned lane) { return lane % laneCount < volumeOf(block) ? offsetOf(lane % laneCount) : 0; });
        std::uint64_t ones = 0;
        bool holds = true;
        for (std::uint64_t thread = 0; thread < volumeOf(block) && holds; ++thread) {
            ones |= indexOf(thread - (thread % lanes));
            holds = offsetOf(thread) == offsets[thread % laneCount];
        }
        if (holds)
            return (ones == 0 ? Shape::ofConstant(0) : Shape::even(ones, run)).plus(offsets);
    }
    return Shape::varying(lowBits(static_cast<unsigned>(std::bit_width(block.at(axis)))) | 2);
}

/// Kernels read the size of their block from memory, and much follows from knowing it.
std::optional<std::uint64_t> blockSizeAt(const Shape& address, const AccessPart& part, const Extent& block) {
    const std::uint64_t at =
        address.constant.value_or(0) + part.offset - regionStart(Space::Global, implicitArgumentRegion) - blockSizesAt;
    if (address.kind != Shape::Kind::Even || part.size != 2 || at % 2 != 0 || at / 2 >= block.size())
        return std::nullopt;
    return block.at(at / 2);
}

Method methodOfAccess(const Operation& operation, const Shape& address, const Extent& block) {
    const bool loads = operation.code == Opcode::Load;
    if (loads && operation.partCount() == 1 && operation.space() == Space::Global)
        if (const auto size = blockSizeAt(address, operation.part(0), block))
            return {Method::Kind::Skip, {Shape::ofConstant(*size)}};
    const bool isPlain = !operation.memory.isAtomic && !operation.memory.mayWait && operation.space() != Space::Private;
    // A flat address may be of scratch, where each lane has its own.
    const std::optional<Shape> even = isPlain && operation.space() != Space::Flat ? evened(address) : std::nullopt;
    Method method{isPlain ? Method::Kind::Access : Method::Kind::HandOver, {}, {even.value_or(address)}};
    for (std::size_t i = 0; i < operation.results.size(); ++i) {
        const std::uint64_t ones = lowBits(8 * static_cast<unsigned>(operation.part(i).size));
        method.results.push_back(even ? Shape::even(ones, even->run) : Shape::varying(ones));
    }
    return method;
}

std::optional<Method> fixedPermutation(const Operation& operation, const Operands& operands, unsigned laneCount) {
    Method method{Method::Kind::Permutation};
    LaneNumbers sources{};
    if (operation.code == Opcode::PermuteBackward && operands[0].hasKnownLanes() && operation.immediate <= laneCount) {
        sources = numbersBy([&](unsigned lane) {
            return permutedLane(lane % laneCount, operands[0].knownLane(lane), operation.immediate);
        });
        method.results = {Shape::varying(operands[1].laneOnes())};
    } else if (operation.code == Opcode::AcrossLanes && LaneFunction{operation.detail} <= LaneFunction::ShuffleIndex &&
               operands.size() > 2 && operands[1].hasKnownLanes() && operands[2].hasKnownLanes()) {
        const auto sourceOf = [&](unsigned lane) {
            return shuffledLane(LaneFunction{operation.detail}, lane % laneCount, operands[1].knownLane(lane),
                                operands[2].knownLane(lane));
        };
        sources = numbersBy([&](unsigned lane) { return sourceOf(lane).value_or(lane % laneCount); });
        method.results = {Shape::varying(operands[0].laneOnes())};
        method.results.resize(operation.results.size(),
                              Shape::ofLanes(numbersBy([&](unsigned lane) { return sourceOf(lane).has_value(); })));
    } else {
        return std::nullopt;
    }
    method.sources = std::make_shared<const LaneNumbers>(sources);
    return method;
}

Shape shapeOfSynchronisation(const Operation& operation, const Operands& operands) {
    using enum SyncAction;
    switch (SyncAction{operation.detail}) {
    case TestNamed:
    case TestCluster: return Shape::even(1);
    case TestPhase: return areEven(operands) ? Shape::even(1, shortestRunOf(operands)) : Shape::varying(1);
    case ArriveAtNamed:
    case CountVotes:
    case ClusterExtent: return Shape::even(lowBits(32));
    default: return Shape::varying(lowBits(64));
    }
}

Shape shapeOfFormula(const Operation& operation, const Operands& operands) {
    const auto with = std::bit_cast<FormulaSettings>(operation.immediate);
    const bool isWide = operation.bits > 32 || (Formula{operation.detail} >= Formula::Add &&
                                                std::max(bitsOf(with.format), bitsOf(with.source)) > 32);
    const std::uint64_t ones = lowBits(isWide ? 64 : 32);
    return areEven(operands) ? Shape::even(ones, shortestRunOf(operands)) : Shape::varying(ones);
}

/// Of each result of an operation that the interpreter runs.
Shape shapeOfHandedOver(const Operation& operation, const Operands& operands) {
    using enum Opcode;
    switch (operation.code) {
    case Clock: return Shape::even(lowBits(64));
    case Allocate: return Shape::even(lowBits(32));
    case ReadLane: return Shape::even(operands.at(0).laneOnes());
    case Synchronise: return shapeOfSynchronisation(operation, operands);
    case Opcode::Formula: return shapeOfFormula(operation, operands);
    case Atomic: return Shape::varying(lowBits(operation.bits));
    case MultiplyMatrices: return Shape::varying(lowBits(operation.detail != 0 || operation.bits == 64 ? 64 : 32));
    case MultiplyFragments:
        return Shape::varying(
            lowBits(std::bit_cast<FragmentShape>(operation.immediate).d == NumberFormat::Double ? 64 : 32));
    case PermuteBackward:
    case PermuteForward:
    case Swizzle:
    case MoveDpp:
    case AcrossLanes: {
        std::uint64_t ones = lowBits(32);
        for (const Shape& operand : operands)
            ones |= operand.laneOnes();
        return Shape::varying(ones);
    }
    case CountLanesBelow:
    case LoadFragments:
    case FromFloat8:
    case ToFloat8:
    case TruncateToHalf: return Shape::varying(lowBits(32));
    default: return Shape::varying(lowBits(64));
    }
}

Shape knownLanesBelow(const Operation& operation, const Operands& operands, unsigned laneCount) {
    return Shape::ofLanes(numbersBy([&](unsigned lane) {
        return lanesBelow(lane % laneCount, operation.immediate, operands[0].knownLane(lane),
                          operands[1].knownLane(lane));
    }));
}

} // namespace

Method methodOf(const Operation& operation, const std::vector<Shape>& operands, const NativeRequest& request) {
    using enum Opcode;
    using Kind = Method::Kind;
    if (operation.code <= lastLanewiseOpcode)
        return arithmeticMethodOf(operation, operands);
    const unsigned laneCount = request.program.waveSize;
    switch (operation.code) {
    case Assign: return {Kind::Pass, {operands.at(0)}};
    case ProbeAccess:
    case ProbeBlock: return {Kind::Skip};
    case Load:
    case Store: return methodOfAccess(operation, operands.at(0), request.launch.block);
    case Fence: return {Kind::Special};
    case ThreadIndex:
        return {Kind::Special, {shapeOfThreadIndex(operation.immediate, request.launch.block, laneCount)}};
    case BlockIndex: return {Kind::Special, {Shape::even(lowBits(32))}};
    case Ballot: return {Kind::Special, {Shape::even(lowBits(std::min<unsigned>(operation.bits, laneCount)))}};
    case ReadFirstLane:
        if (operands.at(0).isUniform())
            return {Kind::Pass, {operands[0]}};
        return {Kind::Special, {Shape::even(operands[0].laneOnes())}};
    case CountLanesBelow:
        if (operands.size() == 2 && std::ranges::all_of(operands, &Shape::hasKnownLanes))
            return {Kind::Skip, {knownLanesBelow(operation, operands, laneCount)}};
        break;
    default: break;
    }
    return fixedPermutation(operation, operands, laneCount)
        .value_or(Method{Kind::HandOver, Operands(operation.results.size(), shapeOfHandedOver(operation, operands))});
}

Shape shapeOfConstant(Register constant, const Program& program) {
    constexpr std::uint64_t nearby = 1 << 20;
    const std::uint64_t value = program.constants.at(constant & ~constantFlag);
    const std::uint64_t region = regionOf(Space::Shared, value);
    Shape shape = Shape::ofConstant(value);
    if (region < firstStaticSharedRegion + program.sharedArrays.size() &&
        value - regionStart(Space::Shared, region) + nearby < 2 * nearby)
        shape.array = region;
    return shape;
}

} // namespace heddle::executor::native
