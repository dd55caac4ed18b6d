#include "engine/lower/amd/emitter.h"

#include "engine/base/strings.h"
#include "engine/lower/amd/checking_build.h"
#include "engine/run/job/texture.h"

#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/IntrinsicInst.h>

namespace heddle::lower {
namespace {

Registers allArguments(Emitter& emitter, const llvm::CallBase& call) {
    Registers arguments;
    for (const llvm::Use& argument : call.args())
        std::ranges::copy(emitter.of(argument), std::back_inserter(arguments));
    return arguments;
}

/// Whether the assembly only moves its one input into its output, which code does to pin a value in a register.
bool isPlainMove(const llvm::CallBase& call, const llvm::InlineAsm& assembly) {
    const std::string_view text = trim(assembly.getAsmString());
    const auto end = std::min(text.find(' '), text.size());
    return isAmong(text.substr(0, end), "v_mov_b32 v_mov_b32_e32 v_mov_b32_e64 v_mov_b64 s_mov_b32 s_mov_b64 "
                                        "v_accvgpr_read_b32 v_accvgpr_write_b32") &&
           trim(text.substr(end)) == "$0, $1" && call.arg_size() == 1 &&
           call.getArgOperand(0)->getType() == call.getType();
}

/// Assembly can be run if it holds only comments, waits, no-ops and barriers. Outputs tied to inputs keep their values.
Registers lowerAssembly(Emitter& emitter, const llvm::CallBase& call, const llvm::InlineAsm& assembly) {
    if (isPlainMove(call, assembly))
        return allArguments(emitter, call);

    int barriers = 0;
    for (const std::string_view line : splitLines(assembly.getAsmString())) {
        const std::string_view statement = trim(line.substr(0, std::min(line.find(';'), line.find("//"))));
        const std::string_view mnemonic = statement.substr(0, statement.find_first_of(" \t"));
        if (mnemonic == "s_barrier" || mnemonic == "s_barrier_wait")
            ++barriers;
        else if (!mnemonic.empty() && !mnemonic.starts_with("s_wait") && mnemonic != "s_nop" && mnemonic != "v_nop" &&
                 mnemonic != "s_sleep" && mnemonic != "s_setprio" && mnemonic != "s_barrier_signal")
            throw Unsupported(phrase("the inline assembly '{}'", mnemonic));
    }
    std::map<int, Registers> outputs;
    unsigned argument = 0;
    for (const llvm::InlineAsm::ConstraintInfo& constraint : assembly.ParseConstraints()) {
        if (constraint.Type == llvm::InlineAsm::isInput)
            if (const auto tiedTo = parseNumber<int>(constraint.Codes.at(0)))
                outputs[*tiedTo] = emitter.of(call.getArgOperand(argument));
        argument += constraint.hasArg() ? 1 : 0;
    }
    Registers results;
    for (const auto& output : outputs)
        std::ranges::copy(output.second, std::back_inserter(results));
    if (results.size() != emitter.leaves(call.getType()).size())
        throw Unsupported(phrase("inline assembly whose output is not one of its inputs"));
    for (; barriers > 0; --barriers)
        emitter.emit(op::plain(Opcode::Barrier), 0);
    return results;
}

std::optional<Registers> lowerGeneralIntrinsic(Emitter& emitter, const llvm::CallBase& call) {
    namespace id = llvm::Intrinsic;
    const auto argument = [&](unsigned index) { return call.getArgOperand(index); };
    if (const auto* fill = llvm::dyn_cast<llvm::MemIntrinsic>(&call)) {
        const bool copies = llvm::isa<llvm::MemTransferInst>(fill);
        const executor::Space space = spaceOf(argument(0)->getType());
        const Register address = emitter.scalar(argument(0));
        const Register source = emitter.scalar(argument(1));
        const Register bytes = emitter.scalar(argument(2));
        if (copies)
            emitter.probe(AccessKind::Load, source, spaceOf(argument(1)->getType()));
        emitter.probe(AccessKind::Store, address, space);
        return emitter.emit(copies ? op::copyMemory(space, address, spaceOf(argument(1)->getType()), source, bytes)
                                   : op::setMemory(space, address, source, bytes),
                            0);
    }
    switch (call.getIntrinsicID()) {
    case id::lifetime_start:
    case id::lifetime_end:
    case id::assume:
    case id::experimental_noalias_scope_decl:
    case id::invariant_end:
    case id::prefetch:
    case id::sideeffect:
    case id::fake_use:
    case id::donothing: return Registers();
    case id::invariant_start:
    case id::is_constant: return Registers{emitter.constant(0)};
    case id::expect:
    case id::expect_with_probability:
    case id::launder_invariant_group:
    case id::strip_invariant_group:
    case id::arithmetic_fence:
    case id::canonicalize: return emitter.of(argument(0));
    case id::ptrmask: return Registers{emitter.compute(Opcode::And, 64, allArguments(emitter, call))};
    case id::trap:
    case id::ubsantrap:
    case id::debugtrap: return emitter.emit(op::plain(Opcode::Trap), 0);
    default: return std::nullopt;
    }
}

/// A check that the optimiser has shown to pass costs nothing.
std::optional<Registers> lowerCheck(Emitter& emitter, const llvm::CallBase& call) {
    const std::string_view name = call.getCalledFunction()->getName();
    const auto known = [&](unsigned index) {
        const auto* value = llvm::dyn_cast<llvm::ConstantInt>(call.getArgOperand(index));
        return value != nullptr ? value->getValue().getLimitedValue(executor::lowBits(40)) : executor::lowBits(40);
    };
    const auto argument = [&](unsigned index) { return emitter.scalar(call.getArgOperand(index)); };
    const auto emitIf = [&](bool canFail, const executor::Operation& check) {
        return canFail ? emitter.emit(check, 0) : Registers();
    };
    if (name.starts_with(check_hook::local)) {
        const std::uint32_t variable = emitter.program().nameIndex(std::string(name.substr(check_hook::local.size())));
        return emitIf(known(0) + known(1) > known(2),
                      op::checkLocal(argument(0), argument(1), argument(2), variable, known(3) == 1));
    }
    if (name == check_hook::shift)
        return emitIf(known(0) >= known(1), op::checkShift(argument(0), known(1)));
    if (name == check_hook::alignment)
        return emitIf(true, op::checkAlignment(argument(0), known(1)));
    if (name == check_hook::divisor)
        return emitIf(true, op::plain(Opcode::CheckDivisor, {argument(0)}));
    if (name == check_hook::meet || name == check_hook::synchronise)
        return emitIf(true, op::meetLanes(argument(0), name == check_hook::synchronise));
    return std::nullopt;
}

std::optional<Registers> lowerTextureHook(Emitter& emitter, const llvm::CallBase& call) {
    const llvm::StringRef name = call.getCalledFunction()->getName();
    const auto* dimensions =
        name.starts_with("__heddle_texture_") ? llvm::dyn_cast<llvm::ConstantInt>(call.getArgOperand(0)) : nullptr;
    if (dimensions == nullptr)
        return std::nullopt;
    using Action = executor::TextureAccess::Action;
    const Registers all = allArguments(emitter, call);
    return emitter.emit(op::texture({name.ends_with("fetch") ? Action::Fetch : Action::Sample,
                                     static_cast<std::uint8_t>(dimensions->getZExtValue())},
                                    Registers(all.begin() + 1, all.end() - 1)),
                        4);
}

/// clang produces neither of these for ordinary HIP code.
void checkCallable(const llvm::CallBase& call) {
    if (call.getFunctionType()->isVarArg())
        throw Unsupported(phrase("a call with variable arguments"));
    for (unsigned i = 0; i < call.arg_size(); ++i)
        if (call.isByValArgument(i))
            throw Unsupported(phrase("an argument passed on the stack"));
}

} // namespace

Registers lowerCall(Emitter& emitter, const llvm::CallBase& call) {
    if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand()))
        return lowerAssembly(emitter, call, *assembly);
    if (const llvm::Function* callee = call.getCalledFunction(); callee != nullptr && callee->isDeclaration()) {
        for (const auto family : {lowerGeneralIntrinsic, lowerMathIntrinsic, lowerWaveIntrinsic, lowerMatrixIntrinsic,
                                  lowerBufferIntrinsic, lowerCheck, lowerTextureHook})
            if (auto results = family(emitter, call))
                return std::move(*results);
        static const std::map<std::string_view, Opcode> hooks{{"__heddle_print_begin", Opcode::PrintBegin},
                                                              {"__heddle_print_string", Opcode::PrintString},
                                                              {"__heddle_print_value", Opcode::PrintValue}};
        if (const auto hook = hooks.find(callee->getName()); hook != hooks.end())
            return emitter.emit(op::plain(hook->second, allArguments(emitter, call)), 1);
        throw Unsupported(demangled(callee->getName().str()));
    }
    checkCallable(call);
    Registers operands = allArguments(emitter, call);
    operands.insert(operands.begin(), emitter.scalar(call.getCalledOperand()));
    return emitter.emit(op::plain(Opcode::Call, operands), emitter.leaves(call.getType()).size());
}

} // namespace heddle::lower
