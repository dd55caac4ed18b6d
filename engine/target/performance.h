#pragma once

#include "engine/target/product.h"

namespace heddle {

class Fields;

/// What the time model knows of a GPU. A *unit* has four SIMDs: it is a compute unit, on RDNA a pair of them, and on
/// NVIDIA a multiprocessor. Rates are in bytes for each nanosecond, which is GB/s, and are those that a kernel reaches.
/// docs/prediction.md gives the source of each figure.
struct Performance {
    std::string title;
    std::string target;
    std::uint32_t units = 0;
    double megahertz = 0;

    // The cycles for which one instruction of a wave holds a SIMD's pipe.
    double issueCycles = 0; ///< 0 where pipes take instructions of different waves at once.
    double vectorCycles = 0;
    double integerCycles = 0;
    double multiplyCycles = 0;
    double scalarCycles = 0;
    double doubleCycles = 0;
    double transcendentalCycles = 0;
    // Operations for each cycle of a SIMD.
    double matrixRate = 0;
    double floatMatrixRate = 0;
    double asyncMatrixRate = 0;

    double launchNs = 0;         ///< Of an empty kernel, among others in a graph.
    double timerNs = 0;          ///< What a launch that is timed alone takes besides.
    double workgroupNs = 0;      ///< The least time between the starts of two workgroups, on the whole GPU.
    double waveNs = 0;           ///< The same for waves.
    double turnaroundCycles = 0; ///< From the end of a workgroup to the start of the one that takes its place.

    // Latencies, with nothing else under way.
    double barrierCycles = 0;
    double ldsCycles = 0;
    double constantCycles = 0;
    double l1Cycles = 0;
    double l2Cycles = 0;
    double lastLevelCycles = 0;
    double dramCycles = 0;
    double dramQueueCycles = 0; ///< What a load waits besides, on average, when DRAM is nearly at its peak.

    double l1Bytes = 0;        ///< Of a unit. On NVIDIA, LDS is taken out of it.
    double l2Bytes = 0;        ///< What one L2 cache keeps of a stream, which may be less than its size.
    std::uint32_t l2Count = 1; ///< Workgroups are dealt out among these in turn.
    double lastLevelBytes = 0;

    double ldsPassesPerCycle = 0;
    double constantsPerCycle = 0; ///< Of different addresses.
    double l1BytesPerCycle = 0;
    double linkBytesPerCycle = 0; ///< Between a unit and L2.
    double l2ReadRate = 0;
    /// How many times as fast L2 delivers the lines that neighbouring workgroups read together. From Hopper on, one
    /// answer serves the requests of several units.
    double l2CommonGain = 1;
    double l2WriteRate = 0;
    double lastLevelRate = 0;
    double dramRate = 0;

    double l1FetchBytes = 0; ///< What a miss brings.
    double l1FillCycles = 0; ///< For which putting that in keeps L1 from its waves.
    double l2LeastBytes = 0; ///< A smaller request costs as much as one of these.
    double dramFetchBytes = 0;
    double dramScatterBytes = 0; ///< The same, for a fetch from a random place.

    double atomicNs = 0;       ///< For each sector, on the whole GPU, where they are spread over many lines.
    double serialAtomicNs = 0; ///< Where they all aim at one line.
    double serialFloatAtomicNs = 0;

    std::optional<double> medianError; ///< Of the model on this GPU, as a share. Absent if it was never validated.
    double errorFactor = 2;            ///< Nine times in ten lie within this factor, or are taken to.

    double cyclesOf(double nanoseconds) const { return nanoseconds * megahertz / 1000; }
};

Performance performanceOf(const Product& product);
/// Takes a product's name, or the text of a calibration file.
Performance performanceOf(std::string_view gpu);

void listFields(Fields& fields, Performance& gpu);

} // namespace heddle
