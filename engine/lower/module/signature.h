#pragma once

#include "engine/compile/names/names.h"
#include "engine/run/job/chain.h"

namespace heddle {

/// A kernel's parameter, a field of one, or a device variable.
struct Parameter {
    enum class Kind : std::uint8_t {
        Scalar,
        Pointer,
        Aggregate, ///< A struct, array or vector, given field by field.
        Opaque,    ///< It cannot be given a value, other than all zeros.
    };

    std::string name;
    std::string spelling; ///< Its type, as in the source.
    Kind kind = Kind::Opaque;
    std::uint32_t offset = 0;           ///< From the start of the kernel's arguments.
    std::optional<ElementType> element; ///< Its own type, or the one scalar type that it points to or consists of.
    bool pointsToConst = false;
    PointerUse use;
    std::vector<Parameter> fields;
    std::uint32_t bytes = 0;      ///< Of a kernel's own parameter, and not of a field.
    std::uint32_t multipleOf = 1; ///< The code takes this for granted of its value, or of its address.

    bool operator==(const Parameter&) const = default;
};

/// What Triton's launcher gives a kernel beside its arguments.
struct TritonLaunchNeeds {
    std::uint32_t sharedBytes = 0;
    std::uint32_t scratchBytes = 0;  ///< Of global memory, for each block.
    std::uint32_t scratchOffset = 0; ///< Of the pointer to that, among the arguments.
    std::uint32_t blocksInCluster = 1;

    bool operator==(const TritonLaunchNeeds&) const = default;
};

/// The buffer that Heddle gives a Triton kernel for its own use. It is no output.
constexpr std::string_view tritonScratchName = "triton_scratch";

struct KernelSignature {
    KernelName name;
    std::vector<Parameter> parameters;
    std::uint32_t argumentBytes = 0;
    std::uint32_t maxBlockSize = 0;
    std::optional<Extent> requiredBlock;
    std::uint32_t threadAxes = 1; ///< How many axes of the thread's index it reads.
    std::uint32_t blockAxes = 1;  ///< The same for its block's index.
    std::uint32_t line = 0;       ///< Of its name. 0 if unknown.
    std::string sourceFile;       ///< The header that it is written in. Empty for the source itself.
    std::optional<TritonLaunchNeeds> triton;

    bool operator==(const KernelSignature&) const = default;
};

/// A `__constant__` or `__device__` variable.
struct DeviceVariable {
    std::string symbol;
    std::uint64_t size = 0;
    Parameter shape; ///< Has no fields if it is very large.
};

} // namespace heddle
