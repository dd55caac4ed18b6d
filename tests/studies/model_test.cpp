#include "engine/session/graph_file.h"
#include "engine/studies/plan/fusion_summary.h"
#include "engine/studies/plan/growth.h"
#include "engine/studies/plan/onnx/declared_shapes.h"
#include "engine/studies/plan/plan_checker.h"
#include "engine/studies/plan/plan_format.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/support.h"

namespace plan_tests {
namespace {

using namespace heddle;
using namespace heddle::plan;
using namespace heddle::test;

OpenedGraph graphOf(const OnnxWriter& model, bool training = false) {
    return readyToPlan(openModel("m.onnx", model.bytes()), training);
}

const Tensor& tensorOf(const Graph& graph, std::string_view name) {
    return graph.tensors.at(std::ranges::find(graph.tensors, name, &Tensor::name) - graph.tensors.begin());
}

std::string shapeOf(const OnnxWriter& model, std::string_view name) {
    return toString(must(tensorOf(*graphOf(OnnxWriter(model).output(name)), name).shape));
}

/// Each step's pattern or operation, and then each miss.
std::string fusionOf(const OnnxWriter& model) {
    const OpenedGraph graph = graphOf(model);
    std::vector<std::string> words;
    for (const Step& step : graph->steps)
        words.push_back(step.nodes.size() > 1 ? fmt::format("{}:{}", step.pattern, step.nodes.size())
                                              : operationsOf(*graph, step.nodes));
    for (const MissedFusion& miss : graph->missed)
        words.push_back(fmt::format("!{}@{}={}", miss.reason, graph->nodes[miss.nodes[0]].name, miss.traffic.text()));
    return join(words, " ");
}

OnnxWriter withProduct() {
    return OnnxWriter()
        .input("x", "B 8")
        .input("z", "B 8")
        .weight("w", {8, 8})
        .weight("v", {8, 8})
        .weight("b", {8})
        .weight("c", {})
        .node("MatMul", "x w", "p");
}

std::string withoutValueInfo(const std::string& bytes) {
    std::string graph;
    protozero::pbf_reader model(bytes);
    model.next(7);
    for (protozero::pbf_reader fields = model.get_message(); fields.next();)
        if (const std::uint32_t tag = fields.tag(); tag != 13)
            protozero::pbf_writer(graph).add_bytes(tag, fields.get_view());
        else
            fields.skip();
    std::string stripped = "\x08\x0a\x42\x02\x10\x14";
    protozero::pbf_writer(stripped).add_message(7, graph);
    return stripped;
}

void verifyInvariants(const Json& plan) {
    const auto count = [&](const std::string& name) { return plan["diagnostics"][name + "_count"].get<std::size_t>(); };
    QCOMPARE(plan["diagnostics"].size(), 43U);
    QCOMPARE(count("node"), count("schema_owned_node") + count("compatibility_node"));
    QCOMPARE(count("dnn_partition"), count("dnn_recognized_partition") + count("dnn_portable_partition"));
    QCOMPARE(count("dnn_recognized_partition"),
             count("dnn_applied_partition") + count("dnn_inherited_partition") + count("dnn_fallback_partition"));
    QVERIFY(count("dnn_unexpected_fallback") == 0);
    QVERIFY(plan["diagnostics"]["materialized_alias_savings"].is_null());
}

class ModelTest : public QObject {
    Q_OBJECT

private slots:

    void theWorkedExample() {
        const OpenedGraph graph = graphOf(smallModel());
        const Plan plan = makePlan(graph, {{{"B", 3}}});
        const FusionSummary fusion = must(summariseFusion(plan));
        // rlx also counts the input and the two weights as nodes, and has the 2,176 bytes of those in its arena.
        QVERIFY(fusion.nodesBefore == 9 - 3);
        QVERIFY(fusion.nodesAfter == 7 - 3);
        QVERIFY(fusion.matMulsBefore == 1);
        QVERIFY(fusion.matMulsAfter == 0);
        QVERIFY(fusion.missed.empty());
        QVERIFY(plan.arenaBytes == 3136U - 2176);
        QVERIFY(plan.weightBytes == 2176U);
        QVERIFY(plan.lowerBound == plan.arenaBytes);
        QVERIFY(plan.reuseSavings == 384U);
        QVERIFY(plan.viewSavings == 384U);
        QVERIFY(plan.fusionSavings == 768U);
        const Json unbound = toJson(makePlan(graph, {}));
        QVERIFY(unbound["arena_bytes"].is_null());
        QVERIFY(unbound["buffers"][0]["size"].is_null());
        QVERIFY(unbound["unbound_symbols"] == Json{"B"});
        QVERIFY(largestThatFits(graph, {.capacity = 3199}, "B").value == 9);
        QVERIFY(largestThatFits(graph, {.capacity = 3200}, "B").value == 10);
        QVERIFY(!largestThatFits(graph, {.capacity = 100}, "B").value);
        VERIFY_FAILS(makePlan(graph, {{{"b", 3}}}), "no symbol 'b'; the symbols are B");
        VERIFY_FAILS(makePlan(graph, {{{"B", -1}}}), "negative");
        VERIFY_FAILS(makePlan(graph, {{{"B", std::int64_t{1} << 55}}}),
                     "node 'product' (MatMul), output 'product': the sizes up to here overflow");
    }

    void shapesFollowTheirArithmetic() {
        OnnxWriter model;
        model.input("x", "B S 12")
            .input("past", "B P 12")
            .input("image", "1 3 H 20")
            .input("u", "? ?")
            .weight("k", {8, 3, 3, 3});
        model.number("one", 1).list("zero", {0}).list("rest", {-1, 3}).list("first", {1}).list("end", {INT64_MAX});
        model.node("Concat", "past x", "all", {{"axis", {1}}})
            .node("Shape", "all", "shape")
            .node("Gather", "shape one", "length");
        model.node("Unsqueeze", "length zero", "vector")
            .node("Concat", "vector rest", "target", {{"axis", {0}}})
            .node("Reshape", "all target", "heads");
        model.node("Slice", "x first end first", "tail")
            .node("Conv", "image k", "small", {{"strides", {2, 2}}, {"pads", {1, 1, 1, 1}}});
        model.node("Transpose", "u", "ut").node("Add", "u ut", "square").node("NonZero", "x", "found");
        QCOMPARE(shapeOf(model, "heads"), "[P + S, 4*B, 3]");
        QCOMPARE(shapeOf(model, "tail"), "[B, S - 1, 12]");
        QCOMPARE(shapeOf(model, "small"), "[1, 8, floor((H + 1) / 2), 10]");
        QCOMPARE(shapeOf(model, "ut"), "[`u.1`, `u.0`]");
        QCOMPARE(shapeOf(model, "found"), "[3, `found.count`]");
        const Plan plan = makePlan(graphOf(model.output("square")), {{{"u.0", 2}, {"u.1", 3}}});
        VERIFY_CONTAINS(plan.notes.back(), "cannot run at these sizes: node 'square' (Add)");
    }

    void functionsAndSettledBranchesAreInlined() {
        OnnxWriter model;
        model.input("x", "B 4")
            .number("yes", 1)
            .function("Twice", "a", "b", OnnxWriter().node("Concat", "a a", "b", {{"axis", {1}}}));
        model.node("local:Twice", "x", "y").node("local:Twice", "y", "z");
        const std::map<std::string, OnnxWriter> branches{
            {"then_branch", OnnxWriter().node("Transpose", "z", "t").output("t")},
            {"else_branch", OnnxWriter().output("y")}};
        QCOMPARE(
            toString(must(
                tensorOf(*graphOf(OnnxWriter(model).node("If", "yes", "r", {}, branches).output("r")), "r/t").shape)),
            "[16, B]");
        const Plan open = makePlan(graphOf(model.node("If", "x", "r", {}, branches).output("r")), {{{"B", 1}}});
        QCOMPARE(toString(must(tensorOf(*open.graph, "r").shape)), "[max(16, B), max(8, B)]");
        QVERIFY(open.arenaBytes.has_value());
        QVERIFY(!open.provenSmallest);
        VERIFY_FAILS(graphOf(OnnxWriter()
                                 .input("x", "1")
                                 .function("F", "a", "b", OnnxWriter().node("local:F", "a", "b"))
                                 .node("local:F", "x", "y")
                                 .output("y")),
                     "nest deeper");
    }

    void anUnknownOperatorIsNeverZeroBytes() {
        OnnxWriter model = withProduct().node("acme:Warp", "p", "q").node("Relu", "q", "y").output("y");
        const Plan plan = makePlan(graphOf(model), {{{"B", 2}}, {}, 1 << 20});
        QVERIFY(!plan.arenaBytes);
        QVERIFY(!plan.buffers.back().size);
        QVERIFY(plan.fit == Fit::Undecided);
        QVERIFY(plan.peak.bytes == 192);
        VERIFY_CONTAINS(plan.notes.at(0), "the operator acme.Warp of node 'q' is unknown");
        QVERIFY(makePlan(graphOf(model.valueInfo("q", "B 16")), {{{"B", 2}}}).arenaBytes == 384U);
    }

    void eachPatternFusesAndEachMissIsExplained() {
        QCOMPARE(
            fusionOf(withProduct().node("Add", "p b", "s").node("Relu", "s", "y").node("Neg", "z", "dead").output("y")),
            "matmul_bias_act:3");
        QCOMPARE(fusionOf(withProduct().node("Add", "p b", "s").node("Elu", "s", "y").output("y")),
                 "matmul_bias_act:2 Elu !UnsupportedEpilogueActivation@s=64*B");
        QCOMPARE(fusionOf(withProduct().node("Add", "p z", "y").output("y")), "MatMul Add !BiasRankTooHigh@p=64*B");
        QCOMPARE(fusionOf(withProduct().node("Relu", "p", "y").output("y").output("p")),
                 "MatMul Relu !MultiConsumer@p=32*B");
        QCOMPARE(fusionOf(withProduct().node("Softmax", "p", "y").output("y")), "MatMul Softmax");
        QCOMPARE(fusionOf(withProduct().node("MatMul", "x v", "q").node("Relu", "q", "r").output("p").output("r")),
                 "shared_input_matmul:3");
        QCOMPARE(fusionOf(withProduct()
                              .node("Add", "p z", "s")
                              .node("LayerNormalization", "s b", "n")
                              .node("Mul", "n s", "y")
                              .output("y")),
                 "MatMul residual_layer_norm:2 Mul");
        const auto gated = [](const char* up) {
            return withProduct()
                .node("Sigmoid", "p", "s")
                .node("Mul", "p s", "g")
                .node("MatMul", up, "u")
                .node("Mul", "g u", "y")
                .output("y");
        };
        QCOMPARE(fusionOf(gated("x v")), "swiglu:5");
        QCOMPARE(fusionOf(gated("z v")), "matmul_bias_act:3 MatMul Mul !SwigluNotSharedInput@g=128*B");
        OnnxWriter rms = withProduct()
                             .node("Add", "x z", "s")
                             .node("Pow", "s c", "q")
                             .node("ReduceMean", "q", "m", {{"axes", {-1}}})
                             .node("Add", "m c", "e");
        QCOMPARE(fusionOf(rms.node("Sqrt", "e", "r").node("Div", "s r", "n").node("Mul", "n b", "y").output("y")),
                 "residual_rms_norm:7");
        OnnxWriter attention = withProduct()
                                   .node("Transpose", "z", "k")
                                   .node("MatMul", "p k", "s")
                                   .node("Div", "s c", "d")
                                   .node("Softmax", "d", "a")
                                   .node("MatMul", "a z", "y")
                                   .output("y");
        QCOMPARE(fusionOf(attention), "MatMul attention:5");
        VERIFY_CONTAINS(fusionOf(attention.output("a")), "Softmax MatMul !MultiConsumer@a=12*B*B");
        OnnxWriter chain = OnnxWriter().input("t0", "4");
        for (int i = 0; i < 34; ++i)
            chain.node("Neg", fmt::format("t{}", i), fmt::format("t{}", i + 1));
        QCOMPARE(fusionOf(chain.output("t34")), "elementwise_region:2 elementwise_region:32 !RegionTooLarge@t2=32");
        QCOMPARE(fusionOf(OnnxWriter()
                              .input("x", "1 2 8 8")
                              .weight("k", {2, 2, 1, 1})
                              .weight("b", {2})
                              .node("Conv", "x k", "c")
                              .node("BatchNormalization", "c b b b b", "n")
                              .node("Relu", "n", "y")
                              .output("y")),
                 "conv_bias_act:3");
    }

    void trainingKeepsWhatTheBackwardPassReads() {
        const Plan plan = makePlan(graphOf(smallModel(), true), {{{"B", 3}}});
        std::string lifetimes;
        for (const PlannedBuffer& buffer : plan.buffers)
            lifetimes += fmt::format("{} {}-{}, ", plan.tensorOf(buffer).name, buffer.first, buffer.last);
        // Gelu needs what went into it, and a softmax what came out.
        QCOMPARE(lifetimes,
                 "x 0-6, product 0-6, fused 0-1, first 1-5, y 2-6, y.grad 3-4, first.grad 4-5, fused.grad 5-6, ");
        QVERIFY(plan.weightGradientBytes == 2176U);
        QVERIFY(toJson(plan)["diagnostics"]["semantic_backward_operation_count"] == 5);
    }

    void randomGraphsPassTheCheckerAndOpenAgain() {
        std::mt19937 random(4);
        const std::array operations{"MatMul",   "Add",       "Mul", "Sigmoid", "Relu", "Softmax", "LayerNormalization",
                                    "Identity", "Transpose", "Elu"};
        for (int round = 0; round < 150; ++round) {
            OnnxWriter model =
                OnnxWriter().weight("w", {8, 8}).input("t0", "8 8").node("MatMul", "t0 w", "t1").output("t1");
            for (std::size_t i = 2; i < 30; ++i) {
                const std::size_t which = random() % operations.size();
                const auto earlier = [&] {
                    return fmt::format("t{}", i - 1 - (random() % std::min<std::size_t>(i, 3)));
                };
                const std::string second = random() % 2 == 0 ? "w" : earlier();
                model.node(operations.at(which), earlier() + (which < 3 ? ' ' + second : ""), fmt::format("t{}", i));
                if (i == 29 || random() % 12 == 0)
                    model.output(fmt::format("t{}", i));
            }
            Plan plan = makePlan(graphOf(model, round % 2 == 0), {});
            const Json saved = toJson(plan);
            verifyInvariants(saved);
            QVERIFY(toJson(fromJson<Plan>(JsonCursor(saved))) == saved);
            plan.buffers.back().offset = plan.buffers.front().offset;
            VERIFY_FAILS(checkPlan(plan), "share bytes");
            plan.buffers.front().last = -1;
            plan.buffers.front().first = -1;
            VERIFY_FAILS(checkPlan(plan), "is overwritten");
        }
    }

    void badModelsNameTheirNode() {
        VERIFY_FAILS(graphOf(withProduct().node("Add", "p r", "q").node("Relu", "q", "r").output("r")),
                     "cycle: node 'q' reads from node 'r' reads from node 'q'");
        VERIFY_FAILS(graphOf(withProduct().node("Relu", "nothing", "y").output("y")),
                     "node 'y' (Relu): it reads 'nothing'");
        VERIFY_FAILS(graphOf(withProduct().weight("odd", {3}).node("Add", "p odd", "y").output("y")),
                     "node 'y' (Add): the shapes [B, 8] and [3] do not broadcast");
        VERIFY_FAILS(graphOf(withProduct().input("n", "-4").output("p")), "'n' has a negative size");
        VERIFY_FAILS(graphOf(withProduct().list("s", {INT64_MAX / 2, 8}).node("ConstantOfShape", "s", "y").output("y")),
                     "node 'y' (ConstantOfShape): a size overflows");
        const std::string whole = smallModel().bytes();
        for (std::size_t length = 3; length < whole.size(); ++length)
            VERIFY_FAILS(openModel("m.onnx", whole.substr(0, length)), "truncated");
        VERIFY_FAILS(openModel("m.onnx", whole.substr(0, whole.find("Gelu"))), "after node 2, 'sum' (Add)");
    }

    void realModelsMeetTheirBoundAndTheirValueInfo() {
        if (!pathExists(sharedDataPath("onnx")))
            QSKIP("The shared models are not here.");
        std::size_t compared = 0;
        for (const auto& file : std::filesystem::directory_iterator(sharedDataPath("onnx"))) {
            if (file.path().extension() != ".onnx")
                continue;
            const std::string bytes = readFile(file.path());
            const onnx::Model model = onnx::readModel(bytes);
            const OpenedGraph graph = readyToPlan(
                openModel(file.path(), model.graph.values.empty() ? bytes : withoutValueInfo(bytes)), false);
            PlanOptions options;
            for (const std::string& symbol : graph->symbols)
                options.bindings[symbol] = symbol.starts_with("batch") ? 8 : 128;
            const Plan plan = makePlan(graph, options);
            QVERIFY2(must(plan.arenaBytes) * 100 <= must(plan.alignedLowerBound) * 101, graph->name.c_str());
            verifyInvariants(toJson(plan));
            const onnx::DeclaredShapes declared(model.graph);
            // An extent that is declared with no name says nothing.
            const auto agree = [&](const Size& given, const Size& inferred) {
                return plan.valueOf(inferred) &&
                       plan.valueOf(given).value_or(must(plan.valueOf(inferred))) == plan.valueOf(inferred);
            };
            for (const onnx::Declaration& value : model.graph.values) {
                const Shape shape = declared.ofInput(value).shape.value_or(Shape());
                QVERIFY2(std::ranges::equal(shape, must(tensorOf(*graph, value.name).shape), agree),
                         std::string(value.name).c_str());
                ++compared;
            }
        }
        QVERIFY(compared > 1000);
    }
};

HEDDLE_SUITE(ModelTest);

} // namespace
} // namespace plan_tests

#include "model_test.moc"
