#pragma once

#include <llvm/IR/InstrTypes.h>

#include <optional>
#include <string>

namespace heddle::lower {

/// The shape of an MFMA or WMMA instruction: `blocks` products of `side` x `depth` by `depth` x `side`.
struct MatrixShape {
    bool isWmma = false;
    unsigned side = 0;
    unsigned depth = 0;
    unsigned blocks = 1;
    std::string aType; ///< As the instruction's name has it: `f16`, `bf16`, `i8`, `fp8` and so on.
    std::string bType;
    std::string resultType;
};

/// Nothing if the call is not one of those that the executor runs.
std::optional<MatrixShape> matrixShapeOf(const llvm::CallBase& call);

} // namespace heddle::lower
