#pragma once

#include "engine/run/native/context.h"
#include "engine/run/native/flow.h"

namespace llvm {
class Module;
}

namespace heddle::executor::native {

constexpr const char* enterSymbol = "enter";
constexpr const char* resumeSymbol = "resume";

/// Adds the two functions of a KernelCode to the module, and fills in the rest of `code`. They run one wave. A kernel
/// with a loop, a barrier or a call is a coroutine, which pauses wherever the interpreter would.
void emitKernel(llvm::Module& module, const NativeRequest& request, const std::vector<BlockFlow>& flow,
                KernelCode& code);

} // namespace heddle::executor::native
