#include "engine/target/performance.h"

#include "engine/base/fields.h"

#include <cmath>

namespace heddle {
namespace {

constexpr double kibibyte = 1024;
constexpr double mebibyte = 1024 * kibibyte;

struct Validation {
    std::string_view product;
    double medianError = 0;
    double errorFactor = 0;
};

/// docs/accuracy.md says how each was measured.
constexpr std::array validations{Validation{"h100-sxm", 0.11, 1.45}, Validation{"mi300a", 0.23, 1.9}};

/// What `heddle calibrate` measured on an H100 SXM, and the rates that NVIDIA documents for its other pipes.
Performance hopper() {
    return {.title = "H100 SXM",
            .target = "sm_90",
            .units = 132,
            .megahertz = 1978,
            .issueCycles = 1,
            .vectorCycles = 1,
            .integerCycles = 2,
            .multiplyCycles = 2,
            .scalarCycles = 2,
            .doubleCycles = 2.03,
            .transcendentalCycles = 8.03,
            .matrixRate = 625,
            .floatMatrixRate = 64,
            .asyncMatrixRate = 1024,
            .launchNs = 850,
            .timerNs = 2770,
            .workgroupNs = 0.601,
            .waveNs = 0.0213,
            .turnaroundCycles = 287,
            .barrierCycles = 20.5,
            .ldsCycles = 23.9,
            .constantCycles = 30,
            .l1Cycles = 39.3,
            .l2Cycles = 315,
            .lastLevelCycles = 315,
            .dramCycles = 726,
            .dramQueueCycles = 367,
            .l1Bytes = 256 * kibibyte,
            .l2Bytes = 38.8 * mebibyte,
            .ldsPassesPerCycle = 1,
            .constantsPerCycle = 0.5,
            .l1BytesPerCycle = 128,
            .linkBytesPerCycle = 112,
            .l2ReadRate = 8010,
            .l2CommonGain = 2,
            .l2WriteRate = 4110,
            .lastLevelRate = 8010,
            .dramRate = 3120,
            .l1FetchBytes = 32,
            .l2LeastBytes = 64,
            .dramFetchBytes = 64,
            .dramScatterBytes = 98,
            .atomicNs = 0.0114,
            .serialAtomicNs = 0.733,
            .serialFloatAtomicNs = 1.76};
}

/// An MI300X, by gpu-benches, mt4g and AMD's tables.
Performance cdna() {
    return {.units = 304,
            .megahertz = 2100,
            .vectorCycles = 4,
            .integerCycles = 4,
            .multiplyCycles = 4,
            .scalarCycles = 4,
            .doubleCycles = 4,
            .transcendentalCycles = 16,
            .matrixRate = 512,
            .floatMatrixRate = 64,
            .asyncMatrixRate = 512,
            .launchNs = 1800,
            .timerNs = 2400,
            .workgroupNs = 0.24,
            .waveNs = 0.06,
            .turnaroundCycles = 450,
            .barrierCycles = 32,
            .ldsCycles = 51,
            .constantCycles = 48,
            .l1Cycles = 116,
            .l2Cycles = 213,
            .lastLevelCycles = 456,
            .dramCycles = 800,
            .dramQueueCycles = 500,
            .l1Bytes = 32 * kibibyte,
            .l2Bytes = 4 * mebibyte,
            .l2Count = 8,
            .lastLevelBytes = 256 * mebibyte,
            .ldsPassesPerCycle = 1,
            .constantsPerCycle = 1,
            .l1BytesPerCycle = 64,
            .linkBytesPerCycle = 64,
            .l2ReadRate = 27000,
            .l2WriteRate = 13500,
            .lastLevelRate = 8200,
            .dramRate = 4200,
            .l1FetchBytes = 128,
            .l1FillCycles = 1,
            .l2LeastBytes = 64,
            .dramFetchBytes = 128,
            .dramScatterBytes = 160,
            .atomicNs = 0.02,
            .serialAtomicNs = 4,
            .serialFloatAtomicNs = 4};
}

/// An RX 6900 XT, by gpu-benches.
Performance rdna() {
    return {.units = 40,
            .megahertz = 2560,
            .vectorCycles = 1,
            .integerCycles = 1,
            .multiplyCycles = 4,
            .scalarCycles = 1,
            .doubleCycles = 16,
            .transcendentalCycles = 4,
            .matrixRate = 256,
            .floatMatrixRate = 64,
            .asyncMatrixRate = 256,
            .launchNs = 1800,
            .timerNs = 2400,
            .workgroupNs = 0.8,
            .waveNs = 0.1,
            .turnaroundCycles = 350,
            .barrierCycles = 20,
            .ldsCycles = 35,
            .constantCycles = 40,
            .l1Cycles = 73,
            .l2Cycles = 222,
            .lastLevelCycles = 420,
            .dramCycles = 700,
            .dramQueueCycles = 400,
            .l1Bytes = 32 * kibibyte,
            .l2Bytes = 4 * mebibyte,
            .lastLevelBytes = 128 * mebibyte,

            .ldsPassesPerCycle = 2,
            .constantsPerCycle = 1,
            .l1BytesPerCycle = 256,
            .linkBytesPerCycle = 128,
            .l2ReadRate = 4600,
            .l2WriteRate = 2300,
            .lastLevelRate = 1950,
            .dramRate = 480,
            .l1FetchBytes = 128,
            .l1FillCycles = 0.7,
            .l2LeastBytes = 64,
            .dramFetchBytes = 64,
            .dramScatterBytes = 100,
            .atomicNs = 0.03,
            .serialAtomicNs = 1,
            .serialFloatAtomicNs = 1};
}

/// The bandwidths of caches follow the clock and the number of units, and that of DRAM the maker's figure.
void scaleTo(Performance& gpu, const Product& product, std::uint32_t units, double ratedDram) {
    const double scale = units * static_cast<double>(product.megahertz) / (gpu.units * gpu.megahertz);
    gpu.l2ReadRate *= scale;
    gpu.l2WriteRate *= scale;
    gpu.lastLevelRate *= scale;
    gpu.atomicNs /= scale;
    gpu.dramRate *= product.gigabytesPerSecond / ratedDram;
    for (double* const time : {&gpu.workgroupNs, &gpu.waveNs, &gpu.serialAtomicNs, &gpu.serialFloatAtomicNs})
        *time *= gpu.megahertz / product.megahertz;
    gpu.units = units;
    gpu.megahertz = product.megahertz;
}

Performance performanceOfNvidia(const Product& product, std::uint32_t version) {
    constexpr double cacheOfHopper = 50 * mebibyte;
    Performance gpu = hopper();
    scaleTo(gpu, product, product.computeUnits, 3352);
    gpu.l2Bytes *= product.cacheKib * kibibyte / cacheOfHopper;
    if (version == 900 || version == 1000)
        return gpu;
    const bool isForDataCentres = version == 700 || version == 800;
    gpu.l2CommonGain = 1;
    gpu.vectorCycles = version <= 800 ? 2 : 1;
    gpu.doubleCycles = isForDataCentres ? 4 : 64;
    gpu.matrixRate = gpu.asyncMatrixRate = version == 800 ? 512 : 256;
    gpu.floatMatrixRate = isForDataCentres ? 64 : 1;
    gpu.l1Bytes = (version == 750 ? 96 : 128) * kibibyte;
    gpu.l2Cycles = gpu.lastLevelCycles = 280;
    gpu.dramCycles = 620;
    if (version == 800) {
        gpu.l1Bytes = 192 * kibibyte;
        gpu.l2ReadRate = gpu.lastLevelRate = 5400;
        gpu.dramCycles = 552;
    }
    return gpu;
}

Performance performanceOfCdna(const Product& product, LdsDesign design) {
    Performance gpu = cdna();
    scaleTo(gpu, product, product.computeUnits, 5300);
    if (product.name == "mi300a") {
        gpu.l2Count = 6;
        gpu.dramRate = 3030;
    }
    if (design == LdsDesign::Cdna4)
        gpu.matrixRate = 1024;
    if (design == LdsDesign::Cdna3 || design == LdsDesign::Cdna4)
        return gpu;
    gpu.doubleCycles = design == LdsDesign::Cdna1 ? 8 : 4;
    gpu.matrixRate = 256;
    gpu.workgroupNs = 1.2;
    gpu.waveNs = 0.3;
    gpu.l1Cycles = 125;
    gpu.l2Cycles = gpu.lastLevelCycles = 254;
    gpu.dramCycles = 640;
    gpu.l1Bytes = 16 * kibibyte;
    gpu.l2Bytes = product.cacheKib * kibibyte;
    gpu.l2Count = 1;
    gpu.lastLevelBytes = 0;
    gpu.l2ReadRate = gpu.l2WriteRate = gpu.lastLevelRate = 4900.0 * product.megahertz / 1700;
    gpu.dramRate = 1330.0 * product.gigabytesPerSecond / 1638;
    gpu.l1FetchBytes = 64;
    return gpu;
}

Performance performanceOfRdna(const Product& product, LdsDesign design) {
    constexpr std::array<std::pair<std::string_view, double>, 10> lastLevels{{{"rx6900xt", 128},
                                                                              {"rx6800xt", 128},
                                                                              {"rx7900xtx", 96},
                                                                              {"w7800", 64},
                                                                              {"rx7800xt", 64},
                                                                              {"rx7700xt", 48},
                                                                              {"rx7600", 32},
                                                                              {"radeon8060s", 32},
                                                                              {"rx9060xt", 32},
                                                                              {"rx9070xt", 64}}};
    Performance gpu = rdna();
    scaleTo(gpu, product, product.computeUnits / 2, 512);
    // The cache is made of equal slices, so its bandwidth follows its size.
    const double scale = product.cacheKib * kibibyte / gpu.l2Bytes * product.megahertz / rdna().megahertz;
    gpu.l2ReadRate = scale * rdna().l2ReadRate;
    gpu.l2WriteRate = scale * rdna().l2WriteRate;
    gpu.l2Bytes = product.cacheKib * kibibyte;
    const auto* const known = std::ranges::find(lastLevels, product.name, &std::pair<std::string_view, double>::first);
    gpu.lastLevelBytes = known == lastLevels.end() ? 0 : known->second * mebibyte;
    if (design != LdsDesign::Rdna2) {
        gpu.l1Bytes = 64 * kibibyte;
        gpu.doubleCycles = 32;
        gpu.matrixRate = design == LdsDesign::Rdna4 ? 512 : 256;
    }
    return gpu;
}

} // namespace

Performance performanceOf(const Product& product) {
    const Target& target = requireTarget(product.target);
    Performance gpu;
    if (target.vendor == Vendor::Nvidia)
        gpu = performanceOfNvidia(product, target.isaVersion);
    else
        gpu = target.hasWorkgroupProcessors ? performanceOfRdna(product, target.lds)
                                            : performanceOfCdna(product, target.lds);
    gpu.title = product.title;
    gpu.target = product.target;
    if (const auto* const found = std::ranges::find(validations, product.name, &Validation::product);
        found != validations.end())
        std::tie(gpu.medianError, gpu.errorFactor) = std::pair(found->medianError, found->errorFactor);
    return gpu;
}

Performance performanceOf(std::string_view gpu) {
    if (const Product* product = findProduct(gpu))
        return performanceOf(*product);
    const Json json = parseJson(gpu);
    return fromJson<Performance>(JsonCursor(json));
}

void listFields(Fields& fields, Performance& gpu) {
    constexpr double most = 1e12;
    const auto addFrom = [&](double least, std::initializer_list<std::pair<const char*, double*>> members) {
        for (const auto& [key, value] : members) {
            fields.add(key, *value);
            if (fields.isReading() && (std::isnan(*value) || *value < least || *value > most))
                fields.source()[key].reject(phrase("must be from {:g} to {:g}", least, most));
        }
    };
    fields.document("heddle.gpu", 1);
    fields.add("title", gpu.title);
    fields.add("target", gpu.target);
    fields.add("units", gpu.units);
    fields.add("l2_count", gpu.l2Count);
    if (fields.isReading()) {
        requireTarget(gpu.target);
        if (gpu.units == 0 || gpu.l2Count == 0)
            fields.source()[gpu.units == 0 ? "units" : "l2_count"].reject(phrase("must be above 0"));
    }
    addFrom(0, {{"issue_cycles", &gpu.issueCycles},
                {"timer_ns", &gpu.timerNs},
                {"l1_fill_cycles", &gpu.l1FillCycles},
                {"dram_queue_cycles", &gpu.dramQueueCycles},
                {"last_level_bytes", &gpu.lastLevelBytes}});
    addFrom(1e-6, {{"megahertz", &gpu.megahertz},
                   {"vector_cycles", &gpu.vectorCycles},
                   {"integer_cycles", &gpu.integerCycles},
                   {"multiply_cycles", &gpu.multiplyCycles},
                   {"scalar_cycles", &gpu.scalarCycles},
                   {"double_cycles", &gpu.doubleCycles},
                   {"transcendental_cycles", &gpu.transcendentalCycles},
                   {"matrix_rate", &gpu.matrixRate},
                   {"float_matrix_rate", &gpu.floatMatrixRate},
                   {"async_matrix_rate", &gpu.asyncMatrixRate},
                   {"launch_ns", &gpu.launchNs},
                   {"workgroup_ns", &gpu.workgroupNs},
                   {"wave_ns", &gpu.waveNs},
                   {"turnaround_cycles", &gpu.turnaroundCycles},
                   {"barrier_cycles", &gpu.barrierCycles},
                   {"lds_cycles", &gpu.ldsCycles},
                   {"constant_cycles", &gpu.constantCycles},
                   {"l1_cycles", &gpu.l1Cycles},
                   {"l2_cycles", &gpu.l2Cycles},
                   {"last_level_cycles", &gpu.lastLevelCycles},
                   {"dram_cycles", &gpu.dramCycles},
                   {"l1_bytes", &gpu.l1Bytes},
                   {"l2_bytes", &gpu.l2Bytes},
                   {"lds_passes_per_cycle", &gpu.ldsPassesPerCycle},
                   {"constants_per_cycle", &gpu.constantsPerCycle},
                   {"l1_bytes_per_cycle", &gpu.l1BytesPerCycle},
                   {"link_bytes_per_cycle", &gpu.linkBytesPerCycle},
                   {"l2_read_rate", &gpu.l2ReadRate},
                   {"l2_write_rate", &gpu.l2WriteRate},
                   {"last_level_rate", &gpu.lastLevelRate},
                   {"dram_rate", &gpu.dramRate},
                   {"l2_least_bytes", &gpu.l2LeastBytes},
                   {"dram_scatter_bytes", &gpu.dramScatterBytes},
                   {"atomic_ns", &gpu.atomicNs},
                   {"serial_atomic_ns", &gpu.serialAtomicNs},
                   {"serial_float_atomic_ns", &gpu.serialFloatAtomicNs}});
    addFrom(32, {{"l1_fetch_bytes", &gpu.l1FetchBytes}, {"dram_fetch_bytes", &gpu.dramFetchBytes}});
    addFrom(1, {{"error_factor", &gpu.errorFactor}});
    fields.addNew("l2_common_gain", gpu.l2CommonGain);
    if (fields.isReading() && (std::isnan(gpu.l2CommonGain) || gpu.l2CommonGain < 1))
        fields.source()["l2_common_gain"].reject(phrase("must be from {:g} to {:g}", 1.0, most));
    fields.add("median_error", gpu.medianError);
}

} // namespace heddle
