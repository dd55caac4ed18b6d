#pragma once

#include "engine/run/data/element_type.h"
#include "engine/run/job/address.h"
#include "engine/run/job/operation.h"
#include "engine/run/profile/probe_table.h"

#include <array>
#include <string>
#include <vector>

namespace heddle::executor {

/// Ends with a control operation.
using Block = std::vector<Operation>;

struct Function {
    std::string symbol;
    /// Ordered so that running the first block that any lane waits at brings divergent lanes back together.
    std::vector<Block> blocks;
    std::vector<Register> parameters; ///< None for a kernel, which loads its arguments.
    std::uint32_t registerCount = 0;
    std::uint64_t staticSharedBytes = 0; ///< For a kernel, with what the functions that it calls use.
    /// Its static LDS lies in the region of the dynamic LDS and ahead of that, since it names places by their offsets
    /// alone.
    bool hasOneSharedRegion = false;
    std::array<std::uint32_t, 3> cluster{1, 1, 1}; ///< How many workgroups run together and reach each other's LDS.

    std::uint64_t clusterSize() const { return std::uint64_t{cluster[0]} * cluster[1] * cluster[2]; }

    template <typename Archive> void serialize(Archive& archive) {
        archive(symbol, blocks, parameters, registerCount, staticSharedBytes, hasOneSharedRegion, cluster[0],
                cluster[1], cluster[2]);
    }
};

/// Where an operation comes from.
struct Site {
    std::uint32_t line = 0; ///< In `file`; 0 if it is not from there.
    std::string header;     ///< `file:line`, if it comes from a header.
    std::string file;       ///< The header that its function is written in. Empty for the source itself.

    auto operator<=>(const Site&) const = default;

    template <typename Archive> void serialize(Archive& archive) { archive(line, header, file); }
};

struct Variable {
    std::string symbol;
    std::string name;
    std::uint64_t size = 0;
    std::string initialBytes; ///< Zeros follow.
    bool writable = true;
    ElementType type = ElementType::U8;
    std::uint32_t line = 0; ///< Of its declaration.
    std::string file;       ///< The header that declares it. Empty for the source itself.
    std::uint32_t elementBytes = 0;
    std::uint32_t rowBytes = 0; ///< 0 unless it is an array of arrays.

    template <typename Archive> void serialize(Archive& archive) {
        archive(symbol, name, size, initialBytes, writable, type, line, file, elementBytes, rowBytes);
    }
};

/// Where a matrix instruction keeps each element, as `maxLanes` times its place among a lane's, plus the lane.
struct MatrixLayout {
    std::uint32_t side = 0;
    std::uint32_t depth = 0;
    std::vector<std::uint16_t> a;      ///< By block, row and k.
    std::vector<std::uint16_t> b;      ///< By block, column and k.
    std::vector<std::uint16_t> result; ///< By block, row and column.

    bool operator==(const MatrixLayout&) const = default;

    template <typename Archive> void serialize(Archive& archive) { archive(side, depth, a, b, result); }
};

/// Kernels in the executor's own form, which needs no LLVM to run.
struct Program {
    std::uint32_t waveSize = 64;
    std::vector<Function> functions;
    std::vector<std::uint64_t> constants;
    std::vector<Variable> globals;
    std::uint64_t firstVariable = firstVariableRegion; ///< The region of the first of those.
    std::vector<Variable> sharedArrays;
    std::vector<Site> sites;
    std::vector<std::string> names; ///< Of local variables.
    Messages refusals;              ///< What the executor cannot run.
    std::vector<MatrixLayout> matrixLayouts;
    std::optional<ProbeTable> profile; ///< If it has one, it also has probes.
    bool lanesRunInStep = true;        ///< Whether each access of a lane is ordered with those of its wave's others.
    bool hasFences = false;            ///< Whether the checking build has any, other than those of barriers.
    /// Triton's compiler, and not the user, has shared the work out among the threads and placed the barriers.
    bool isOfTriton = false;

    template <typename Archive> void serialize(Archive& archive) {
        archive(waveSize, functions, constants, globals, firstVariable, sharedArrays, sites, names, refusals,
                matrixLayouts, profile, lanesRunInStep, hasFences, isOfTriton);
    }
};

/// A program has each kernel twice: as it is optimised for the GPU, and as the checking build, which keeps every access
/// of the source and checks what the optimiser would take for granted.
inline std::string checkingSymbolOf(std::string_view kernel) {
    return std::string(kernel) + " (checking)";
}

inline std::string_view sharedArrayName(const Program& program, std::uint64_t region) {
    const std::string_view dynamic = program.isOfTriton ? "Triton's tiles" : "extern __shared__";
    return region < firstStaticSharedRegion
               ? dynamic
               : std::string_view(program.sharedArrays.at(region - firstStaticSharedRegion).name);
}

} // namespace heddle::executor
