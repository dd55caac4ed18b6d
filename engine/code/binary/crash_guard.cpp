#include "engine/code/binary/crash_guard.h"

#include "engine/base/error.h"

#include <llvm/Support/CrashRecoveryContext.h>

namespace heddle {

void guardAgainstCrashes(const std::function<void()>& work) {
    llvm::CrashRecoveryContext::Enable();
    std::exception_ptr thrown;
    const bool survived = llvm::CrashRecoveryContext().RunSafely([&] {
        try {
            work();
        } catch (...) {
            thrown = std::current_exception();
        }
    });
    if (!survived)
        fail("the code object is damaged: it cannot be decoded");
    if (thrown)
        std::rethrow_exception(thrown);
}

} // namespace heddle
