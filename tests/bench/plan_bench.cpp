#include "engine/session/graph_file.h"
#include "engine/studies/plan/plan_display.h"
#include "tests/bench/measuring.h"
#include "tests/support/onnx_writer.h"

#include <iostream>

namespace heddle::bench {
namespace {

using namespace plan;

PlanOptions usualSizes(const Graph& graph) {
    PlanOptions options;
    for (const std::string& symbol : graph.symbols)
        options.bindings[symbol] = symbol.starts_with("batch") ? 8 : 128;
    return options;
}

OpenedGraph graphIn(const Path& file, bool training) {
    return readyToPlan(openModel(file, readFile(file)), training);
}

void benchModels() {
    std::cout << "The arena at batch 8 and sequence 128, over the aligned lower bound; and placed largest first\n";
    for (const Path& file : sharedFiles("onnx", ".onnx")) {
        std::cout << fmt::format("  {:<26}", file.stem().native());
        for (const bool training : {false, true}) {
            const OpenedGraph graph = graphIn(file, training);
            const Plan plan = makePlan(graph, usualSizes(*graph));
            const auto excess = [&](const Figure& bytes) {
                return (100.0 * static_cast<double>(bytes.value_or(0)) /
                        static_cast<double>(plan.alignedLowerBound.value_or(1))) -
                       100;
            };
            std::cout << fmt::format("{}{:>11} B {:+6.2f}% {:+6.2f}%  {}", training ? "   training" : "",
                                     plan.arenaBytes.value_or(0), excess(plan.arenaBytes),
                                     excess(plan.largestFirstBytes), excess(plan.arenaBytes) <= 1 ? "met" : "MISSED");
        }
        std::cout << '\n';
    }
    for (const Path& file : sharedFiles("onnx", "bert_base_opset20.onnx")) {
        const OpenedGraph graph = graphIn(file, false);
        double longest = 0;
        for (std::int64_t sequence = 1; sequence <= 512; sequence += 7)
            longest = std::max(
                longest, secondsOf([&] {
                    displayOf(
                        makePlan(graph,
                                 {{{"batch", 1 + (sequence % 64)}, {"sequence", sequence}}, {}, {}, {.quick = true}}),
                        nullptr);
                }));
        std::cout << "A new size for BERT-base, with all that the window shows\n";
        printLimit("the slowest of 74 sizes", longest, 0.05);
    }
}

void benchTables(const Path& folder) {
    std::cout << "The hard tables at their capacity, each in a new process\n";
    const std::optional<Path> minimalloc = findOnPath("minimalloc");
    double own = 0;
    double theirs = 0;
    for (const Path& file : sharedFiles("buffers", ".1048576.csv")) {
        own += timed({besideThis("heddle"), "plan", file, "--capacity", "1048576", "--json"}).seconds;
        if (minimalloc)
            theirs += timed({*minimalloc, "--capacity=1048576", "--input=" + file.string(),
                             "--output=" + (folder / "out.csv").string()})
                          .seconds;
    }
    if (minimalloc)
        printRatio("all fit, altogether", own, "minimalloc", theirs, 1);
    else
        printLimit("no minimalloc on the PATH", own, 8);
}

void benchLargeGraph(const Path& folder) {
    std::cout << "A graph of 100,000 nodes, from its file to JSON\n";
    writeFileAtomically(folder / "deep.onnx", test::deepModel(20000).bytes());
    std::vector<std::string> command{besideThis("heddle"),   "plan",  folder / "deep.onnx", "--bind",
                                     "batch=8,sequence=128", "--json"};
    printLimit("inference", timed(command).seconds, 3);
    command.emplace_back("--training");
    printLimit("training: twice the nodes", timed(command).seconds, 3);
}

} // namespace

void benchPlans(const Path& folder) {
    benchModels();
    benchTables(folder);
    benchLargeGraph(folder);
}

} // namespace heddle::bench
