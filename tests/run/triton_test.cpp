#include "engine/base/strings.h"
#include "engine/run/data/npy.h"
#include "tests/app/window_driver.h"

#define REQUIRE_TRITON()                                                                                               \
    if (!hasTritonAndTorch())                                                                                          \
    QSKIP("there is no Python with Triton and PyTorch here")

namespace {

using namespace heddle;
using namespace heddle::test;

bool hasTritonAndTorch() {
    static const bool has = outputOf({"sh", "-c", "python3 -c 'import torch, triton' && echo yes || true"}) == "yes\n";
    return has;
}

/// tests/data/triton/make_folders.py has compiled these.
std::string tritonFolder(const std::string& name) {
    return dataPath("triton/" + name);
}

Path copyOfTritonFolder(const TemporaryFolder& folder, const std::string& name) {
    std::filesystem::copy(tritonFolder(name), folder.path() / name);
    return folder.path() / name;
}

std::vector<std::string> tritonRun(const std::string& folder, const std::string& grid,
                                   const std::vector<std::string>& arguments) {
    std::vector<std::string> words{"run", tritonFolder(folder), "--grid", grid};
    for (const std::string& argument : arguments)
        words.insert(words.end(), {"--arg", argument});
    return words;
}

/// The values that a run leaves in each of these buffers.
std::vector<std::vector<double>> buffersAfter(std::vector<std::string> words, const std::vector<std::string>& names) {
    const TemporaryFolder folder;
    for (const std::string& name : names)
        words.insert(words.end(), {"--save", fmt::format("{}={}/{}.npy", name, folder.path().native(), name)});
    jsonOf(words);
    std::vector<std::vector<double>> buffers;
    for (const std::string& name : names) {
        const Buffer saved = readNpy(folder.path() / (name + ".npy"));
        std::vector<double>& values = buffers.emplace_back();
        for (std::size_t i = 0; i < saved.count(); ++i)
            values.push_back(static_cast<double>(saved.at(i)));
    }
    return buffers;
}

void addTritonRows(const std::vector<const char*>& targets) {
    QTest::addColumn<QString>("target");
    for (const char* target : targets)
        QTest::newRow(target) << QString(target);
}

constexpr std::string_view scriptOfScale = R"(import sys, torch, triton, triton.language as tl

@triton.autotune([triton.Config({"BLOCK": 32}, num_warps=1), triton.Config({"BLOCK": 1024})], ["count"])
@triton.jit
def double(source, result, count, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(result + offsets, 2 * tl.load(source + offsets, offsets < count), offsets < count)

def doubled(size, count):
    source = torch.rand(size, device="cuda")
    result = torch.empty_like(source)
    double[lambda meta: (triton.cdiv(count, meta["BLOCK"]),)](source, result, count)
    return torch.equal(result, 2 * source)

if __name__ == "__main__":
    print(doubled(1 << 22, (1 << 22) + int(sys.argv[1])), double.best_config.kwargs, torch.cuda.get_device_capability())
)";

class TritonTest : public QObject {
    Q_OBJECT

private slots:

    void aFolderOrAnyFileInItIsReportedWithPythonLines() {
        const Json report = jsonOf({"report", tritonFolder("product_gfx942")});
        QCOMPARE(report["compiler_name"], "Triton 3.6.0");
        QCOMPARE(report["target"], "gfx942");
        QCOMPARE(report["source"]["name"], "kernels.py");
        QCOMPARE(report["entries"][0]["triton"]["num_warps"], 4);
        QVERIFY(!report["waits"].empty());
        for (const Json& wait : report["waits"])
            QVERIFY(wait["line"].is_null() || (wait["line"] >= 22 && wait["line"] <= 28));
        for (const char* ending : {"json", "ttgir", "llir", "hsaco"})
            QCOMPARE(jsonOf({"report", tritonFolder("product_gfx942") + "/product." + ending})["entries"],
                     report["entries"]);
        VERIFY_CONTAINS(test::heddle({"report", tritonFolder("scale_gfx942"), "--ttgir"}).output,
                        "10      %values_7 = tt.load");
    }

    void aWholeCacheListsItsKernels() {
        const Json report = jsonOf({"report", tritonFolder(""), "-t", "sm_90"});
        Json names;
        for (const Json& entry : report["entries"])
            names.push_back(entry["name"]);
        QCOMPARE(names, Json({"column_sums", "copy_tile", "product", "reverse", "scale"}));
    }

    void aProductOnTensorCoresIsRight_data() { addTritonRows({"sm_80", "sm_90", "gfx942", "gfx1201"}); }

    void aProductOnTensorCoresIsRight() {
        constexpr std::size_t side = 64;
        constexpr std::size_t depth = 16;
        const auto buffers = buffersAfter(tritonRun("product_" + fetchTarget(), "1",
                                                    {"a=f16[1024]:random", "b=f16[1024]:random", "c=f32[4096]:zero"}),
                                          {"a", "b", "c"});
        for (std::size_t at = 0; at < side * side; ++at) {
            double sum = 0;
            for (std::size_t k = 0; k < depth; ++k)
                sum += buffers[0][(at / side * depth) + k] * buffers[1][(k * side) + (at % side)];
            QVERIFY(sum > 0 && std::abs(buffers[2][at] - sum) < 1e-5);
        }
    }

    void aStridedSumIsRightAndItsSectorsAreCounted_data() { addTritonRows({"sm_90", "gfx1201"}); }

    void aStridedSumIsRightAndItsSectorsAreCounted() {
        std::vector words = tritonRun("column_sums_" + fetchTarget(), "64",
                                      {"matrix=f32[16384]:iota", "sums=f32[64]:zero", "rows=240"});
        const std::vector<double> sums = buffersAfter(words, {"sums"}).front();
        for (std::size_t column = 0; column < 64; ++column)
            QCOMPARE(sums[column], static_cast<double>((240 * column) + (std::size_t{64} * 239 * 120)));
        // Each element lies in a sector of its own.
        QCOMPARE(jsonOf(words)["launches"][0]["memory"]["global_load_sectors"], 64 * 240);
        words.front() = "advise";
        const std::string advice = test::heddle(words).output;
        VERIFY_CONTAINS(advice, "Make the offsets into matrix contiguous");
        VERIFY_CONTAINS(advice, "At line 17");
    }

    void aTensorMapThatTheKernelWritesIsCopiedThrough() {
        const auto buffers = buffersAfter(
            tritonRun("copy_tile_sm_90", "1", {"source=f32[256]:random", "result=f32[256]:zero", "rows=16"}),
            {"source", "result"});
        QCOMPARE(buffers[1], buffers[0]);
    }

    void faultsAreAtTheirPythonLines_data() { addTritonRows({"sm_90", "gfx942"}); }

    void faultsAreAtTheirPythonLines() {
        const Json overrun =
            jsonOf(tritonRun("scale_" + fetchTarget(), "2",
                             {"source=f32[992]:iota", "result=f32[992]:zero", "factor=2", "count=992"}),
                   1)["faults"][0];
        QCOMPARE(overrun["kind"], "out_of_bounds");
        QCOMPARE(overrun["line"], 11);
        const Json race = jsonOf(tritonRun("reverse_" + fetchTarget(), "1", {"data=i32[256]:iota"}), 1)["faults"][0];
        QCOMPARE(race["kind"], "global_race");
        QCOMPARE(race["line"], 34);
    }

    void anArgumentThatBreaksWhatTheCodeAssumesIsRefused() {
        VERIFY_CONTAINS(refusalOf(tritonRun("column_sums_sm_90", "64",
                                            {"matrix=f32[16384]:iota", "sums=f32[64]:zero", "rows=250"})),
                        "rows: the kernel was compiled for a multiple of 16 here, and is given 250");
    }

    void aMissingFileOrAnUnknownTritonIsNamed() {
        const TemporaryFolder folder;
        const Path kernel = copyOfTritonFolder(folder, "scale_gfx942");
        for (const char* name : {"scale.llir", "scale.hsaco"}) {
            std::filesystem::rename(kernel / name, folder.path() / name);
            VERIFY_CONTAINS(refusalOf({"report", kernel}), fmt::format("lacks {}", name));
            std::filesystem::rename(folder.path() / name, kernel / name);
        }
        Json metadata = Json::parse(readFile(kernel / "scale.json"));
        metadata["triton_version"] = "2.1.0";
        put(folder, "scale_gfx942/scale.json", metadata.dump());
        VERIFY_CONTAINS(refusalOf({"report", kernel}), "scale.json: is from Triton 2.1.0");
    }

    void theExampleOpensWithNoPythonAndRunsNoneUnasked() {
        const TemporaryFolder folder;
        const std::string experiment = copyOfExample(folder, "triton_matmul").replace_extension(".toml");
        const Path python = putScript(folder, "python", fmt::format("touch '{}/ran'; exit 1", folder.path().native()));
        const ScopedVariable chosen("HEDDLE_PYTHON", python);
        const auto buffers =
            buffersAfter({"run", experiment, "--set", "SIZE=48", "--set", "DEPTH=16"}, {"a", "b", "c"});
        double last = 0;
        for (std::size_t k = 0; k < 16; ++k)
            last += buffers[0][(47UL * 16) + k] * buffers[1][(k * 48) + 47];
        QVERIFY(std::abs(buffers[2].back() - last) < 1e-5);
        VERIFY_CONTAINS(refusalOf({"report", experiment, "--set", "BLOCK_M=64"}), "Allow that with --run-python");
        QVERIFY(!exists(folder.path() / "ran"));
        VERIFY_CONTAINS(refusalOf({"report", experiment, "-t", "sm_90", "--run-python", "--python", "/no/python"}),
                        "needs a Python with Triton");
    }

    void theWindowShowsTtgirAndAsksBeforeItRunsPython() {
        const TemporaryFolder folder;
        Driver user;
        user.open(copyOfExample(folder, "triton_matmul").replace_extension(".toml"));
        VERIFY_CONTAINS(user.strip(), "predicted for Instinct MI300X");
        VERIFY_CONTAINS(user.banner("nextStep"), "has to run Python code from this file");
        user.press(Qt::Key_7, Qt::AltModifier);
        VERIFY_CONTAINS(user.table("ttgir"), "tt.dot");
        user.open(tritonFolder("scale_gfx942"));
        VERIFY_CONTAINS(user.table("ttgir"), "tt.func public @scale");
    }

    void theWindowCompilesEditsOnceAllowed() {
        REQUIRE_TRITON();
        const TemporaryFolder folder;
        Driver user;
        user.open(copyOfExample(folder, "triton_matmul").replace_extension(".toml"));
        user.click("Allow");
        user.retype("left, right, total", "left, wrong, total");
        VERIFY_CONTAINS(user.table("problems"), "wrong is not defined");
        user.retype("left, wrong, total", "left, -right, total");
        user.press(Qt::Key_7, Qt::AltModifier);
        VERIFY_CONTAINS(user.table("ttgir"), "arith.subf");
        user.press(Qt::Key_S, Qt::ControlModifier);
    }

    void theTilesThatArePredictedBestAreNearTheBestOfAnH200() {
        REQUIRE_TRITON();
        REQUIRE_NVDISASM();
        const std::string table = readFile(dataPath("timing/h200_triton.csv"));
        const std::vector<std::string_view> rows = splitLines(trim(table));
        const std::vector<std::string_view> names = split(rows.front(), ',');
        std::map<std::string_view, std::vector<std::pair<double, double>>> predictedAndMeasured;
        for (const std::string_view row : std::span(rows).subspan(1)) {
            const std::vector<std::string_view> cells = split(row, ',');
            std::vector<std::string> words{"predict", examplePath("triton_matmul.toml"), "--gpu", "h200",
                                           "--run-python"};
            for (std::size_t i = 0; i + 1 < names.size(); ++i)
                words.insert(words.end(), {"--set", fmt::format("{}={}", names[i], cells.at(i))});
            predictedAndMeasured[cells.front()].emplace_back(jsonOf(words)["launches"][0]["predicted_ns"],
                                                             must(parseNumber<double>(cells.back())));
        }
        QCOMPARE(predictedAndMeasured.size(), 3U);
        for (const auto& [size, times] : predictedAndMeasured)
            QVERIFY2(std::ranges::min(times).second <=
                         1.1 * std::ranges::min(times, {}, &std::pair<double, double>::second).second,
                     std::string(size).c_str());
    }

    void anUpdateInPlaceIsNoRaceAndAStaleAddressIsOverwritten() {
        REQUIRE_TRITON();
        const TemporaryFolder folder;
        const std::string script = put(folder, "place.py", R"(import torch, triton, triton.language as tl
@triton.jit
def fill(values):
    tl.store(values + tl.arange(0, 32), 1)
@triton.jit
def double(values):
    places = values + tl.arange(0, 32)
    tl.store(places, 2 * tl.load(places))
values = torch.zeros(32, dtype=torch.int64, device="cuda")
values[3] = values.data_ptr() + 16
fill[(1,)](values)
print(values.sum().item())
double[(1,)](values)
)");
        for (const char* target : {"gfx942", "sm_90"}) {
            const ProcessResult result = test::heddle({"exec", "-t", target, "--", "python3", script});
            QCOMPARE(result.output, "32\n");
            QCOMPARE(result.code, 0);
        }
    }

    void aScriptIsTunedCheckedAndCaptured() {
        REQUIRE_TRITON();
        const TemporaryFolder folder;
        const std::string script = put(folder, "double.py", scriptOfScale);
        const std::string captures = folder.path() / "captures";
        const ProcessResult right =
            test::heddle({"exec", "-t", "gfx942", "--capture", captures, "--", "python3", script, "0"});
        VERIFY_CONTAINS(right.output, "True {'BLOCK': 1024} (9, 4)");
        QCOMPARE(right.code, 0);
        const Json replay = jsonOf({"run", captures + "/double.toml"});
        QCOMPARE(replay["buffers"][1]["sum"].get<double>(), 2 * replay["buffers"][0]["sum"].get<double>());

        const ProcessResult overrun = test::heddle({"exec", "-t", "sm_80", "--", "python3", script, "16"});
        VERIFY_CONTAINS(overrun.errors, "double.py:7: out_of_bounds");
        QVERIFY(overrun.code != 0);
    }
};

HEDDLE_SUITE(TritonTest);

} // namespace

#include "triton_test.moc"
