#include "engine/run/executor/float_arithmetic.h"
#include "engine/run/executor/wave.h"

#include <utility>

namespace heddle::executor {
namespace {

template <Opcode Code, typename Float>
[[gnu::always_inline]] inline void computeLanes(std::uint64_t* __restrict out, const std::uint64_t* __restrict a,
                                                const std::uint64_t* __restrict b, const std::uint64_t* __restrict c,
                                                const Modifiers with, std::size_t laneCount) {
    const std::uint64_t kept = lowBits(with.bits);
    // A wave is a whole number of these, which spares the vector loop its remainder.
    constexpr std::size_t batch = 32;
    for (std::size_t first = 0; first < laneCount; first += batch) {
        for (std::size_t i = 0; i < batch; ++i) {
            const std::size_t lane = first + i;
            if constexpr (Code < firstFloatOpcode)
                out[lane] = integerArithmetic(Code, a[lane], b[lane], c[lane], with) & kept;
            else
                out[lane] = floatArithmetic<Float>(Code, a[lane], b[lane], c[lane], with);
        }
    }
}

template <Opcode Code, typename Float> struct Lanewise {
    [[gnu::always_inline]] static void run(Wave& wave, const Step& step) {
        const Operation& operation = *step.operation;
        computeLanes<Code, Float>(wave.write(step.result), wave.read(step.operands[0]), wave.read(step.operands[1]),
                                  wave.read(step.operands[2]), {operation.bits, operation.detail, operation.immediate},
                                  wave.laneCount());
    }
};

struct AssignActive {
    [[gnu::always_inline]] static void run(Wave& wave, const Step& step) {
        std::uint64_t* out = wave.write(step.result);
        const std::uint64_t* in = wave.read(step.operands[0]);
        const LaneMask active = wave.active();
        for (std::size_t lane = 0, count = wave.laneCount(); lane < count; ++lane)
            out[lane] = ((active >> lane) & 1) != 0 ? in[lane] : out[lane];
    }
};

template <typename Body> void runPortably(Wave& wave, const Step& step) {
    Body::run(wave, step);
}

#ifdef __x86_64__
template <typename Body> [[gnu::target("avx2,fma")]] void runWithAvx2(Wave& wave, const Step& step) {
    Body::run(wave, step);
}

template <typename Body> Handler bestHandler() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? runWithAvx2<Body> : runPortably<Body>;
}
#else
template <typename Body> Handler bestHandler() {
    return runPortably<Body>;
}
#endif

template <typename Float, std::size_t... Codes>
std::array<Handler, sizeof...(Codes)> lanewiseHandlers(std::index_sequence<Codes...> /*codes*/) {
    // Integer opcodes do not depend on the floating type, so both tables share them.
    return {bestHandler<
        Lanewise<Opcode{Codes}, std::conditional_t<(Opcode{Codes} < firstFloatOpcode), float, Float>>>()...};
}

void wideArithmetic(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    forEachLane(wave.active(), [&](unsigned lane) {
        const auto operand = [&](std::size_t low) {
            return (Uint128{wave.read(operation.operands[low + 1])[lane]} << 64) |
                   wave.read(operation.operands[low])[lane];
        };
        const auto result =
            basicArithmetic<Uint128, Int128>(operation.innerOpcode(), operand(0), operand(2), operation.bits);
        wave.write(operation.results[0])[lane] = static_cast<std::uint64_t>(result);
        wave.write(operation.results[1])[lane] =
            static_cast<std::uint64_t>(result >> 64) & lowBits(operation.bits - 64U);
    });
}

} // namespace

Handler arithmeticHandler(const Operation& operation) {
    constexpr auto codes = std::make_index_sequence<static_cast<std::size_t>(lastLanewiseOpcode) + 1>();
    static const auto narrow = lanewiseHandlers<float>(codes);
    static const auto wide = lanewiseHandlers<double>(codes);
    if (operation.code <= lastLanewiseOpcode)
        return (operation.bits == 64 ? wide : narrow).at(static_cast<std::size_t>(operation.code));
    if (operation.code == Opcode::Assign)
        return bestHandler<AssignActive>();
    return operation.code == Opcode::Wide ? wideArithmetic : nullptr;
}

} // namespace heddle::executor
