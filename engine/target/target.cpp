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

/// Its vector and accumulator registers are two files, so the larger of the two counts decides.
constexpr Target firstCdna() {
    Target target = cdna("gfx908", "Instinct MI100", LdsDesign::Cdna1, 9008, reproduced(65536), reproduced(512));
    target.maxWavesPerSimd = reproduced(10);
    target.scalarRegistersForAllWaves = reproduced(80);
    target.vectorRegisterFile = reproduced(256);
    target.vectorRegisterGranule = reproduced(4);
    return target;
}

constexpr Target rdna(std::string_view name, std::string_view products, LdsDesign design, std::uint32_t isaVersion,
                      std::uint32_t registerFile) {
    const CounterScheme before12 = design == LdsDesign::Rdna2 ? CounterScheme::Gfx10 : CounterScheme::Gfx11;
    const CounterScheme counters = design == LdsDesign::Rdna4 ? CounterScheme::Gfx12 : before12;
    return {.name = name,
            .products = products,
            .lds = design,
            .isaVersion = isaVersion,
            .counters = counters,
            .hasWorkgroupProcessors = true,
            .waveSize = reproduced(32),
            .maxWavesPerSimd = reproduced(16),
            .vectorRegisterFile = reproduced(registerFile),
            .vectorRegisterGranule = reproduced(registerFile / 64),
            .scalarRegistersForAllWaves = reproduced(0),
            .simdsPerComputeUnit = reproduced(2),
            .ldsPerComputeUnit = reproduced(65536),
            .ldsPerWorkgroup = reproduced(65536),
            .ldsGranule = documented(1024),
            .barriersPerComputeUnit = assumed(16),
            .permuteLanes = assumed(counters == CounterScheme::Gfx12 ? 64 : 32)};
}

/// A multiprocessor is a compute unit here, and each of its four partitions a SIMD.
constexpr Target nvidia(std::string_view name, std::string_view products, std::uint32_t version,
                        std::uint32_t sharedKiB, std::uint32_t warps, std::uint32_t blocks) {
    const std::uint32_t reservedKiB = version < 800 ? 0 : 1;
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
            .ldsPerWorkgroup = documented((sharedKiB - reservedKiB) * 1024),
            .ldsGranule = documented(version < 800 ? 256 : 128),
            .ldsReservedPerWorkgroup = documented(reservedKiB * 1024),
            .barriersPerComputeUnit = documented(blocks),
            .permuteLanes = documented(32)};
}

constexpr std::array targets{
    firstCdna(),
    cdna("gfx90a", "Instinct MI200", LdsDesign::Cdna2, 9010, reproduced(65536), reproduced(512)),
    cdna("gfx942", "Instinct MI300", LdsDesign::Cdna3, 9402, reproduced(65536), reproduced(512)),
    cdna("gfx950", "Instinct MI350", LdsDesign::Cdna4, 9500, reproduced(163840), documented(1280)),
    rdna("gfx1030", "Radeon RX 6800 and 6900", LdsDesign::Rdna2, 10300, 1024),
    rdna("gfx1100", "Radeon RX 7900", LdsDesign::Rdna3, 11000, 1536),
    rdna("gfx1101", "Radeon RX 7700 and 7800", LdsDesign::Rdna3, 11001, 1536),
    rdna("gfx1102", "Radeon RX 7600", LdsDesign::Rdna3, 11002, 1024),
    rdna("gfx1103", "Radeon 780M", LdsDesign::Rdna3, 11003, 1024),
    rdna("gfx1150", "Radeon 890M", LdsDesign::Rdna3, 11500, 1024),
    rdna("gfx1151", "Ryzen AI Max", LdsDesign::Rdna3, 11501, 1536),
    rdna("gfx1200", "Radeon RX 9060", LdsDesign::Rdna4, 12000, 1536),
    rdna("gfx1201", "Radeon RX 9070", LdsDesign::Rdna4, 12001, 1536),
    // A generic target has the least that any of its family has.
    cdna("gfx9-4-generic", "Instinct MI300 and MI350", LdsDesign::Cdna3, 9402, reproduced(65536), reproduced(512)),
    rdna("gfx10-3-generic", "RDNA 2", LdsDesign::Rdna2, 10300, 1024),
    rdna("gfx11-generic", "RDNA 3 and 3.5", LdsDesign::Rdna3, 11003, 1024),
    rdna("gfx12-generic", "RDNA 4", LdsDesign::Rdna4, 12000, 1536),
    nvidia("sm_70", "V100", 700, 96, 64, 32),
    nvidia("sm_75", "T4, GeForce RTX 20", 750, 64, 32, 16),
    nvidia("sm_80", "A100", 800, 164, 64, 32),
    nvidia("sm_86", "GeForce RTX 30", 860, 100, 48, 16),
    nvidia("sm_87", "Jetson Orin", 870, 164, 48, 16),
    nvidia("sm_89", "GeForce RTX 40", 890, 100, 48, 24),
    nvidia("sm_90", "H100", 900, 228, 64, 32),
    nvidia("sm_100", "B200", 1000, 228, 64, 32),
    nvidia("sm_120", "GeForce RTX 50", 1200, 100, 48, 24),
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
    if (built.starts_with("sm_") && actual.starts_with("sm_")) {
        const std::size_t digits = std::min(built.find_first_not_of("0123456789", 3), built.size());
        const auto from = parseNumber<std::uint32_t>(built.substr(3, digits - 3));
        const auto to = parseNumber<std::uint32_t>(actual.substr(3));
        return from && to && *from / 10 == *to / 10 && (built.ends_with('a') ? *from == *to : *from <= *to);
    }
    return built == actual || std::ranges::any_of(generic, [&](const auto& family) {
               return family.first == built && isAmong(actual, family.second);
           });
}

} // namespace heddle
