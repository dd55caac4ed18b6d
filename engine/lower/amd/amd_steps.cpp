#include "engine/lower/amd/amd_steps.h"

#include "engine/base/strings.h"
#include "engine/code/amd/memory_operands.h"
#include "engine/code/amd/pending_operations.h"
#include "engine/code/instruction_class.h"

namespace heddle::lower {
namespace {

using StepKind = MachineStep::Kind;

/// Of `v_mfma_f32_32x32x8_f16` and its kin, which end with the type of their inputs.
void describeMatrix(MachineStep& step, std::string_view mnemonic) {
    const std::vector<std::string_view> parts = split(mnemonic, '_');
    const auto shape = std::ranges::find_if(parts, [](std::string_view part) { return contains(part, "x"); });
    if (shape == parts.end())
        return;
    step.work = contains(mnemonic, "smfmac") || contains(mnemonic, "swmmac") ? 1 : 2;
    for (const std::string_view side : split(*shape, 'x'))
        step.work *= static_cast<float>(std::strtoul(std::string(side).c_str(), nullptr, 10));
    if (shape + 1 != parts.end() && shape[1].ends_with('b'))
        step.work *= static_cast<float>(parseNumber<unsigned>(shape[1].substr(0, shape[1].size() - 1)).value_or(1));
    if (mnemonic.ends_with("xf32"))
        step.work *= 2;
    else if (mnemonic.ends_with("f32") || mnemonic.ends_with("f64"))
        step.kind = StepKind::FloatMatrix;
    else if (mnemonic.ends_with('8'))
        step.work /= 2;
}

void describeVector(MachineStep& step, std::string_view mnemonic, const Target& target) {
    const bool isWide = contains(mnemonic, "_f64");
    const bool multiplies = contains(mnemonic, "_mul_lo_") || contains(mnemonic, "_mul_hi_") ||
                            contains(mnemonic, "64_u32") || contains(mnemonic, "64_i32");
    if (step.kind == StepKind::Transcendental)
        step.work = isWide ? 2 : 1;
    else if (isWide)
        step.kind = StepKind::Double;
    else if (multiplies && !contains(mnemonic, "16"))
        step.kind = StepKind::Multiply;
    else if (target.hasWorkgroupProcessors && contains(mnemonic, "_b64"))
        step.work = 2;
}

void describeMemory(MachineStep& step, const Instruction& instruction, bool hasScratchBuffer) {
    using enum MemoryOperands::Path;
    const std::optional<MemoryOperands> operands = memoryOperandsOf(instruction.text);
    if (!operands) {
        step.kind = instruction.role == Role::Lds ? StepKind::Shuffle : StepKind::Other;
        return;
    }
    step.bytes = static_cast<std::uint8_t>(operands->bytes * (operands->secondAddress ? 2 : 1));
    step.place = static_cast<std::uint32_t>(operands->offset);
    step.isFlat = operands->path == Flat;
    step.isOnFloats = contains(operands->mnemonic, "_f");
    step.isReduced = true;
    step.isRetried = contains(operands->mnemonic, "cmp");
    if (operands->path == Lds || operands->path == Scalar)
        step.kind = operands->path == Lds ? StepKind::Lds : StepKind::Constant;
    else if (operands->path == Scratch ||
             (operands->path == Buffer && hasScratchBuffer && contains(instruction.text, "s[0:3]")))
        step.kind = operands->kind == AccessKind::Load ? StepKind::ScratchLoad : StepKind::ScratchStore;
    else
        step.kind =
            std::array{StepKind::Load, StepKind::Store, StepKind::Atomic}.at(static_cast<std::size_t>(operands->kind));
}

void addCounters(MachineStep& step, const Instruction& instruction, CounterScheme scheme) {
    PendingOperations pending;
    pending.advance(0, instruction, scheme);
    for (std::size_t counter = 0; counter < isaCounterCount; ++counter)
        step.raises |= pending.on(static_cast<IsaCounter>(counter)).empty() ? 0 : 1U << counter;
    for (const CounterWait& wait : instruction.waits) {
        step.awaits |= 1U << static_cast<unsigned>(wait.counter);
        step.allowed.at(static_cast<std::size_t>(wait.counter)) = static_cast<std::uint8_t>(wait.allowed);
    }
}

MachineStep stepOfAmd(const Instruction& instruction, const Target& target) {
    using enum InstructionClass;
    const std::string_view mnemonic = std::string_view(instruction.text).substr(0, instruction.text.find(' '));
    MachineStep step{.offset = instruction.offset, .line = instruction.line};
    switch (const InstructionClass kind = classify(instruction.text)) {
    case VectorArithmetic:
    case Transcendental:
        step.kind = kind == Transcendental ? StepKind::Transcendental : StepKind::Vector;
        describeVector(step, mnemonic, target);
        break;
    case Matrix:
        step.kind = StepKind::Matrix;
        describeMatrix(step, mnemonic);
        break;
    case ScalarArithmetic: step.kind = StepKind::Scalar; break;
    case GlobalMemory:
    case Scratch:
    case Lds:
    case ScalarMemory:
        describeMemory(step, instruction, target.lds <= LdsDesign::Cdna2 || target.lds == LdsDesign::Rdna2);
        break;
    case Branch: step.kind = StepKind::Branch; break;
    case Barrier: step.kind = mnemonic == "s_barrier_signal" ? StepKind::Other : StepKind::Barrier; break;
    default: break;
    }
    // A wave of CDNA has a turn every fourth cycle.
    if (!target.hasWorkgroupProcessors)
        step.stall = static_cast<std::uint8_t>(
            4 + (mnemonic == "s_nop"
                     ? 4 * (parseNumber<unsigned>(instruction.text.substr(mnemonic.size())).value_or(0) % 16)
                     : 0));
    else if (isAmong(mnemonic, "s_delay_alu s_clause"))
        step.stall = 0;
    addCounters(step, instruction, target.counters);
    return step;
}

/// On RDNA an instruction waits for those whose results it takes.
void addDependencies(std::vector<MachineStep>& steps, const std::vector<Instruction>& code, const BasicBlock& block) {
    constexpr std::uint32_t scalarLatency = 2;
    constexpr std::uint32_t vectorLatency = 5;
    std::map<RegisterUnit, std::uint32_t> readyAt;
    std::uint32_t now = 0;
    for (InstructionIndex i = block.first; i < block.end; ++i) {
        std::uint32_t start = now;
        for (const RegisterUnit unit : code[i].reads)
            start = std::max(start, readyAt[unit]);
        if (i > block.first)
            steps[i - 1].stall = static_cast<std::uint8_t>(steps[i - 1].stall + start - now);
        now = start + steps[i].stall;
        const std::uint32_t latency = steps[i].kind == StepKind::Transcendental ? 2 * vectorLatency : vectorLatency;
        for (const RegisterUnit unit : code[i].writes)
            readyAt[unit] =
                start + (steps[i].kind == StepKind::Scalar || steps[i].raises != 0 ? scalarLatency : latency);
    }
}

} // namespace

std::vector<MachineStep> stepsOfAmd(const std::vector<Instruction>& code, const ControlFlow& flow, const Target& target,
                                    std::uint32_t waveSize) {
    std::vector<MachineStep> steps;
    steps.reserve(code.size());
    for (const Instruction& instruction : code) {
        MachineStep& step = steps.emplace_back(stepOfAmd(instruction, target));
        if (waveSize > target.waveSize.value && step.kind < StepKind::Matrix && step.kind != StepKind::Scalar)
            step.work *= 2;
    }
    if (target.hasWorkgroupProcessors)
        for (const BasicBlock& block : flow.blocks())
            addDependencies(steps, code, block);
    return steps;
}

} // namespace heddle::lower
