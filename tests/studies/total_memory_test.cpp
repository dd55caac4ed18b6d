#include "tests/support/onnx_writer.h"
#include "tests/support/support.h"

namespace total_memory_tests {
namespace {

using namespace heddle;
using namespace heddle::test;

double totalOf(const Json& plan, const char* part = "bytes") {
    return plan["total"][part].get<double>();
}

class TotalMemoryTest : public QObject {
    Q_OBJECT

private slots:

    void trainingNeedsWhatPyTorchAllocatedOnAnH100() {
        const std::string table = readFile(dataPath("models/peaks.csv"));
        const std::vector<std::string_view> rows = split(trim(table), '\n');
        QCOMPARE(rows.size(), 37U);
        for (const std::string_view row : std::span(rows).subspan(1)) {
            const std::vector<std::string_view> cells = split(trim(row), ',');
            std::vector<std::string> command{"plan", dataPath(fmt::format("models/{}.onnx", cells[0])),
                                             fmt::format("--bind=batch={},sequence={}", cells[1], cells[2]),
                                             "--training", fmt::format("--optimiser={}", cells[3])};
            if (cells[4] == "1")
                command.emplace_back("--precision=mixed");
            if (cells[5] == "1")
                command.emplace_back("--recompute");
            const double ratio = totalOf(jsonOf(command)) / must(parseNumber<double>(cells[6]));
            QVERIFY2(std::abs(ratio - 1) < 0.15, std::string(row).c_str());
        }
    }

    void theCacheHoldsAKeyAndAValueForEachLayerAndToken() {
        const Json plan =
            jsonOf({"plan", dataPath("models/gpt2.onnx"), "--bind", "batch=3,sequence=128", "--kv-cache"});
        QCOMPARE(totalOf(plan, "key_value_cache_bytes"), 2.0 * 12 * 3 * 128 * 768 * 4);
    }

    void aSequenceIsNoLongerThanItsTableOfPositions() {
        const Json plan = jsonOf(
            {"plan", dataPath("models/bert.onnx"), "--bind", "batch=1", "--memory", "80GiB", "--largest", "sequence"});
        QCOMPARE(plan["largest"]["value"], Json(512));
    }

    void eachWhatIfMovesItsOwnPart() {
        const TemporaryFolder folder;
        const Path model = put(folder, "m.onnx", deepModel(16).bytes());
        const auto planWith = [&](std::vector<std::string> flags, int status = 0) {
            flags.insert(flags.begin(), {"plan", model, "--bind", "batch=8,sequence=32"});
            return jsonOf(flags, status);
        };
        const Json plain = planWith({});
        QCOMPARE(2 * totalOf(planWith({"--precision", "bfloat16"})), totalOf(plain));
        QVERIFY(planWith({"--no-fusion"})["buffers"].size() > plain["buffers"].size());
        const Json trained = planWith({"--training", "--optimiser", "momentum"});
        QCOMPARE(totalOf(trained, "optimiser_bytes"), totalOf(trained, "weight_bytes"));
        QVERIFY(totalOf(planWith({"--training", "--optimiser", "momentum", "--recompute"})) < 0.7 * totalOf(trained));
        const auto needed = plain["total"]["bytes"].get<std::int64_t>();
        QVERIFY(planWith({"--memory", std::to_string(needed)})["fits_memory"] == true);
        QVERIFY(planWith({"--memory", std::to_string(needed - 1)}, 1)["fits_memory"] == false);
    }

    void aScanAndASequenceHaveTheirSizes() {
        const TemporaryFolder folder;
        OnnxWriter body;
        body.input("sum", "2").input("row", "2").node("Add", "sum row", "next").node("Neg", "next", "each");
        body.output("next").output("each");
        OnnxWriter model;
        model.input("first", "2").input("rows", "5 2");
        model.node("Scan", "first rows", "last all", {{"num_scan_inputs", {1}}}, {{"body", body}});
        model.node("SequenceConstruct", "all rows", "both").node("ConcatFromSequence", "both", "y", {{"axis", {0}}});
        const Json plan = jsonOf({"plan", put(folder, "m.onnx", model.output("y").output("last").bytes())});
        std::map<std::string, Json> sizes;
        for (const Json& buffer : plan["buffers"])
            sizes[buffer["name"]] = buffer["size"];
        QCOMPARE(sizes["y"], Json(80));
    }
};

HEDDLE_SUITE(TotalMemoryTest);

} // namespace
} // namespace total_memory_tests

#include "total_memory_test.moc"
