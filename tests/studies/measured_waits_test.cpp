#include "engine/studies/stalls/readers.h"
#include "tests/support/support.h"

#include <set>

namespace measured_waits_tests {
namespace {

using namespace heddle;
using namespace heddle::stalls;
using namespace heddle::test;

/// Two loads, a wait for the older one that stalls for `first` cycles, and a wait for the other.
Json decodedCode(int first) {
    const std::vector<std::pair<std::string, int>> code{{"; k", 0},
                                                        {"global_load_dword v1, v0, s[0:1]", 0},
                                                        {"global_load_dword v2, v0, s[2:3]", 0},
                                                        {"s_waitcnt vmcnt(1)", first},
                                                        {"v_add_f32_e32 v3, v1, v1", 0},
                                                        {"s_waitcnt vmcnt(0)", 100},
                                                        {"v_add_f32_e32 v3, v2, v3", 0},
                                                        {"s_endpgm", 0}};
    Json rows = Json::array();
    for (int i = 0; const auto& [text, stall] : code) {
        rows.push_back({text, 0, i, fmt::format("k.hip:{}", i), 1, 256 + (8 * std::max(i - 1, 0)), i == 0 ? 0 : 2,
                        i == 0 ? 0 : stall + 8, stall, 0});
        ++i;
    }
    return {{"code", rows}, {"header", "ISA, _, LineNumber, Source, Codeobj, Vaddr, Hit, Latency, Stall, Idle"}};
}

class MeasuredWaitsTest : public QObject {
    Q_OBJECT

private slots:

    void aWaitHasItsCyclesAndTheLoadThatItWaitedFor() {
        const Json code = decodedCode(700);
        const MeasuredKernel kernel = must(readDecodedCode(JsonCursor(code))).kernels.at(0);
        QCOMPARE(kernel.waits.size(), 2U);
        QCOMPARE(kernel.waits[0].stall, 700U);
        QCOMPARE(kernel.waits[0].operations.size(), 1U);
        QCOMPARE(kernel.waits[0].operations[0].source, "k.hip:1");
        QCOMPARE(kernel.waits[1].operations.at(0).source, "k.hip:2");
    }

    void twoMeasurementsCompareByReasonAndAreSaved() {
        const TemporaryFolder folder;
        const Path saved = folder.path() / "saved.json";
        const Json both = jsonOf({"waits", put(folder, "after.json", decodedCode(200).dump()), "--against",
                                  put(folder, "before.json", decodedCode(700).dump()), "-o", saved});
        const Json& loads = both["kernels"][0]["reasons"][0];
        QVERIFY(loads["counter"] == "vmem_load");
        QVERIFY(loads["stall"] == 300);
        QVERIFY(loads["stall_before"] == 800);
        QVERIFY(loads["predicted_share"].is_null());
        QVERIFY(jsonOf({"waits", saved}) == both);
        VERIFY_CONTAINS(refusalOf({"waits", saved, "--against", dataPath("waits/gather.csv")}), "cannot be compared");
    }

    void nsightComputesSamplesLeadToTheirLoads() {
        const MeasuredKernel kernel = must(readSourcePage(readFile(dataPath("waits/gather.csv")))).kernels.at(0);
        QCOMPARE(kernel.total, 4071U);
        QCOMPARE(kernel.waits.at(0).place.instruction, "STS [R7], R4");
        VERIFY_CONTAINS(kernel.waits[0].operations.at(0).instruction, "LDG.E R4");
        QCOMPARE(kernel.waits[0].operations[0].source, "stall.cu:5");
        std::string damaged = readFile(dataPath("waits/gather.csv"));
        VERIFY_FAILS(readSourcePage(damaged.replace(damaged.find("0x7f"), 2, "zz")), "line 5: 'zz7f");
    }

    void aPredictionStandsBesideTheMeasurement() {
        const TemporaryFolder folder;
        const Path prediction = folder.path() / "p.json";
        const Path source = put(folder, "k.hip",
                                "#include <hip/hip_runtime.h>\n"
                                "__global__ void k(float* a) { a[threadIdx.x] += a[threadIdx.x + 64]; }\n");
        jsonOf({"predict", source, "--gpu", "mi300x", "--grid", "1", "--block", "64", "--arg", "f32[128]", "-o",
                prediction});
        const Json both =
            jsonOf({"waits", put(folder, "code.json", decodedCode(700).dump()), "--prediction", prediction});
        QVERIFY(both["kernels"][0]["reasons"][0]["predicted_share"] > 0.1);
        VERIFY_CONTAINS(refusalOf({"waits", dataPath("waits/gather.csv"), "--prediction", prediction}),
                        "covers none of the kernels");
    }

    /// A wave's file lists, for each wait, the lines that the decoder saw it wait for.
    void theLoadsAreThoseThatTheDecoderSaw() {
        const Path folder = sharedDataPath("measured/thread_trace_attention");
        if (!exists(folder))
            QSKIP("The shared measurements are not here.");
        const Json code = parseJson(readFile(folder / "code.json"));
        const Json wave = parseJson(readFile(folder / "se3_sm0_sl0_wv0.json"));
        const auto offsetOf = [&](const Json& line) {
            return code["code"][line.get<std::size_t>()][5].get<std::uint32_t>() -
                   code["code"][0][5].get<std::uint32_t>();
        };
        std::map<std::uint32_t, std::set<std::uint32_t>> found;
        const MeasuredKernel kernel = must(readDecodedCode(JsonCursor(code))).kernels.at(0);
        for (const MeasuredWait& wait : kernel.waits)
            for (const MeasuredOperation& operation : wait.operations)
                found[wait.place.offset].insert(operation.offset);
        int seen = 0;
        int missed = 0;
        for (const Json& wait : wave["wave"]["waitcnt"]) {
            for (const Json& load : wait[1]) {
                ++seen;
                missed += found[offsetOf(wait[0])].contains(offsetOf(load[0])) ? 0 : 1;
            }
        }
        QVERIFY(seen > 100);
        QCOMPARE(missed, 0);
    }
};

HEDDLE_SUITE(MeasuredWaitsTest);

} // namespace
} // namespace measured_waits_tests

#include "measured_waits_test.moc"
