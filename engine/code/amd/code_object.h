#pragma once

#include "engine/code/isa/decoder.h"
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace heddle {

/// What a code object records about a kernel, in its metadata, its descriptor and its symbols.
struct KernelMetadata {
    std::string symbol;
    std::uint32_t scalarRegisters = 0;
    std::optional<std::uint32_t> vectorRegisters;      ///< Without the accumulators, which can hide them on gfx908.
    std::optional<std::uint32_t> accumulatorRegisters; ///< Absent on targets that have none.
    std::uint32_t totalVectorRegisters = 0;
    std::uint32_t registerGranules = 0; ///< What the descriptor allocates, in its own units.
    std::uint32_t ldsBytes = 0;
    std::uint32_t scratchBytes = 0;
    std::optional<std::uint32_t> scalarSpills; ///< Code from an assembler does not say.
    std::optional<std::uint32_t> vectorSpills;
    std::uint32_t waveSize = 0;
    std::uint32_t maxBlockSize = 0;
    std::optional<std::uint32_t> requiredBlockSize;
    bool workgroupProcessorMode = false;
    bool dynamicStack = false;
    bool dynamicLds = false;
};

/// An AMDGPU ELF file that is linked, or needs no linking. It refers to the bytes that it was made from.
class CodeObject {
public:
    explicit CodeObject(std::string_view bytes);
    ~CodeObject();
    CodeObject(const CodeObject&) = delete;
    CodeObject& operator=(const CodeObject&) = delete;

    const std::vector<KernelMetadata>& kernels() const;
    /// Kernels and the functions that they call, by address.
    const std::vector<FunctionCode>& functions() const;
    const std::vector<std::string>& symbols() const;

    /// The compilers that the code object says made it.
    const std::vector<std::string>& compilers() const;

    /// The path of the file in which the function is written. Empty without debug information.
    std::string sourceFileOf(const FunctionCode& function) const;
    /// The innermost line of the file `sourceName` that the instruction at `offset` in a function was inlined from. 0
    /// if none.
    std::uint32_t sourceLine(const FunctionCode& function, std::uint64_t offset, std::string_view sourceName) const;

private:
    struct Contents;
    std::unique_ptr<Contents> m_contents;
};

} // namespace heddle
