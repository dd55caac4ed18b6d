#pragma once

#include "engine/base/enum_names.h"
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace heddle {

/// How a hardware fact is known.
enum class Provenance : std::uint8_t { Documented, Measured, Compiler, ReproducedWithLlvm, Unknown };

constexpr auto namesOf(Provenance /*evidence*/) {
    return std::to_array<std::string_view>({"documented", "measured", "compiler", "reproduced_with_llvm", "unknown"});
}

/// The one that supports less.
Provenance weakerOf(Provenance first, Provenance second);

enum class Vendor : std::uint8_t { Amd, Nvidia };

/// Targets of one design serve LDS requests alike. banks.h has the rules.
enum class LdsDesign : std::uint8_t { Cdna1, Cdna2, Cdna3, Cdna4, Rdna2, Rdna3, Rdna4, Ampere, Hopper };

struct Fact {
    std::uint32_t value = 0;
    Provenance evidence = Provenance::Unknown;
};

/// The generations of wait counters.
enum class CounterScheme : std::uint8_t {
    Gfx9,  ///< vmcnt for loads and stores, lgkmcnt for LDS and scalar memory
    Gfx10, ///< stores move to vscnt
    Gfx11, ///< the same counters, in another encoding
    Gfx12, ///< a counter for each kind
};

enum class ProcessorMode : std::uint8_t { Default, ComputeUnit, WorkgroupProcessor };

/// As in reports: `default`, `compute_unit` or `workgroup_processor`.
constexpr auto namesOf(ProcessorMode /*mode*/) {
    return std::to_array<std::string_view>({"default", "compute_unit", "workgroup_processor"});
}

/// Takes the names above, and `cu` and `wgp`.
ProcessorMode parseProcessorMode(std::string_view text);

/// What Heddle knows of one GPU. Sizes that depend on wave size are for the default one.
struct Target {
    std::string_view name;
    std::string_view products;
    Vendor vendor = Vendor::Amd;
    LdsDesign lds;
    std::uint32_t isaVersion; ///< The device libraries' number for it, or `__CUDA_ARCH__`.
    CounterScheme counters;
    bool hasWorkgroupProcessors; ///< RDNA: two compute units can share LDS, and waves have 32 or 64 lanes.
    Fact waveSize;
    Fact maxWavesPerSimd;
    Fact vectorRegisterFile; ///< Per lane and SIMD.
    Fact vectorRegisterGranule;
    Fact scalarRegistersForAllWaves; ///< More than this costs a wave. 0 where they never limit.
    Fact simdsPerComputeUnit;
    Fact ldsPerComputeUnit;
    Fact ldsPerWorkgroup;
    Fact ldsGranule;
    Fact ldsReservedPerWorkgroup{0, Provenance::Documented};
    Fact barriersPerComputeUnit; ///< On NVIDIA, the limit on blocks.
    Fact permuteLanes;           ///< How many lanes `ds_bpermute`, and so a shuffle, can reach.

    /// Whether its code runs on a whole family of processors.
    bool isGeneric() const { return name.ends_with("-generic"); }

    bool supportsWaveSize(std::uint32_t lanes) const {
        return lanes == waveSize.value || (lanes == 64 && hasWorkgroupProcessors);
    }
};

constexpr std::string_view defaultTargetName = "gfx942";
/// For a whole CUDA program, which takes a warp to have 32 lanes.
constexpr std::string_view defaultNvidiaTargetName = "sm_90";
/// The oldest that every supported CUDA toolkit has.
constexpr std::string_view oldestNvidiaTargetName = "sm_75";
constexpr std::uint32_t maxThreadsPerBlock = 1024;
constexpr std::uint64_t mostBlocksInYAndZ = 65535;
/// A multiprocessor has room for this many threads even if each takes all 255 registers.
constexpr std::uint64_t nvidiaThreadsThatAlwaysFit = 256;

std::span<const Target> allTargets();
const Target* findTarget(std::string_view name);
/// Whether code for the processor `built` runs on `actual`: they are the same, `built` is a generic one that covers it,
/// or it is an earlier one of the same NVIDIA generation.
bool runsOn(std::string_view built, std::string_view actual);

/// Throws an Error that lists the known targets.
const Target& requireTarget(std::string_view name);

} // namespace heddle
