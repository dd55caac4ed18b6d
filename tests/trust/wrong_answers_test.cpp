#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

Path binaryCase(const char* name) {
    return dataPath("faults/binaries") / name;
}

Path adviceCase(const char* name) {
    return dataPath("faults/advice") / name;
}

/// The first suggestion of that kind and for that kernel, after it has been tried. Null if there is none.
Json triedSuggestion(std::vector<std::string> arguments, std::string_view kind, std::string_view kernel = {}) {
    arguments.insert(arguments.begin(), {"advise", "--try"});
    const Json advice = jsonOf(arguments);
    for (const Json& each : advice["suggestions"])
        if (each["kind"].get<std::string>().ends_with(kind) && each["function"].get<std::string>().starts_with(kernel))
            return each;
    return nullptr;
}

/// Binaries, counters, advice and comparisons whose right results are easy to miss.
class WrongAnswersTest : public QObject {
    Q_OBJECT

private slots:

    void everyKernelOfABinaryIsListed() {
        for (const char* name : {"two_notes.hsaco", "two_v1.hipfb"}) {
            const Json entries = jsonOf({"report", binaryCase(name)})["entries"];
            QCOMPARE(entries.size(), 2U);
            QCOMPARE(entries[0]["name"], "first");
            QCOMPARE(entries[1]["name"], "second");
        }
    }

    void gfx908CountsItsRegisterFilesApart() {
        QCOMPARE(jsonOf({"report", binaryCase("gfx908_stripped.hsaco")})["entries"][0]["vector_registers"], 40);
    }

    void targetsMatchAsInTheRuntime() {
        const Path generic = binaryCase("gfx9-4-generic.hsaco");
        QCOMPARE(jsonOf({"report", generic, "-t", "gfx942"})["entries"][0]["waves_per_simd"], 8);
        VERIFY_CONTAINS(refusalOf({"report", generic, "-t", "gfx90a"}), "has no code for gfx90a");
        for (const char* name : {"scale.hip", "two_notes.hsaco"})
            QCOMPARE(jsonOf({"report", binaryCase(name), "-t", "gfx942:sramecc+:xnack-"})["target"], "gfx942");
    }

    void deviceCodeThatCannotBeReadIsNamed() {
        VERIFY_CONTAINS(refusalOf({"report", binaryCase("spirv.hipfb")}), "SPIR-V");
        const TemporaryFolder folder;
        const Path split = folder.path() / "split.o";
        outputOf({llvmTool("clang"), "-c", "-x", "assembler", "-", "-o", split},
                 ".section .hip_fatbin,\"a\"\n.ascii \"HIPK\"\n.section .rocm_kpack_ref,\"a\"\n.byte 0\n");
        VERIFY_CONTAINS(refusalOf({"report", split}), "kpack");
    }

    void countersOfOneNameStayApartAndUnitsAreConverted() {
        const TemporaryFolder folder;
        const Path counters = put(
            folder, "c.csv",
            readFile(binaryCase("ncu_same_name.csv")) +
                R"csv("1","5","scale(float *)","(32, 1, 1)","(1, 1, 1)","Memory Workload Analysis","Memory Throughput","Tbyte/s","1.10")csv");
        const Json readings =
            jsonOf({"run", binaryCase("scale.hip"), "--grid", "1", "--block", "32", "--arg", "f32[32]", "--shared",
                    "128", "--counters", counters})["launches"][0]["measured_counters"];
        QCOMPARE(readings.size(), 2U);
        QCOMPARE(readings[0]["measured"].get<double>(), 40.0);
        QCOMPARE(readings[1]["measured"].get<double>(), 1000.0);
        QCOMPARE(readings[1]["unit"], "Gbyte/s");
    }

    void storesAreNoLoadsInFlight() {
        QCOMPARE(triedSuggestion({adviceCase("inflight.toml")}, "drained_loop")["trial"]["verdict"], "same");
    }

    void launchBoundsAreForTheLaunch() {
        const Json suggestion = triedSuggestion({adviceCase("bounds.toml")}, "residency_cliff");
        if (suggestion.is_null())
            QSKIP("Only a CUDA toolkit can count NVIDIA's registers.");
        VERIFY_CONTAINS(suggestion["trial"]["patch"].get<std::string>(), "__launch_bounds__(256, 3)");
    }

    void aSerialKernelIsNotToldToAddThreads() {
        const Json advice = jsonOf({"advise", adviceCase("serial.toml")});
        QCOMPARE(advice["suggestions"].size(), 0U);
        VERIFY_CONTAINS(advice.dump(), "never reads its thread index");
    }

    void aGatherIsNamedAsOne() {
        const Json suggestions = jsonOf({"advise", adviceCase("gather.toml")})["suggestions"];
        QCOMPARE(suggestions.size(), 1U);
        VERIFY_CONTAINS(suggestions[0]["action"].get<std::string>(), "This is a gather");
    }

    void theSwizzleThatIsRecommendedIsTried() {
        const Json trial = triedSuggestion({adviceCase("swizzle_only.hip"), "--grid", "1", "--block", "256", "--arg",
                                            "f32[4096]:iota", "--arg", "f32[4096]"},
                                           "lds_bank_service")["trial"];
        QCOMPARE(trial["verdict"], "better");
        VERIFY_CONTAINS(trial["patch"].get<std::string>(), "cells[lane][r ^ (lane % 32)]");
    }

    void aTrialUsesTheKernelsAlternative() {
        VERIFY_CONTAINS(triedSuggestion({adviceCase("mfma.toml")}, "drained_loop", "ref")["trial"].dump(),
                        "The outputs agree");
    }

    void aSweepGoesOnBesideAFinding() {
        const Json sweep = jsonOf({"tune", adviceCase("early.toml")}, 1);
        QCOMPARE(sweep["candidates"].size(), 2U);
        VERIFY_CONTAINS(sweep["notes"].dump(), "reach this barrier");
    }

    void anAssumedBlockIsWholeToo() {
        Json report = jsonOf({"report", adviceCase("occ.hip")});
        QCOMPARE(report["entries"][0]["waves_per_simd"], 4);
        // The last release saved 6 here, which must not look like a regression.
        report["entries"][0]["waves_per_simd"] = 6;
        report["entries"][0]["occupancy_percent"] = 75;
        const TemporaryFolder folder;
        QCOMPARE(jsonOf({"diff", put(folder, "old.json", dumpJson(report)), adviceCase("occ.hip"), "--fail-on",
                         "occupancy"})["changes"][0]["status"],
                 "same");
    }

    void aComparisonCountsDynamicLds() {
        const std::vector<std::string> command{"diff", adviceCase("lds.toml"), "--pair", "same_word=dyn"};
        const Json change = jsonOf(command)["changes"][0];
        QCOMPARE(change["after"]["total_local_bytes"], 18432);
        QCOMPARE(change["delta"]["local_bytes"], 18432 - 256);
        VERIFY_CONTAINS(heddle::test::heddle(command).output, "limited by lds");
    }
};

HEDDLE_SUITE(WrongAnswersTest);

} // namespace

#include "wrong_answers_test.moc"
