#include "app/window/studies/plan_pane.h"
#include "tests/app/window_driver.h"
#include "tests/support/onnx_writer.h"
#include "widgets/common/graph_view.h"
#include "widgets/studies/plan/arena_map.h"

#include "widgets/common/text.h"
#include <QRegularExpression>
#include <QSlider>

namespace {

using namespace heddle;
using namespace heddle::test;

/// Five kernels, through buffers of 1024, 4096, 1024, 2048, 512 and 256 bytes. The first writes `written` elements.
Path chainOf(const TemporaryFolder& folder, const std::string& written = "4 * N") {
    put(folder, "chain.hip", readFile(dataPath("kernels/chain.hip")));
    const std::array<std::string, 6> names{"in", "t0", "t1", "t2", "t3", "out"};
    const std::array<std::string, 6> counts{"N", "4 * N", "N", "TWICE", "N / 2", "N / 4"};
    std::string text = "source = 'chain.hip'\n[parameters]\nN = 256\nTWICE = '2 * N'\n[buffers]\n";
    for (std::size_t i = 0; i < names.size(); ++i)
        text += fmt::format("{} = 'f32[{}]:{}'\n", names.at(i), counts.at(i), i == 0 ? "random" : "zero");
    for (std::size_t i = 1; i < names.size(); ++i)
        text += fmt::format("[[launch]]\nkernel = 'mix'\ngrid = 1\nblock = 64\nargs = ['{}', '{}', '{}', '{}']\n",
                            names.at(i - 1), names.at(i), counts.at(i - 1), i == 1 ? written : counts.at(i));
    return put(folder, "chain.toml", text);
}

std::string countersOf(const Json& plan, std::string_view names) {
    std::vector<std::string> values;
    for (const std::string_view name : split(names, ' '))
        values.push_back(plan["diagnostics"].at(name).dump());
    return join(values, " ");
}

constexpr std::string_view planned =
    "captured_resource_count input_binding_count alias_candidate_count planned_alias_group_count "
    "potential_alias_savings physical_resource_count barrier_count";
constexpr std::string_view counted =
    "materialized_alias_savings alias_materialized_count submission_count command_recording_count "
    "command_cache_hit_count input_rebinding_count fallback_count";

class PlanningTest : public QObject {
    Q_OBJECT

private slots:

    void aChainRunsFromItsArenaAsInTheWorkedExample() {
        const TemporaryFolder folder;
        const Json plan = jsonOf({"plan", chainOf(folder), "--list", "barrier_count", "-o", folder.path() / "p.json"});
        QCOMPARE(countersOf(plan, planned), "6 1 4 2 2560 4 6");
        QCOMPARE(countersOf(plan, counted), "2560 4 6 2 4 2 0");
        QVERIFY(plan["barriers"]["read_after_write"] == 4);
        QVERIFY(plan["barriers"]["added_by_aliasing"] == 2);
        QVERIFY(plan["replay"]["outputs_equal"] == true);
        VERIFY_CONTAINS(plan["lists"].dump(),
                        "2 mix waits for 1 mix: write_after_read of t2, added by sharing bytes with t0");
        QVERIFY(jsonOf({"plan", folder.path() / "p.json"})["diagnostics"] == plan["diagnostics"]);
        const Json larger = jsonOf({"plan", chainOf(folder), "--bind", "N=512"});
        QVERIFY(larger["dynamic_symbols"] == Json{"N"});
        QVERIFY(larger["diagnostics"]["materialized_alias_savings"] == 5120);
        QCOMPARE(countersOf(jsonOf({"plan", chainOf(folder), "--no-run"}), counted),
                 "null null null null null null null");
    }

    void aBufferThatIsNotWrittenWholeIsFoundOut() {
        const TemporaryFolder folder;
        const Json plan = jsonOf({"plan", chainOf(folder, "N")}, 1);
        QCOMPARE(countersOf(plan, "materialized_alias_savings fallback_count"), "0 1");
        VERIFY_CONTAINS(plan["replay"]["problem"].get<std::string>(), "use --keep t0.");
        QVERIFY(jsonOf({"plan", chainOf(folder, "N"), "--keep", "t0"})["replay"]["outputs_equal"] == true);
    }

    void aGpuReplaysARecordedGraph() {
        const TemporaryFolder folder;
        const ScopedVariable library("HEDDLE_HIP_LIBRARY", fakeGpuLibrary());
        put(folder, "k.hip", readFile(dataPath("kernels/fake_gpu.hip")));
        std::string text = "source = 'k.hip'\n[buffers]\nb0 = 'f32[64]:iota'\nb1 = 'f32[64]'\nb2 = 'f32[64]'\nb3 = "
                           "'f32[64]'\nb4 = 'f32[64]'\n";
        for (int i = 0; i < 4; ++i)
            text +=
                fmt::format("[[launch]]\nkernel = 'twice'\ngrid = 1\nblock = 64\nargs = ['b{}', 'b{}']\n", i, i + 1);
        const Json plan = jsonOf({"plan", put(folder, "k.toml", text), "--device", "hip"});
        QCOMPARE(countersOf(plan, counted), "256 3 6 2 4 2 0");
        QVERIFY(plan["replay"]["as_graph"] == true);
    }

    void graphsOfOaAndRlxOpen() {
        const Json oa = jsonOf({"plan", dataPath("graphs/oa.json")});
        QCOMPARE(countersOf(oa, planned), "6 1 4 2 2560 4 6");
        QCOMPARE(countersOf(oa, "semantic_operation_count compatibility_node_count semantic_fused_operation_count "
                                "submission_count dnn_value_count"),
                 "4 1 2 null null");
        const Json rlx = jsonOf({"plan", dataPath("graphs/rlx.lir.json"), "--bind", "batch=3"});
        QVERIFY(rlx["arena_bytes"] == 960);
        QVERIFY(rlx["weight_bytes"] == 2176);
        QVERIFY(rlx["view_savings_bytes"] == 384);
        QVERIFY(rlx["fusion"].is_null());
        const TemporaryFolder folder;
        std::string cyclic = readFile(dataPath("graphs/rlx.lir.json"));
        VERIFY_CONTAINS(refusalOf({"plan", put(folder, "c.json", cyclic.replace(cyclic.find("[3]"), 3, "[6]"))}),
                        "cycle: node '%4' reads from node '%6'");
    }

    void aSavedPlanIsBoundAgainAndCompared() {
        const TemporaryFolder folder;
        const Path model = put(folder, "model", smallModel().bytes());
        const Path saved = folder.path() / "p.json";
        jsonOf({"plan", model, "--bind", "B=3", "-o", saved});
        QVERIFY(jsonOf({"plan", saved, "--bind", "B=64", "--training"}) ==
                jsonOf({"plan", model, "--bind", "B=64", "--training"}));
        jsonOf({"plan", saved, "--capacity", "2K", "--largest", "B", "-o", folder.path() / "q.json"});
        const Json changes = jsonOf({"diff", saved, folder.path() / "q.json", "--fail-on", "arena"}, 1);
        QVERIFY(changes["changes"][0]["delta"] == 960);
        QVERIFY(changes["buffer_changes"].size() == 4);
        Json damaged = parseJson(readFile(saved));
        damaged["buffers"][1]["offset"] = damaged["buffers"][2]["offset"];
        VERIFY_CONTAINS(refusalOf({"plan", put(folder, "d.json", damaged.dump())}), "'fused' and 'first' share bytes");
    }

    void theSliderPlansAgain() {
        QTest::failOnWarning(QRegularExpression(QStringLiteral("QPainter")));
        const TemporaryFolder folder;
        Driver driver;
        driver.open(put(folder, "m.onnx",
                        smallModel().node("MatMul", "x w", "p").node("Elu", "p", "<b>").output("<b>").bytes()));
        const auto& pane = dynamic_cast<window::PlanPane&>(*driver.window().files().frontStudy());
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.find<QSlider>("symbol B").setFocus();
        driver.press(Qt::Key_Right);
        VERIFY_CONTAINS(driver.table("planBuffers"), "x|float32[B, 16]|128 B|");
        auto& map = driver.find<widgets::ArenaMap>("arenaMap");
        QTest::mouseClick(map.childAt(9, 9), Qt::LeftButton, {},
                          map.placeOf(pane.shown()->plan.buffers[2]).center().toPoint());
        QCOMPARE(driver.find<widgets::Table>("planBuffers").currentIndex().row(), 2);
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.clickRow("missedFusions", 0);
        VERIFY_CONTAINS(driver.find<QLabel>("planStep").text().toStdString(), "costs 512 B of memory traffic: p, <b>");
        QVERIFY(driver.find<widgets::GraphView>("planGraph").selected() == 0U);
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.fill("planBudget", "10 KiB");
        VERIFY_CONTAINS(driver.find<QLineEdit>("planBudget").toolTip().toStdString(), "24 GB has 24 GiB");
        driver.click("Use that value");
        // The weights take 2,176 bytes of the budget.
        QVERIFY(pane.shown()->plan.bindings.at("B") == (10240 - 2176) / 448);
        driver.press(Qt::Key_4, Qt::ControlModifier);
        driver.clickRow("planCounters", 2);
        VERIFY_CONTAINS(driver.table("countedItems"), "product: MatMul, Add, Gelu, MatMul|");
        VERIFY_CONTAINS(driver.table("planChanges"), "Total|Arena|448|" + widgets::figureText(8064).toStdString());
        driver.withFile(folder.path() / "p.json", "save");
        driver.press(Qt::Key_W, Qt::ControlModifier);
        driver.open(folder.path() / "p.json");
        QCOMPARE(driver.window().files().count(), 1);
        VERIFY_CONTAINS(driver.banner("planBanner"), "fits in 10.00 KiB");
    }

    void theGpuOfTheCommandLineIsTheBudget() {
        const TemporaryFolder folder;
        Driver driver;
        driver.window().opener().open(
            put(folder, "m.onnx",
                smallModel().node("MatMul", "x w", "p").node("Elu", "p", "<b>").output("<b>").bytes()),
            [](Experiment& experiment) { experiment.options.setTarget("rtx4090"); });
        driver.settle();
        QCOMPARE(driver.find<QComboBox>("planGpu").currentText().toStdString(), "GeForce RTX 4090");
        const auto& pane = dynamic_cast<window::PlanPane&>(*driver.window().files().frontStudy());
        QVERIFY(pane.shown()->plan.memory == (std::uint64_t{24} << 30));
    }

    void theBundledChainIsPlannedAndRun() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(copyOfExample(folder, "mlp"));
        driver.press(Qt::Key_F4);
        VERIFY_CONTAINS(driver.table("planFigures"), "Saved by sharing bytes|64.00 KiB|");
        VERIFY_CONTAINS(driver.table("planFigures"), "Saved in a real run|–|");
        driver.press(Qt::Key_F5);
        VERIFY_CONTAINS(driver.table("planFigures"), "Saved in a real run|64.00 KiB|");
    }
};

HEDDLE_SUITE(PlanningTest);

} // namespace

#include "planning_test.moc"
