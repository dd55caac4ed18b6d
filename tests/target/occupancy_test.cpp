#include "engine/target/occupancy.h"
#include "tests/support/support.h"

#include <random>

namespace {

using namespace heddle;
using namespace heddle::test;

OccupancyInputs inputsFor(const Target& target, std::uint32_t registers, std::uint32_t lds) {
    return {.waveSize = target.waveSize.value,
            .workgroupProcessorMode = true,
            .vectorRegisters = registers,
            .scalarRegisters = 20,
            .ldsBytes = lds,
            .blockSize = 256};
}

std::uint32_t wavesOf(const char* name, std::uint32_t registers, std::uint32_t lds) {
    const Target& target = requireTarget(name);
    return computeOccupancy(target, inputsFor(target, registers, lds)).wavesPerSimd;
}

std::uint32_t& amountOf(OccupancyInputs& inputs, Resource resource) {
    if (resource == Resource::Lds)
        return inputs.ldsBytes;
    return resource == Resource::ScalarRegisters ? inputs.scalarRegisters : inputs.vectorRegisters;
}

class OccupancyTest : public QObject {
    Q_OBJECT

private slots:

    void registerTiersAreThoseOfLlvm() {
        using Tiers = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
        const Tiers cdna{{64, 8}, {72, 7}, {80, 6}, {96, 5}, {128, 4}, {168, 3}, {256, 2}};
        const Tiers rdna{{96, 16}, {120, 12}, {144, 10}, {168, 9}, {192, 8}, {216, 7}, {240, 6}};
        for (const auto& [name, tiers] : {std::pair("gfx90a", cdna), std::pair("gfx950", cdna),
                                          std::pair("gfx1100", rdna), std::pair("gfx1201", rdna)}) {
            for (const auto& [most, waves] : tiers) {
                // LLVM's tiers are for single waves, so the block is one.
                const Target& target = requireTarget(name);
                OccupancyInputs inputs = inputsFor(target, most, 0);
                inputs.blockSize = inputs.waveSize;
                QCOMPARE(computeOccupancy(target, inputs).wavesPerSimd, waves);
                ++inputs.vectorRegisters;
                QVERIFY(computeOccupancy(target, inputs).wavesPerSimd < waves);
            }
        }
    }

    void ldsIsRoundedAsTheHardwareDoes() {
        QCOMPARE(wavesOf("gfx942", 8, 21800), 2);
        QCOMPARE(wavesOf("gfx950", 8, 32768), 4);
        QCOMPARE(wavesOf("gfx1100", 8, 21800), 10);
        QCOMPARE(wavesOf("gfx1100", 8, 65537), 0);
    }

    void manyScalarRegistersCostAWaveOnCdna() {
        const Target& target = requireTarget("gfx942");
        OccupancyInputs inputs = inputsFor(target, 8, 0);
        inputs.scalarRegisters = 102;
        const Occupancy occupancy = computeOccupancy(target, inputs);
        QCOMPARE(occupancy.wavesPerSimd, 7);
        QCOMPARE(occupancy.percent, 87);
        QCOMPARE(occupancy.limits[1].cut, 2);
    }

    void onlyWholeWorkgroupsAreResident() {
        const Target& target = requireTarget("gfx942");
        OccupancyInputs inputs = inputsFor(target, 72, 0);
        QCOMPARE(computeOccupancy(target, inputs).wavesPerSimd, 7);
        inputs.blockSize = 1024;
        QCOMPARE(computeOccupancy(target, inputs).wavesPerSimd, 4);
        QCOMPARE(computeOccupancy(target, inputs).nextTier, 8);
    }

    void theCutsReachTheNextTierAndNoSmallerOnesDo() {
        std::mt19937 random(1);
        const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
        int withCuts = 0;
        for (int trial = 0; trial < 5000; ++trial) {
            const Target& target = allTargets()[below(
                static_cast<std::uint32_t>(std::ranges::count(allTargets(), Vendor::Amd, &Target::vendor)))];
            const OccupancyInputs inputs{.waveSize = target.hasWorkgroupProcessors && below(2) == 0 ? 32U : 64U,
                                         .workgroupProcessorMode = below(2) == 0,
                                         .vectorRegisters = 1 + below(256),
                                         .scalarRegisters = below(108),
                                         .ldsBytes = below(2) * below(66000),
                                         .blockSize = 1 + below(1024),
                                         .blockSizeKnown = below(2) == 0};
            const Occupancy occupancy = computeOccupancy(target, inputs);
            for (const OccupancyStep& step : occupancyCurve(target, inputs, Resource::Lds)) {
                OccupancyInputs varied = inputs;
                varied.ldsBytes = step.amount;
                QCOMPARE(computeOccupancy(target, varied).wavesPerSimd, step.waves);
            }
            if (!occupancy.nextTier)
                continue;
            ++withCuts;
            OccupancyInputs cut = inputs;
            for (const ResourceLimit& limit : occupancy.limits)
                amountOf(cut, limit.resource) -= limit.cut.value_or(0);
            QCOMPARE(computeOccupancy(target, cut).wavesPerSimd, occupancy.nextTier);
            for (const ResourceLimit& limit : occupancy.limits) {
                OccupancyInputs less = cut;
                ++amountOf(less, limit.resource);
                QVERIFY(!limit.cut || computeOccupancy(target, less).wavesPerSimd == occupancy.wavesPerSimd);
            }
        }
        QVERIFY(withCuts > 2000);
    }
};

HEDDLE_SUITE(OccupancyTest);

} // namespace

#include "occupancy_test.moc"
