#include "engine/target/target.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <array>

namespace heddle {
namespace {

constexpr Fact reproduced(std::uint32_t value) {
    return {value, Provenance::ReproducedWithLlvm};
}

constexpr Fact assumed(std::uint32_t value) {
    return {value, Provenance::Compiler};
}

constexpr Fact documented(std::uint32_t value) {
    return {value, Provenance::Documented};
}

constexpr Target cdna(std::string_view name, std::string_view products, LdsDesign design, std::uint32_t isaVersion,
                      Fact lds, Fact ldsGranule) {
    return {.name = name,
            .products = products,
            .lds = design,
            .isaVersion = isaVersion,
            .counters = CounterScheme::Gfx9,
            .hasWorkgroupProcessors = false,
            .waveSize = reproduced(64),
            .maxWavesPerSimd = reproduced(8),
            .vectorRegisterFile = reproduced(512),
            .vectorRegisterGranule = reproduced(8),
            .scalarRegistersForAllWaves = reproduced(100),
            .simdsPerComputeUnit = reproduced(4),
            .ldsPerComputeUnit = lds,
            .ldsPerWorkgroup = lds,
            .ldsGranule = ldsGranule,
            .barriersPerComputeUnit = assumed(16),
            .permuteLanes = assumed(64)};
}

constexpr Target rdna(std::string_view name, std::string_view products, std::uint32_t isaVersion,
                      CounterScheme counters) {
    return {.name = name,
            .products = products,
            .lds = counters == CounterScheme::Gfx11 ? LdsDesign::Rdna3 : LdsDesign::Rdna4,
            .isaVersion = isaVersion,
            .counters = counters,
            .hasWorkgroupProcessors = true,
            .waveSize = reproduced(32),
            .maxWavesPerSimd = reproduced(16),
            .vectorRegisterFile = reproduced(1536),
            .vectorRegisterGranule = reproduced(24),
            .scalarRegistersForAllWaves = reproduced(0),
            .simdsPerComputeUnit = reproduced(2),
            .ldsPerComputeUnit = reproduced(65536),
            .ldsPerWorkgroup = reproduced(65536),
            .ldsGranule = documented(1024),
            .barriersPerComputeUnit = assumed(16),
            .permuteLanes = assumed(counters == CounterScheme::Gfx11 ? 32 : 64)};
}

/// A multiprocessor is a compute unit here, and each of its four partitions a SIMD.
constexpr Target nvidia(std::string_view name, std::string_view products, std::uint32_t version,
                        std::uint32_t sharedKiB, std::uint32_t warps, std::uint32_t blocks) {
    return {.name = name,
            .products = products,
            .vendor = Vendor::Nvidia,
            .lds = version == 900 ? LdsDesign::Hopper : LdsDesign::Ampere,
            .isaVersion = version,
            .counters = {},
            .hasWorkgroupProcessors = false,
            .waveSize = documented(32),
            .maxWavesPerSimd = documented(warps / 4),
            .vectorRegisterFile = documented(512),
            .vectorRegisterGranule = documented(8),
            .scalarRegistersForAllWaves = documented(0),
            .simdsPerComputeUnit = documented(4),
            .ldsPerComputeUnit = documented(sharedKiB * 1024),
            .ldsPerWorkgroup = documented((sharedKiB - 1) * 1024),
            .ldsGranule = documented(128),
            .ldsReservedPerWorkgroup = documented(1024),
            .barriersPerComputeUnit = documented(blocks),
            .permuteLanes = documented(32)};
}

constexpr std::array targets{
    cdna("gfx90a", "Instinct MI200", LdsDesign::Cdna2, 9010, reproduced(65536), reproduced(512)),
    cdna("gfx942", "Instinct MI300", LdsDesign::Cdna3, 9402, reproduced(65536), reproduced(512)),
    cdna("gfx950", "Instinct MI350", LdsDesign::Cdna4, 9500, reproduced(163840), documented(1280)),
    rdna("gfx1100", "Radeon RX 7900", 11000, CounterScheme::Gfx11),
    rdna("gfx1151", "Ryzen AI Max", 11501, CounterScheme::Gfx11),
    rdna("gfx1201", "Radeon RX 9070", 12001, CounterScheme::Gfx12),
    nvidia("sm_80", "A100", 800, 164, 64, 32),
    nvidia("sm_89", "GeForce RTX 40", 890, 100, 48, 24),
    nvidia("sm_90", "H100", 900, 228, 64, 32),
};

} // namespace

Provenance weakerOf(Provenance first, Provenance second) {
    constexpr std::array strongestFirst{Provenance::Measured, Provenance::Documented, Provenance::ReproducedWithLlvm,
                                        Provenance::Compiler, Provenance::Unknown};
    return *std::max(std::ranges::find(strongestFirst, first), std::ranges::find(strongestFirst, second));
}

ProcessorMode parseProcessorMode(std::string_view text) {
    const std::string name = toLower(trim(text));
    if (name == nameOf(ProcessorMode::Default))
        return ProcessorMode::Default;
    if (name == "cu" || name == nameOf(ProcessorMode::ComputeUnit))
        return ProcessorMode::ComputeUnit;
    if (name == "wgp" || name == nameOf(ProcessorMode::WorkgroupProcessor))
        return ProcessorMode::WorkgroupProcessor;
    fail("unknown processor mode '{}'; use default, cu or wgp", text);
}

std::span<const Target> allTargets() {
    return targets;
}

const Target* findTarget(std::string_view name) {
    const std::string wanted = toLower(trim(name));
    for (const Target& target : targets)
        if (target.name == wanted)
            return &target;
    return nullptr;
}

const Target& requireTarget(std::string_view name) {
    if (const Target* target = findTarget(name))
        return *target;
    if (toLower(name) == "all" || contains(name, ","))
        fail("'{}' names several targets, which only `heddle report` takes", name);
    const auto known = mapped<std::string>(targets, &Target::name);
    fail("unknown target '{}'; Heddle knows {}", name, join(known, ", "));
}

bool runsOn(std::string_view built, std::string_view actual) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> generic{
        {{"gfx9-generic", "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c"},
         {"gfx9-4-generic", "gfx942 gfx950"},
         {"gfx10-1-generic", "gfx1010 gfx1011 gfx1012 gfx1013"},
         {"gfx10-3-generic", "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036"},
         {"gfx11-generic", "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153"},
         {"gfx12-generic", "gfx1200 gfx1201"}}};
    return built == actual || std::ranges::any_of(generic, [&](const auto& family) {
               return family.first == built && isAmong(actual, family.second);
           });
}

} // namespace heddle
