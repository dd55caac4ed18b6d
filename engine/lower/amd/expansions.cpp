#include "engine/lower/amd/amd_lowering.h"

#include "engine/base/mapped.h"
#include "engine/base/sorting.h"
#include "engine/compile/bitcode.h"
#include "engine/lower/amd/source_lines.h"
#include "engine/lower/amd/tagged_code.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace heddle {
namespace {

std::string nameOf(const llvm::Type& type) {
    if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(&type))
        return fmt::format("v{}{}", vector->getNumElements(), nameOf(*vector->getElementType()));
    if (type.isBFloatTy())
        return "bf16";
    if (type.isFloatingPointTy() || type.isIntegerTy())
        return fmt::format("{}{}", type.isIntegerTy() ? 'i' : 'f', type.getScalarSizeInBits());
    return type.isPointerTy() ? "ptr" : "other";
}

std::string_view spaceName(unsigned space) {
    constexpr std::array<std::string_view, 6> names{"flat", "global", "region", "shared", "constant", "scratch"};
    return space < names.size() ? names.at(space) : "buffer";
}

/// Such as `sdiv.i32`, `load.global` or `llvm.fmuladd.f32`.
std::string kindOf(const llvm::Instruction& instruction) {
    if (const auto* intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
        return intrinsic->getCalledFunction()->getName().str();
    if (const auto* atomic = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction))
        return fmt::format("atomicrmw.{}.{}", llvm::AtomicRMWInst::getOperationName(atomic->getOperation()).str(),
                           spaceName(atomic->getPointerAddressSpace()));
    const std::string opcode = instruction.getOpcodeName();
    if (const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction))
        return fmt::format("{}.{}", opcode, spaceName(pointer->getType()->getPointerAddressSpace()));
    if (llvm::isa<llvm::CmpInst>(instruction))
        return opcode + '.' + nameOf(*instruction.getOperand(0)->getType());
    return llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::CastInst>(instruction)
               ? opcode + '.' + nameOf(*instruction.getType())
               : opcode;
}

std::vector<Expansion> expansionsOf(const llvm::Function& function, const lower::TaggedFunction& tagged) {
    std::map<const llvm::Instruction*, std::uint64_t> emitted;
    for (std::size_t i = 0; i < tagged.code.size(); ++i)
        if (tagged.code[i].role != Role::Wait && tagged.code[i].role != Role::Filler)
            ++emitted[tagged.origins[i]];
    std::map<std::string, Expansion> byKind;
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
        const std::uint64_t count = emitted[&instruction];
        Expansion& row = byKind[kindOf(instruction)];
        row.selected = row.selected.value_or(0) + 1;
        row.emitted = row.emitted.value_or(0) + count;
        if (count > row.mostEmitted) {
            row.mostEmitted = count;
            row.line = lower::lineOf(instruction);
        }
    }
    std::vector<Expansion> rows;
    for (auto& [kind, row] : byKind)
        if (row.emitted > 0U)
            rows.emplace_back(std::move(row)).sourceOperation = kind;
    stableSort(rows, std::greater(), &Expansion::emitted);
    return rows;
}

/// Without the hints that tagging leaves out, and the distances to other symbols, which only linking settles.
std::vector<std::string_view> essenceOf(const std::vector<std::string_view>& code) {
    std::vector<std::string_view> kept;
    for (const std::string_view text : code)
        if (!text.starts_with("s_clause") && !text.starts_with("s_delay_alu") && !text.starts_with("s_nop") &&
            !text.starts_with("s_code_end"))
            kept.push_back(text.starts_with("s_add") ? text.substr(0, text.rfind(',')) : text);
    return kept;
}

/// What each kind of IR operation became, and the code that this was read from.
struct TracedFunction {
    std::vector<Expansion> expansions;
    std::vector<std::string> code;
};

/// Takes the expansions of the functions whose code is that of the report. The others stay unknown.
void addExpansions(CompileReport& report, const std::map<std::string, TracedFunction>& traced) {
    std::vector<Expansion> rows;
    for (const auto& listing : report.listings) {
        const auto found = traced.find(listing->name.symbol);
        if (found == traced.end())
            continue;
        const auto code = mapped<std::string_view>(listing->instructions, &ListedInstruction::text);
        if (essenceOf(code) == essenceOf({found->second.code.begin(), found->second.code.end()}))
            for (const Expansion& row : found->second.expansions)
                rows.emplace_back(row).function = listing->name.function;
    }
    if (!rows.empty())
        report.expansions = std::move(rows);
}

} // namespace

std::function<void(CompileReport&)> AmdLowering::traceExpansions(const KernelModule& module,
                                                                 const std::stop_token& stop) const {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> parsed = parseBitcode(m_bitcode, context);
    const auto kernels =
        mapped<std::string>(module.kernels, [](const KernelSignature& kernel) { return kernel.name.symbol; });
    std::map<std::string, TracedFunction> traced;
    for (const auto& [symbol, tagged] : lower::compileTagged(*parsed, m_bitcode, module, kernels, stop)) {
        if (const llvm::Function* function = parsed->getFunction(symbol)) {
            traced[symbol].expansions = expansionsOf(*function, tagged);
            std::ranges::transform(tagged.code, std::back_inserter(traced[symbol].code), &Instruction::text);
        }
    }
    return [traced = std::move(traced)](CompileReport& report) { addExpansions(report, traced); };
}

} // namespace heddle
