#pragma once

#include "engine/base/message.h"
#include "engine/run/job/address.h"

#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Type.h>

#include <stdexcept>
#include <vector>

namespace heddle::lower {

/// Thrown for IR that the executor cannot run. `what()` names it. The instruction becomes a refusal at run time.
class Unsupported : public std::runtime_error {
public:
    explicit Unsupported(Message what) : std::runtime_error(what.text()), subject(std::move(what)) {}

    Message subject;
};

/// One of the scalars that a value is made of. Each gets a register. Integers of more than 64 bits take several.
struct Leaf {
    std::uint64_t bitOffset = 0;
    unsigned bits = 0;
};

std::vector<Leaf> leavesOf(llvm::Type* type, const llvm::DataLayout& layout);

executor::Space spaceOf(const llvm::Type* pointer);

} // namespace heddle::lower
