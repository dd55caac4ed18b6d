#include "engine/lower/amd/tagged_code.h"

#include "engine/code/amd/amd_decoder.h"
#include "engine/code/amd/code_object.h"
#include "engine/compile/back_end.h"
#include "engine/compile/bitcode.h"

#include "engine/code/amd/amd_report.h"
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>

namespace heddle::lower {
namespace {

constexpr std::string_view tagFileName = "tags";

/// Numbers the instructions from 1, in the order of the module.
void tag(llvm::Module& module) {
    llvm::StripDebugInfo(module);
    llvm::DIBuilder builder(module);
    llvm::DIFile* file = builder.createFile(tagFileName, ".");
    builder.createCompileUnit(llvm::DISourceLanguageName(llvm::dwarf::DW_LANG_C), file, "", true, "", 0, "",
                              llvm::DICompileUnit::LineTablesOnly);
    llvm::DISubroutineType* type = builder.createSubroutineType(builder.getOrCreateTypeArray({}));
    unsigned line = 0;
    for (llvm::Function& function : module) {
        if (function.isDeclaration())
            continue;
        llvm::DISubprogram* scope =
            builder.createFunction(file, function.getName(), "", file, 0, type, 0, llvm::DINode::FlagZero,
                                   llvm::DISubprogram::SPFlagDefinition | llvm::DISubprogram::SPFlagOptimized);
        function.setSubprogram(scope);
        for (llvm::Instruction& instruction : llvm::instructions(function))
            instruction.setDebugLoc(llvm::DILocation::get(module.getContext(), ++line, 0, scope));
    }
    builder.finalize();
}

} // namespace

std::map<std::string, TaggedFunction> compileTagged(const llvm::Module& module, const std::string& bitcode,
                                                    const KernelModule& origin,
                                                    const std::vector<std::string>& kernelSymbols,
                                                    const std::stop_token& stop) {
    std::vector<const llvm::Instruction*> byTag{nullptr};
    for (const llvm::Function& function : module)
        for (const llvm::Instruction& instruction : llvm::instructions(function))
            byTag.push_back(&instruction);

    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> copy = parseBitcode(bitcode, context);
    tag(*copy);
    for (llvm::Function& function : *copy) {
        if (function.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL &&
            !llvm::is_contained(kernelSymbols, function.getName())) {
            function.setComdat(nullptr);
            function.deleteBody();
        }
    }
    const std::string bytes = compileAmdBitcode(writeBitcode(*copy), origin.options, origin.settings.timeLimit, stop);

    const CodeObject object(bytes);
    const AmdDecoder decoder(origin.target->name, origin.waveSize);
    std::map<std::string, TaggedFunction> functions;
    for (const FunctionCode& function : object.functions()) {
        TaggedFunction& tagged = functions[function.symbol];
        tagged.code = decoder.decode(function);
        if (const auto kernel = std::ranges::find(object.kernels(), function.symbol, &KernelMetadata::symbol);
            kernel != object.kernels().end())
            tagged.kernel = {entryOf(*kernel, function, origin.target).residency.value_or(Residency()).inputs,
                             kernel->scratchBytes};
        for (const Instruction& instruction : tagged.code) {
            const std::uint32_t line = object.sourceLine(function, instruction.offset, tagFileName);
            tagged.origins.push_back(line < byTag.size() ? byTag[line] : nullptr);
        }
    }
    return functions;
}

} // namespace heddle::lower
