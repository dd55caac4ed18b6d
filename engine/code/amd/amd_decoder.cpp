#include "engine/code/amd/amd_decoder.h"

#include "engine/base/digest.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/code/amd/mnemonics.h"
#include "engine/code/isa/liveness.h"

#include <llvm-c/Target.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>

#include <llvm/TargetParser/TargetParser.h>
#include <map>
#include <utility>

namespace heddle {
namespace {

const llvm::Target& amdgpuBackEnd(const llvm::Triple& triple) {
    static const llvm::Target* const backEnd = [&] {
        LLVMInitializeAMDGPUTargetInfo();
        LLVMInitializeAMDGPUTargetMC();
        LLVMInitializeAMDGPUDisassembler();
        std::string ignored;
        return llvm::TargetRegistry::lookupTarget(triple, ignored);
    }();
    if (backEnd == nullptr)
        fail("this build of LLVM has no AMDGPU back end");
    return *backEnd;
}

/// LLVM has dropped the two early versions of gfx942, whose instructions are the same.
llvm::StringRef llvmNameOf(std::string_view processor) {
    return processor == "gfx940" || processor == "gfx941" ? "gfx942" : processor;
}

std::vector<std::uint16_t> vectorHalvesOf(const llvm::MCRegisterInfo& registers) {
    constexpr std::uint16_t ofEachKind = vectorRegisterCount / 2;
    std::vector<std::uint16_t> halves(registers.getNumRegUnits(), notVector);
    for (unsigned physical = 1; physical < registers.getNumRegs(); ++physical) {
        const std::string_view name = registers.getName(physical);
        const bool accumulator = name.starts_with("AGPR");
        const auto number =
            accumulator || name.starts_with("VGPR") ? parseNumber<std::uint16_t>(name.substr(4)) : std::nullopt;
        if (!number || *number >= ofEachKind)
            continue;
        auto half = static_cast<std::uint16_t>(*number + (accumulator ? ofEachKind : 0));
        for (const auto unit : registers.regunits(physical))
            halves[static_cast<std::size_t>(unit)] = std::exchange(half, half + vectorRegisterCount);
    }
    return halves;
}

std::optional<std::int64_t> lastImmediate(const llvm::MCInst& instruction) {
    for (const llvm::MCOperand& operand : llvm::reverse(instruction)) {
        std::int64_t value = 0;
        if (operand.isImm())
            return operand.getImm();
        if (operand.isExpr() && operand.getExpr()->evaluateAsAbsolute(value))
            return value;
    }
    return std::nullopt;
}

/// A branch too long for 16 bits is `s_getpc_b64`, an `s_add_u32` of the distance, and `s_setpc_b64`.
class LongJumpTracker {
public:
    std::optional<std::int64_t> observe(std::string_view mnemonic, std::optional<std::int64_t> immediate,
                                        std::int64_t nextOffset) {
        constexpr std::int64_t longestSequence = 48;
        if (mnemonic == "s_getpc_b64") {
            m_base = nextOffset;
            m_distance.reset();
        } else if (!m_distance && (mnemonic == "s_add_u32" || mnemonic == "s_add_co_u32") && immediate) {
            m_distance = static_cast<std::int32_t>(*immediate);
        } else if (mnemonic == "s_setpc_b64" && m_base && m_distance && nextOffset - *m_base <= longestSequence) {
            return *m_base + *m_distance;
        }
        return std::nullopt;
    }

private:
    std::optional<std::int64_t> m_base;
    std::optional<std::int64_t> m_distance;
};

void linkBranches(std::vector<Instruction>& code, const std::map<InstructionIndex, std::int64_t>& targetOffsets) {
    std::map<InstructionIndex, std::size_t> labels;
    for (const auto& [index, offset] : targetOffsets) {
        const auto found = std::ranges::lower_bound(code, offset, {},
                                                    [](const Instruction& each) { return std::int64_t{each.offset}; });
        if (found == code.end() || found->offset != offset)
            continue;
        code[index].target = static_cast<InstructionIndex>(found - code.begin());
        labels[static_cast<InstructionIndex>(found - code.begin())] = 0;
        if (code[index].flow == Flow::Return)
            code[index].flow = Flow::Branch;
    }
    std::size_t count = 0;
    for (auto& label : labels)
        label.second = ++count;
    for (Instruction& instruction : code)
        if (instruction.target && mnemonicOf(instruction.text) != "s_setpc_b64")
            instruction.text = fmt::format("{} L{}", mnemonicOf(instruction.text), labels[*instruction.target]);
}

} // namespace

struct AmdDecoder::Machine {
    std::optional<CounterScheme> counters;
    std::vector<std::uint16_t> vectorHalves;
    llvm::MCTargetOptions options;
    std::unique_ptr<llvm::MCRegisterInfo> registers;
    std::unique_ptr<llvm::MCAsmInfo> assembly;
    std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
    std::unique_ptr<llvm::MCInstrInfo> opcodes;
    std::unique_ptr<llvm::MCContext> context;
    std::unique_ptr<llvm::MCDisassembler> decoder;
    std::unique_ptr<llvm::MCInstPrinter> printer;

    Instruction describe(const llvm::MCInst& decoded) const {
        std::string printed;
        llvm::raw_string_ostream stream(printed);
        printer->printInst(&decoded, 0, "", *subtarget, stream);
        Instruction instruction{.text = std::string(trim(printed))};

        const llvm::MCInstrDesc& opcode = opcodes->get(decoded.getOpcode());
        const std::string_view mnemonic = mnemonicOf(instruction.text);
        instruction.role = roleOf({mnemonic, opcode.mayLoad(), opcode.mayStore(), opcode.getNumDefs() > 0});
        instruction.flow = flowOf(mnemonic);
        if (instruction.role == Role::Wait && counters)
            instruction.waits =
                decodeWait(mnemonic, static_cast<std::uint16_t>(lastImmediate(decoded).value_or(0)), *counters);

        for (unsigned i = 0; i < decoded.getNumOperands(); ++i)
            if (decoded.getOperand(i).isReg())
                addUnits(decoded.getOperand(i).getReg(),
                         i < opcode.getNumDefs() ? instruction.writes : instruction.reads);
        for (const llvm::MCPhysReg implicit : opcode.implicit_uses())
            addUnits(implicit, instruction.reads);
        for (const llvm::MCPhysReg implicit : opcode.implicit_defs())
            addUnits(implicit, instruction.writes);
        llvm::sort(instruction.reads);
        llvm::sort(instruction.writes);
        return instruction;
    }

    void addUnits(llvm::MCRegister physical, std::vector<RegisterUnit>& units) const {
        if (physical.isValid())
            for (const auto unit : registers->regunits(physical))
                units.push_back(static_cast<RegisterUnit>(unit));
    }
};

std::optional<CounterScheme> counterSchemeOf(std::string_view processor) {
    const llvm::AMDGPU::IsaVersion version = llvm::AMDGPU::getIsaVersion(llvmNameOf(processor));
    if (version.Major == 9)
        return CounterScheme::Gfx9;
    if (version.Major == 10)
        return CounterScheme::Gfx10;
    if (version.Major == 11)
        return CounterScheme::Gfx11;
    return version.Major == 12 && version.Minor == 0 ? std::optional(CounterScheme::Gfx12) : std::nullopt;
}

bool AmdDecoder::knows(std::string_view processor) {
    return llvm::AMDGPU::getIsaVersion(llvmNameOf(processor)).Major >= 8;
}

std::vector<std::uint32_t> AmdDecoder::liveRegisters(const std::vector<Instruction>& code, const ControlFlow& flow,
                                                     bool isKernel) const {
    // A kernel starts with its thread's index in up to three registers, and a function with its arguments.
    return countLiveRegisters(code, flow, m_machine->vectorHalves, isKernel ? 3 : 32);
}

std::string AmdDecoder::digestWithoutAddresses(const std::vector<Instruction>& code) const {
    // The additions that follow s_getpc_b64 hold distances to other symbols.
    constexpr int addressSequenceLength = 6;
    std::string text;
    int sinceGetPc = addressSequenceLength;
    for (const Instruction& instruction : code) {
        const bool holdsAddress = ++sinceGetPc < addressSequenceLength && instruction.text.starts_with("s_add");
        text.append(instruction.text, 0, holdsAddress ? instruction.text.rfind(',') : std::string::npos) += '\n';
        if (instruction.text.starts_with("s_getpc_b64"))
            sinceGetPc = 0;
    }
    return digestOf({text});
}

AmdDecoder::AmdDecoder(std::string_view processor, std::uint32_t waveSize) : m_machine(std::make_unique<Machine>()) {
    const llvm::Triple triple("amdgcn-amd-amdhsa");
    const llvm::Target& backEnd = amdgpuBackEnd(triple);
    Machine& machine = *m_machine;
    machine.counters = counterSchemeOf(processor);
    machine.registers.reset(backEnd.createMCRegInfo(triple));
    machine.vectorHalves = vectorHalvesOf(*machine.registers);
    machine.assembly.reset(backEnd.createMCAsmInfo(*machine.registers, triple, machine.options));
    machine.subtarget.reset(
        backEnd.createMCSubtargetInfo(triple, llvmNameOf(processor), fmt::format("+wavefrontsize{}", waveSize)));
    machine.opcodes.reset(backEnd.createMCInstrInfo());
    machine.context = std::make_unique<llvm::MCContext>(triple, machine.assembly.get(), machine.registers.get(),
                                                        machine.subtarget.get());
    machine.decoder.reset(backEnd.createMCDisassembler(*machine.subtarget, *machine.context));
    machine.printer.reset(
        backEnd.createMCInstPrinter(triple, 0, *machine.assembly, *machine.opcodes, *machine.registers));
}

AmdDecoder::~AmdDecoder() = default;

std::vector<Instruction> AmdDecoder::decode(const FunctionCode& function) const {
    constexpr std::uint64_t wordBytes = 4;
    const llvm::ArrayRef<std::uint8_t> bytes = llvm::arrayRefFromStringRef(llvm::StringRef(function.bytes));
    std::vector<Instruction> code;
    std::map<InstructionIndex, std::int64_t> targetOffsets;
    LongJumpTracker longJumps;
    for (std::uint64_t offset = 0, size = 0; offset + wordBytes <= bytes.size(); offset += size) {
        llvm::MCInst decoded;
        const auto index = static_cast<InstructionIndex>(code.size());
        if (m_machine->decoder->getInstruction(decoded, size, bytes.slice(offset), function.address + offset,
                                               llvm::nulls()) == llvm::MCDisassembler::Fail) {
            size = wordBytes;
            code.push_back({.text = fmt::format(".long {:#010x}", llvm::support::endian::read32le(&bytes[offset]))});
        } else {
            const Instruction& instruction = code.emplace_back(m_machine->describe(decoded));
            const auto next = static_cast<std::int64_t>(offset + size);
            const auto immediate = lastImmediate(decoded);
            if (immediate && (instruction.flow == Flow::Branch || instruction.flow == Flow::ConditionalBranch))
                targetOffsets[index] = next + (std::int64_t{4} * static_cast<std::int16_t>(*immediate));
            else if (const auto far = longJumps.observe(mnemonicOf(instruction.text), immediate, next))
                targetOffsets[index] = *far;
        }
        code.back().offset = static_cast<std::uint32_t>(offset);
    }
    linkBranches(code, targetOffsets);
    return code;
}

} // namespace heddle
