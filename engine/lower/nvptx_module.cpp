#include "engine/lower/nvptx_module.h"

#include "engine/base/strings.h"
#include "engine/code/nvidia/ptx_reader.h"
#include "engine/compile/bitcode.h"
#include "engine/compile/nvcc.h"
#include "engine/lower/amd/amd_lowering.h"
#include "engine/lower/amd/debug_types.h"
#include "engine/lower/nvidia/ptx_lowering.h"

#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

namespace heddle {

namespace {

void renameWord(std::string& text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
        const bool isWhole = !isIdentifierCharacter(text[at + from.size()]) && !isIdentifierCharacter(text[at - 1]);
        if (isWhole && text[at - 1] != '.' && text[at - 1] != '%')
            text.replace(at, from.size(), to);
    }
}

/// nvcc and clang give different symbols to what is static or in an unnamed namespace. Nothing if they cannot be
/// paired.
std::optional<std::string> withSymbolsOf(const KernelModule& module, std::string text) {
    const auto rename = [&](const std::string& symbol, const std::vector<std::string>& declared, bool mayBeAbsent) {
        if (std::ranges::count(declared, symbol) > 0)
            return true;
        const auto isIt = [&](const std::string& each) {
            return bareName(demangled(each)) == bareName(demangled(symbol));
        };
        const auto count = std::ranges::count_if(declared, isIt);
        if (count == 1)
            renameWord(text, *std::ranges::find_if(declared, isIt), symbol);
        return count == 1 || (count == 0 && mayBeAbsent);
    };
    const std::vector<std::string> kernels = kernelSymbolsOfPtx(text);
    std::vector<std::string> variables = namesDeclaredInPtx(text, ".global ");
    std::ranges::move(namesDeclaredInPtx(text, ".const "), std::back_inserter(variables));
    const bool allPaired =
        std::ranges::all_of(module.kernels,
                            [&](const KernelSignature& each) { return rename(each.name.symbol, kernels, false); }) &&
        std::ranges::all_of(module.variables,
                            [&](const DeviceVariable& each) { return rename(each.symbol, variables, true); });
    return allPaired ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace

KernelModule describeNvptxModule(const CompileRequest& request, const Compiled& compiled) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> code = parseBitcode(compiled.bytes, context);
    KernelModule module = describeKernelsOfIr(request, compiled, *code);
    std::vector<executor::Variable> variables;
    for (const llvm::GlobalVariable& variable : code->globals())
        variables.push_back(lower::describeStorage(variable, module.sourceName));
    const std::optional<std::string> text =
        isNvcc(module.compilerName) ? withSymbolsOf(module, compiled.ptx) : compiled.ptx;
    if (!text) {
        CompileRequest again = request;
        again.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
        module = describeNvptxModule(again, compile(again, Artifact::Ptx));
        module.notes.push_back(
            phrase("The executor runs clang's PTX, because the symbols in nvcc's PTX do not match."));
        return module;
    }
    withPlace(phrase("the PTX of {}", request.source.path.native()),
              [&] { PtxLowering::attach(module, *text, ptx::parse(*text), std::move(variables)); });
    if (compiled.toolchain.root.empty())
        module.notes.push_back(phrase("There is no CUDA toolkit, so functions such as expf and tanhf are worked out "
                                      "from PTX's approximate instructions."));
    return module;
}

} // namespace heddle
