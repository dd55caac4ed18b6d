#include "engine/base/sha256.h"
#include "engine/base/text_file.h"
#include "engine/run/data/npy.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

using Arguments = std::vector<std::string>;

ProcessResult command(const Arguments& arguments) {
    return heddle::test::heddle(arguments);
}

/// The one line of a command that must refuse its input, or else what is wrong with its refusal.
Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Whether every value of `saved` is still there, and the same.
bool holdsAllOf(const Json& now, const Json& saved) {
    const Json differences = Json::diff(saved, now);
    return std::ranges::all_of(differences, [](const Json& each) { return each["op"] == "add"; });
}

constexpr const char* doubling =
    "__global__ void scale(const float* in, float* out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }\n";

Arguments smallLaunch() {
    return {"--grid", "1", "--block", "8", "--arg", "f32[8]:iota", "--arg", "f32[8]:zero"};
}

class CommandsTest : public QObject {
    Q_OBJECT

private slots:

    void aReportHasItsPublicFields() {
        const Json report = jsonOf({"report", examplePath("transpose.hip"), "--target", "gfx1201"});
        QVERIFY(report["target"] == "gfx1201");
        QVERIFY(report["processor_mode"] == "default");
        QVERIFY(!report["expansions"].empty());
        QCOMPARE(report["compiler"].get<std::string>().size(), 64);
        QVERIFY(report["entries"][0]["function"] == "transpose(float const*, float*, int)");
        for (const char* key : {"code_bytes", "scalar_registers", "vector_registers", "local_bytes", "private_bytes",
                                "spills", "occupancy_percent", "waves_per_simd"})
            QVERIFY2(report["entries"][0][key].is_number_unsigned(), key);
        const Json& row = report["wait_reasons"][0];
        QVERIFY(row["function"] == report["entries"][0]["function"]);
        QVERIFY(row["counter"] == "lds");
        QVERIFY(row["isa_counter"] == "dscnt");
        QVERIFY(row["reason"] == "amdgpu.barrier");
        QVERIFY(row["count"] == 1);
        VERIFY_CONTAINS(command({"report", examplePath("gemm.toml"), "--waits", "--isa"}).output,
                        "limited by vector_registers and lds");
    }

    void theChosenProductIsTheOneNamed() {
        const std::string file = examplePath("transpose.toml");
        for (const Arguments& each :
             {Arguments{"run", file}, Arguments{"run", file, "--no-profile"}, Arguments{"advise", file},
              Arguments{"diff", file, file}, Arguments{"report", file, "--target", "gfx90a,gfx942"}}) {
            const std::string output = command(each + Arguments{"--gpu", "mi210"}).output;
            VERIFY_CONTAINS(output, "gfx90a (Instinct MI210)");
            QVERIFY(!contains(output, "MI250X"));
        }
    }

    void flagsMayComeJoinedAndAheadOfTheFile() {
        const TemporaryFolder folder;
        put(folder, "inc/size.h", "#define SIZE (A + MORE)\n");
        const Path source = put(folder, "k.hip",
                                "#include <size.h>\ntemplate <int N> __global__ void k(int* p) { __shared__ int s[SIZE "
                                "* N]; s[*p] = 1; __syncthreads(); *p = s[1]; }");
        QVERIFY(jsonOf({"report", "-DA=2", "-D", "MORE=3", "-O2", "-I" + (folder.path() / "inc").string(), source,
                        "--kernel", "k<2>"})["entries"][0]["local_bytes"] == 40);
    }

    void aSavedReportComparesWithSource() {
        const TemporaryFolder folder;
        const Path saved = folder.path() / "saved.json";
        const Json report = jsonOf({"report", examplePath("transpose.hip"), "--target", "gfx1100", "-o", saved});
        QVERIFY(jsonOf({"report", saved}) == report);
        QVERIFY(jsonOf({"diff", saved, examplePath("transpose.hip"), "--fail-on", "changed"})["changes"][0]["status"] ==
                "same");
        const Arguments across{"diff", saved, examplePath("transpose.toml")};
        VERIFY_CONTAINS(refusalOf(across), "target: gfx1100 against gfx942. Add --force");
        QVERIFY(jsonOf(across + Arguments{"--force"})["forced"] == true);
    }

    void failOnDecidesTheExitStatus() {
        const Arguments pair{"diff", examplePath("gemm.toml"), "--pair", "gemm<64>=gemm<128>"};
        const Json change = jsonOf(pair + Arguments{"--fail-on", "spills,occupancy"}, 1)["changes"][0];
        QVERIFY(change["delta"]["occupancy_percent"] == -50);
        QVERIFY(change["before"]["name"] == "gemm<64>");
        QCOMPARE(command(pair + Arguments{"--fail-on", "spills"}).code, 0);
        QVERIFY(jsonOf(pair + Arguments{"--after-block", "64"})["changes"][0]["after"]["waves_per_simd"] == 1);
        VERIFY_CONTAINS(refusalOf(pair + Arguments{"--fail-on", "spils"}), "unknown rule 'spils'");
    }

    void aRunGivesSumsDigestsAndFiles() {
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", doubling);
        const Path array = folder.path() / "out.npy";
        const Json result =
            jsonOf(Arguments{"run", source, "--kernel", "scale", "--save", "out=" + array.string()} + smallLaunch());
        QVERIFY(result["device"] == "cpu");
        QVERIFY(result["faults"].empty());
        QVERIFY(result["launches"][0]["kernel"] == "scale");
        QVERIFY2(result["launches"][0]["time"].is_null(), "the CPU's time is no GPU's");
        QVERIFY(result["buffers"][1]["name"] == "out");
        QVERIFY(result["buffers"][1]["sum"] == 56);
        QVERIFY(result["buffers"][1]["sha256"] == sha256(readNpy(array).bytes));
        QCOMPARE(command(Arguments{"run", source, "--expect", "out=@" + array.string()} + smallLaunch()).code, 0);
        QCOMPARE(command(Arguments{"run", source, "--expect", "in=@" + array.string()} + smallLaunch()).code, 1);
    }

    void againstSaysWhereTwoVersionsFirstDiffer() {
        const TemporaryFolder folder;
        const Arguments first = Arguments{"run", put(folder, "k.hip", doubling)} + smallLaunch();
        const auto against = [&](const std::string& body) {
            return first +
                   Arguments{"--against",
                             put(folder, "other.hip",
                                 "__global__ void renamed(const float* a, float* b) { const int t = threadIdx.x; " +
                                     body + " }")};
        };
        QVERIFY(jsonOf(against("b[t] = a[t] + a[t];"))["against"]["agree"] == true);
        const Arguments slightlyOff = against("b[t] = 2 * a[t] + (t >= 5) * 0.25f;");
        const Json check = jsonOf(slightlyOff, 1)["against"]["buffers"][1];
        QVERIFY(check["mismatches"] == 3);
        QVERIFY(check["first_difference"] == Json({{"index", 5}, {"actual", 10}, {"reference", 10.25}}));
        QCOMPARE(command(slightlyOff + Arguments{"--atol", "0.3"}).code, 0);
        // On a shared output buffer this one would pass.
        VERIFY_CONTAINS(command(against("")).output, "out: differs in 7 of 8 elements, first at index 1");
    }

    void pairedKernelsRunWithTheirOwnLaunches() {
        for (const auto& [pair, grid] : {std::pair("gemm<64>=gemm<128>", 2), std::pair("gemm<128>=gemm<64>", 4)}) {
            const Json result = jsonOf({"run", examplePath("gemm.toml"), "--pair", pair});
            QVERIFY(result["against"]["agree"] == true);
            QVERIFY(result["against"]["run"]["launches"][0]["grid"][0] == grid);
        }
    }

    void twoExperimentsAreComparedOnEqualInputsOrNotAtAll() {
        const TemporaryFolder folder;
        put(folder, "k.hip",
            "__global__ void p(const float* in, float* out, float s) { out[threadIdx.x] = in[threadIdx.x] * s + TILE; "
            "}\n"
            "__global__ void q(float* out, float s, const float* in) { out[threadIdx.x] = in[threadIdx.x] * s + TILE; "
            "}\n"
            "__global__ void r(const float* in, float* other, float* spare) { other[threadIdx.x] = 777; }\n");
        const auto launch = [](const char* table, const char* kernel, const char* arguments) {
            return fmt::format("[[{}]]\nkernel = '{}'\ngrid = 1\nblock = 'N'\nargs = {}\n", table, kernel, arguments);
        };
        const auto experiment = [&](const char* name, const char* parameters, const std::string& launches) {
            return put(folder, name,
                       fmt::format("source = 'k.hip'\ncompile.defines.TILE = '${{TILE}}'\nparameters = {{{}}}\n{}",
                                   parameters, launches))
                .string();
        };
        const std::string p = launch("launch", "p", "['f32[round_up(N, TILE)]:random', 'f32[N]', 2]");
        const char* reordered = "['f32[N]:7', 2, 'f32[N]:iota']";
        const std::string first = experiment("first.toml", "N = 8, TILE = 1", p);

        const Arguments sameButForData{"run", first, "--against",
                                       experiment("q.toml", "N = 4, TILE = 1", launch("launch", "q", reordered))};
        QCOMPARE(command(sameButForData).code, 0);
        QCOMPARE(command(sameButForData + Arguments{"--arg", "s=5"}).code, 0);
        QCOMPARE(command({"run", first, "--against", experiment("tile.toml", "N = 8, TILE = 2", p)}).code, 1);
        VERIFY_CONTAINS(
            command({"run",
                     experiment("r.toml", "N = 8, TILE = 1", launch("launch", "r", "['f32[N]', 'f32[N]', 'f32[N]']")),
                     "--against", first})
                .output,
            "The outputs differ");
        VERIFY_CONTAINS(
            refusalOf({"run", experiment("chain.toml", "N = 8, TILE = 1", p + launch("launch", "q", reordered)),
                       "--pair", "p=q"}),
            "steps of one chain");
        const std::string both = experiment("both.toml", "N = 8, TILE = 1", p + launch("alternative", "q", reordered));
        QVERIFY(jsonOf({"run", both, "--kernel", "q", "--against", both})["against"]["run"]["launches"][0]["kernel"] ==
                "q");
    }

    void faultsAreFindingsAndRefusalsAreNot() {
        const auto faulty = [](const char* kernel) {
            return Arguments{
                "run",   dataPath("kernels/faults.hip"), "--kernel", kernel, "--grid", "1", "--block", "4", "--arg",
                "f32[4]"};
        };
        const Json fault = jsonOf(faulty("past_the_end"), 1)["faults"][0];
        QVERIFY(fault["kind"] == "out_of_bounds");
        QVERIFY(fault["line"] == 7);
        QVERIFY(fault["thread"][0] == 3);
        QVERIFY(jsonOf(faulty("assembly"), 2)["faults"][0]["kind"] == "unsupported");
        VERIFY_CONTAINS(refusalOf(faulty("assembly") + Arguments{"--device", "hip"}),
                        "the device 'hip' cannot be used");
    }

    void badFilesGetOneClearError() {
        const TemporaryFolder folder;
        const std::string report = readFile(dataPath("formats/report-1.json"));
        for (const auto& [name, bytes, message] : std::vector<std::array<std::string, 3>>{
                 {"empty.hip", " \n", "is empty"},
                 {"cut.json", report.substr(0, report.size() / 2), "cut short"},
                 {"notes.txt", "Buy milk.\n", "of no kind that Heddle knows"},
                 {"list.json", "[1]", "of no kind"},
                 {"picture.hip", std::string("\x89PNG\0\1", 6), "a binary file"},
                 {"new.json", R"({"kind": "heddle.compile_report", "schema_version": 99})",
                  "heddle.compile_report with schema_version 99"},
                 {"other.json", R"({"kind": "acme.profile"})", "unknown schema: kind \"acme.profile\""},
                 {"lost.toml", "source = 'gone.hip'", "gone.hip: cannot open"}}) {
            for (const char* verb : {"report", "run"}) {
                const std::string refusal = refusalOf({verb, put(folder, name, bytes)});
                VERIFY_CONTAINS(refusal, name);
                VERIFY_CONTAINS(refusal, message);
            }
        }
        VERIFY_CONTAINS(refusalOf({"reprot"}), "no such file or command");
        VERIFY_CONTAINS(refusalOf({"report", "a", "b"}), "see heddle report --help");
        VERIFY_CONTAINS(refusalOf({"report", put(folder, "k.hip", "__global__ void k() { int x = ; }")}),
                        "k.hip:1:31: error");
    }

    void filesReadTheSameHoweverTheyWereSaved() {
        const TemporaryFolder folder;
        const auto resaved = [&](const char* name, Encoding encoding) {
            return put(
                folder, name,
                encodeText(
                    QByteArray::fromStdString("\n" + readFile(examplePath(name))).replace('\n', "\r\n").toStdString(),
                    encoding));
        };
        const Json clean = jsonOf({"run", examplePath("histogram.toml")})["buffers"];
        for (const Encoding encoding : {Encoding::Utf8WithMark, Encoding::Utf16Little}) {
            resaved("histogram.hip", encoding);
            QVERIFY(jsonOf({"run", resaved("histogram.toml", encoding)})["buffers"] == clean);
        }
    }

    void savedFilesOfEveryFormatVersionOpenWhole() {
        for (const auto& [verb, name] :
             {std::pair("report", "report-1.json"), std::pair("diff", "comparison-1.json"),
              std::pair("report", "report-1-binary.json"), std::pair("report", "target-survey-1.json"),
              std::pair("run", "run-result-1.json"), std::pair("advise", "advice-1.json"),
              std::pair("tune", "sweep-1.json"), std::pair("plan", "plan-1.json"),
              std::pair("plan", "plan-1-chain.json"), std::pair("diff", "plan-comparison-1.json"),
              std::pair("order", "orders-1.json"), std::pair("diff", "order-comparison-1.json"),
              std::pair("analyze", "analysis-1.json"), std::pair("predict", "prediction-1.json"),
              std::pair("waits", "measured-waits-1.json")}) {
            const Path path = dataPath("formats") / name;
            QVERIFY2(holdsAllOf(jsonOf({verb, path}, verb == std::string("run") ? 1 : 0), parseJson(readFile(path))),
                     name);
        }
        const Path timed = dataPath("formats/run-result-1-gpu.json");
        QVERIFY(holdsAllOf(jsonOf({"run", timed}), parseJson(readFile(timed))));
        const Json result = jsonOf({"run", dataPath("formats/experiment-1.toml")});
        QVERIFY(result["expectations"][0]["agree"] == true);
        QVERIFY(holdsAllOf(result["buffers"], parseJson(readFile(dataPath("formats/run-result-1.json")))["buffers"]));
    }

    void devicesSayWhyNot() {
        const Json found = jsonOf({"devices"});
        QVERIFY(found["devices"][0]["name"] == "cpu");
        QVERIFY(found["devices"][0]["available"] == true);
        QVERIFY(found["devices"][1]["reason"].is_string());
        QCOMPARE(found["targets"].size(), allTargets().size());
        QVERIFY(found["targets"][0]["clang"].is_string());
    }

    void diffIgnoresNoFlagInSilence() {
        for (const char* file : {"traces/two_streams.json", "formats/plan-1.json", "formats/comparison-1.json"})
            VERIFY_CONTAINS(refusalOf({"diff", dataPath(file), dataPath(file), "--rev", "HEAD"}), "--rev takes source");
        QVERIFY(jsonOf({"diff", dataPath("formats/comparison-1.json"), "--filter", "nothing"})["changes"].empty());
        const Path plan = dataPath("formats/plan-1.json");
        QVERIFY(heddle::test::heddle({"diff", plan, plan, "--fail-on", "Arena"}).succeeded());
    }
};

HEDDLE_SUITE(CommandsTest);

} // namespace

#include "commands_test.moc"
