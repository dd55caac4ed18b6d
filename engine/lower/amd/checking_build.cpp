#include "engine/lower/amd/checking_build.h"

#include "engine/compile/back_end.h"
#include "engine/compile/bitcode.h"
#include "engine/lower/amd/cast_alignment.h"
#include "engine/lower/amd/pinned_accesses.h"
#include "engine/lower/amd/source_files.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

namespace heddle::lower {
namespace {

/// A function grows no further by inlining once it has this many instructions. Its calls are then only slower to check.
constexpr unsigned mostInlinedInstructions = 100000;

/// The operation goes on with a harmless operand, so that the optimiser concludes nothing from it.
void checkOperand(llvm::BinaryOperator& operation) {
    llvm::Value* operand = operation.getOperand(1);
    const unsigned bits = operation.getType()->getIntegerBitWidth();
    const auto* known = llvm::dyn_cast<llvm::ConstantInt>(operand);
    llvm::IRBuilder<> builder(&operation);
    if (operation.isShift() && (known == nullptr || known->getValue().uge(bits))) {
        callCheck(builder, check_hook::shift,
                  {builder.CreateSExtOrTrunc(operand, builder.getInt64Ty()), builder.getInt64(bits)});
        operation.setOperand(1, builder.CreateURem(operand, llvm::ConstantInt::get(operand->getType(), bits)));
    } else if (operation.isIntDivRem() && (known == nullptr || known->isZero())) {
        callCheck(builder, check_hook::divisor, {builder.CreateZExt(operand, builder.getInt64Ty())});
        operation.setOperand(1, builder.CreateSelect(builder.CreateIsNull(operand),
                                                     llvm::ConstantInt::get(operand->getType(), 1), operand));
    }
}

void checkArithmetic(llvm::Function& function) {
    for (llvm::Instruction& instruction : llvm::instructions(function))
        if (auto* operation = llvm::dyn_cast<llvm::BinaryOperator>(&instruction);
            operation != nullptr && operation->getType()->isIntegerTy() &&
            operation->getType()->getIntegerBitWidth() <= 64)
            checkOperand(*operation);
}

std::vector<llvm::CallBase*> callsOfSourceFunctions(llvm::Function& function) {
    std::vector<llvm::CallBase*> calls;
    for (llvm::Instruction& instruction : llvm::instructions(function))
        if (auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
            call != nullptr && call->getCalledFunction() != nullptr && !call->getCalledFunction()->isDeclaration() &&
            call->getCalledFunction()->getSubprogram() != nullptr)
            calls.push_back(call);
    return calls;
}

class CheckingBuild {
public:
    CheckingBuild(llvm::Module& plain, const KernelModule& origin) : m_plain(plain), m_origin(origin), m_casts(plain) {}

    void prepare(const std::vector<std::string>& kernelSymbols) {
        for (const std::string_view name : {check_hook::meet, check_hook::synchronise})
            if (llvm::Function* hook = m_plain.getFunction(name))
                makeOpaque(*hook);
        for (const std::string& symbol : kernelSymbols)
            instrument(*m_plain.getFunction(symbol));
        // What is called through a pointer is checked too.
        for (llvm::Function& function : m_plain)
            if (function.getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL && function.getSubprogram() != nullptr &&
                !function.isDeclaration() && function.hasAddressTaken())
                instrument(function);
        for (llvm::Function& function : m_plain)
            finish(function);
        releaseAllAccesses(m_plain);
    }

private:
    static void makeOpaque(llvm::Function& function) {
        function.deleteBody();
        function.setComdat(nullptr);
        function.setAttributes({});
        function.setConvergent();
        function.setDoesNotThrow();
        for (llvm::User* user : function.users())
            if (auto* call = llvm::dyn_cast<llvm::CallBase>(user))
                call->setAttributes({});
    }

    /// Those that it calls come first, so that each is simplified once and then inlined.
    void instrument(llvm::Function& function) {
        if (!m_begun.insert(&function).second)
            return;
        llvm::removeUnreachableBlocks(function);
        if (const std::string header = headerOf(function, m_origin.sourceName);
            header.empty() || m_origin.userHeaders.contains(header))
            checkArithmetic(function);
        if (m_origin.target->vendor == Vendor::Nvidia)
            m_casts.addChecks(function);
        pinAccesses(function);
        unsigned size = function.getInstructionCount();
        for (llvm::CallBase* call : callsOfSourceFunctions(function)) {
            llvm::Function& callee = *call->getCalledFunction();
            instrument(callee);
            if (llvm::InlineFunctionInfo information; m_finished.contains(&callee) && size < mostInlinedInstructions) {
                size += callee.getInstructionCount();
                llvm::InlineFunction(*call, information);
            }
        }
        promoteLocals(function);
        m_finished.insert(&function);
    }

    /// Other kernels are dropped, so that the optimiser spends no time on them.
    void finish(llvm::Function& function) const {
        if (function.isDeclaration())
            return;
        // The device libraries have alias information of an older form, and the two must not meet.
        for (llvm::Instruction& instruction : llvm::instructions(function))
            instruction.setMetadata(llvm::LLVMContext::MD_tbaa, nullptr);
        function.removeFnAttr(llvm::Attribute::OptimizeNone);
        function.removeFnAttr(llvm::Attribute::NoInline);
        if (function.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL && !m_finished.contains(&function)) {
            function.deleteBody();
            function.setComdat(nullptr);
        }
    }

    llvm::Module& m_plain;
    const KernelModule& m_origin;
    CastAlignment m_casts;
    std::set<const llvm::Function*> m_begun;
    std::set<const llvm::Function*> m_finished;
};

} // namespace

std::string buildForChecking(const std::string& plainBitcode, const KernelModule& module,
                             const std::vector<std::string>& kernelSymbols, const std::stop_token& stop) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> plain = parseBitcode(plainBitcode, context);
    CheckingBuild(*plain, module).prepare(kernelSymbols);
    const std::string processor =
        plain->getFunction(kernelSymbols.at(0))->getFnAttribute("target-cpu").getValueAsString().str();
    return optimiseForChecking(writeBitcode(*plain), processor, module.settings.timeLimit, stop);
}

} // namespace heddle::lower
