#include "engine/lower/nvptx_module.h"

#include "engine/compile/bitcode.h"
#include "engine/lower/amd/amd_lowering.h"
#include "engine/lower/amd/debug_types.h"
#include "engine/lower/nvidia/ptx_lowering.h"

#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

namespace heddle {

KernelModule describeNvptxModule(const CompileRequest& request, const Compiled& compiled) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> code = parseBitcode(compiled.bytes, context);
    KernelModule module = describeKernelsOfIr(request, compiled, *code);
    std::vector<executor::Variable> variables;
    for (const llvm::GlobalVariable& variable : code->globals())
        variables.push_back(lower::describeStorage(variable, module.sourceName));
    withPlace(phrase("the PTX of {}", request.source.path.native()),
              [&] { PtxLowering::attach(module, ptx::parse(compiled.ptx), std::move(variables)); });
    if (compiled.toolchain.root.empty())
        module.notes.push_back(phrase("There is no CUDA toolkit, so functions such as expf and tanhf are worked out "
                                      "from PTX's approximate instructions."));
    return module;
}

} // namespace heddle
