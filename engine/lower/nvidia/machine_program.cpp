#include "engine/lower/nvidia/machine_program.h"

#include "engine/base/strings.h"
#include "engine/code/nvidia/cubin.h"
#include "engine/lower/nvidia/sass_steps.h"

namespace heddle::ptx {
namespace {

/// How many machine instructions of one kind it becomes, or 0 where that depends on more than its opcode.
std::uint32_t partsOf(const Statement& statement) {
    const auto has = [&](std::string_view modifiers) {
        return std::ranges::any_of(statement.modifiers,
                                   [&](const std::string& each) { return isAmong(each, modifiers); });
    };
    if (statement.opcode == "wmma")
        return has("mma") && has("m16n16k16 m32n8k16 m8n32k16") ? 2 : 0;
    return isAmong(statement.opcode, "div rem rcp sqrt rsqrt ex2 lg2 call atom") ||
                   (has("s64 u64 b64") && !isAmong(statement.opcode, "ld st"))
               ? 0
               : 1;
}

} // namespace

std::vector<StepOrigin> basicBlocksOf(const Function& function) {
    std::map<std::string_view, InstructionIndex> labels;
    for (InstructionIndex i = 0; i < function.body.size(); ++i)
        labels.try_emplace(function.body[i].label, i);
    std::vector<Instruction> code(function.body.size());
    for (std::size_t i = 0; i < code.size(); ++i) {
        const Statement& statement = function.body[i];
        if (statement.opcode == "bra" && !statement.operands.empty() && labels.contains(statement.operands[0].name))
            code[i] = {.flow = Flow::Branch, .target = labels[statement.operands[0].name]};
        if (isAmong(statement.opcode, "ret exit"))
            code[i].flow = Flow::Return;
        if (statement.opcode == "brx")
            for (const auto& [table, targets] : function.branchTargets)
                for (const Operand& target : targets)
                    code[i].furtherTargets.push_back(labels[target.name]);
        if (statement.opcode == "brx" || (statement.guard && code[i].flow != Flow::Next))
            code[i].flow = Flow::ConditionalBranch;
    }
    if (code.empty())
        return {};
    const ControlFlow flow(code);
    std::vector<StepOrigin> origins;
    origins.reserve(code.size());
    for (InstructionIndex i = 0; i < code.size(); ++i)
        origins.push_back({flow.blockOf(i).first, function.body[i].line, flow.loopDepth(i), partsOf(function.body[i])});
    return origins;
}

MachineCode machineCodeOf(const PtxTrace& trace, const StatementPlaces& places, const std::vector<std::string>& kernels,
                          const Target& target) {
    MachineCode machine;
    for (const auto& [symbol, kernel] : readCubin(trace.cubin())) {
        const auto function = trace.code().find(symbol);
        if (function == trace.code().end() || std::ranges::count(kernels, symbol) == 0)
            continue;
        const std::vector<Instruction>& code = function->second.code;
        // Behind the last exit lie the functions that it calls, and ptxas's own for the rare cases of a division.
        std::size_t own = code.size();
        while (own > 0 && opcodeOfSass(code[own - 1].text) != "EXIT")
            --own;
        std::vector<MachineStep> steps = stepsOfSass(function->second);
        std::vector<std::optional<StepOrigin>> origins(code.size());
        bool isRare = false;
        for (std::size_t i = code.size(); i-- > 0;) {
            const std::string_view opcode = opcodeOfSass(code[i].text);
            isRare = i >= own && (isRare || opcode == "RET");
            const auto place = places.find(code[i].line);
            if (place == places.end() || (isRare && place->second.function->isKernel))
                continue;
            origins[i] = place->second.origin;
            steps[i].line = place->second.sourceLine;
        }
        addByOrigins(machine, code, steps, origins);
        const std::uint64_t reserved =
            target.isaVersion >= 900 ? std::min<std::uint64_t>(kernel.sharedBytes, target.ldsReservedPerWorkgroup.value)
                                     : 0;
        machine.kernels[symbol] = {{.waveSize = target.waveSize.value,
                                    .vectorRegisters = kernel.registers.value_or(0),
                                    .ldsBytes = static_cast<std::uint32_t>(kernel.sharedBytes - reserved)},
                                   kernel.stackBytes.value_or(0)};
    }
    return machine;
}

} // namespace heddle::ptx
