#pragma once

#include <llvm/IR/Module.h>

#include <map>

namespace heddle::lower {

/// In `*(float4*)&tile[i]`, clang trusts only the alignment of the array `tile`, and splits the access. nvcc trusts
/// that of float4, and its one wide access faults if the address is not a multiple of 16. This checks what nvcc would
/// need.
class CastAlignment {
public:
    explicit CastAlignment(const llvm::Module& unoptimised);

    void addChecks(llvm::Function& function) const;

private:
    /// 0 if it is no copy of a struct.
    std::uint64_t alignmentOfCopied(const llvm::Instruction& copy) const;

    std::map<llvm::StringRef, std::uint64_t> m_structs; ///< By mangled name.
};

} // namespace heddle::lower
