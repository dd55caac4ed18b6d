#include "tests/fuzz/parsers.h"

#include "engine/analysis/analyser.h"
#include "engine/analysis/analysis_writeup.h"
#include "engine/base/mapped.h"
#include "engine/base/quantities.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_file.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/nvidia/cubin.h"
#include "engine/code/nvidia/disassembler.h"
#include "engine/code/nvidia/ptx_reader.h"
#include "engine/code/report_format.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/names/traced_names.h"
#include "engine/compile/project/build_scripts.h"
#include "engine/compile/project/compile_flags.h"
#include "engine/compile/source/lane_assumptions.h"
#include "engine/compile/source/nvcc_leniencies.h"
#include "engine/compile/source/portable_ptx.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/source_outline.h"
#include "engine/compile/triton/triton_cache.h"
#include "engine/compile/triton/ttgir.h"
#include "engine/launch/experiment/buffer_spec.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/measured_counters.h"
#include "engine/lower/module/lowering.h"
#include "engine/lower/nvidia/ptx_source.h"
#include "engine/program/build/build_command.h"
#include "engine/program/build/source_survey.h"
#include "engine/run/data/npy.h"
#include "engine/session/graph_file.h"
#include "engine/session/opened_file.h"
#include "engine/studies/order/order_pictures.h"
#include "engine/studies/order/readers/readers.h"
#include "engine/studies/plan/plan.h"
#include "engine/studies/sparse/readers.h"
#include "engine/studies/stalls/readers.h"

namespace heddle::test {
namespace {

Path fileOf(const char* name, std::string_view bytes) {
    static const TemporaryFolder folder;
    writeFileAtomically(folder.path() / name, bytes, Durability::Disposable);
    return folder.path() / name;
}

void drawEvents(std::string_view bytes) {
    std::optional<order::EventLog> log = order::readEvents(fileOf("events", bytes), {});
    if (!log)
        return;
    const auto orders = std::make_shared<const order::Orders>(order::derive(std::move(*log)));
    const order::Timeline timeline(orders, 0);
    svgOf(timeline, timeline.whole(1), foldTrace(timeline));
    analysis::analyse({{.orders = orders}}, {{}});
}

void sizeMatrix(std::string_view bytes) {
    structureOf(sparse::readMatrix(fileOf("matrix", bytes)));
}

void measure(const OpenedGraph& graph) {
    if (graph)
        plan::measureGraph(readyToPlan(graph, false), {});
}

void openJson(std::string_view bytes) {
    const OpenedFile file = openFile(fileOf("saved.json", bytes));
    if (file.analysis)
        toHtml(writeupOf(*file.analysis));
    measure(file.graph);
}

void readTable(std::string_view bytes) {
    const std::string text = decodeText(bytes).value_or(DecodedText()).text;
    measure(openLifetimeTable("table.csv", text));
    stalls::readSourcePage(text);
    readCounters(text);
}

void readArgument(std::string_view bytes) {
    const std::vector<NamedText> parameters{{"N", "64"}, {"HALF", "N / 2"}};
    Evaluator evaluator(parameters);
    if (contains(bytes, "@"))
        return; // It would name a file.
    if (isBufferSpec(bytes))
        parseBufferSpec(bytes, evaluator, {});
    else
        evaluateExtent(evaluator, bytes, phrase("grid"));
}

void analyseCodeObject(std::string_view bytes) {
    const BinaryFile file("a.hsaco", std::string(bytes));
    CompileReport report = listKernels(file, "");
    analyseAll(report);
    dumpJson(toJson(report));
}

void readCompilerOutput(std::string_view bytes) {
    parseDependencies(bytes);
    const CompileError error(parseDiagnostics(bytes, "a.hip"));
    error.firstError();
}

void readJob(std::string_view bytes) {
    findReply(bytes);
    if (bytes.starts_with(jobMark))
        decodeJob(bytes);
}

void readPtx(std::string_view bytes) {
    kernelSymbolsOfPtx(bytes);
    listingsOfPtx(bytes, "a.cu");
    namesDeclaredInPtx(bytes, ".global ");
}

void translatePtx(std::string_view bytes) {
    const KernelModule module = describePtxSource({{"a.ptx", std::string(bytes)}, {.target = "sm_90"}});
    module.lowering->lower(
        module, mapped<std::string>(module.kernels, [](const KernelSignature& each) { return each.name.symbol; }),
        {.profiled = true});
}

void analyseSass(std::string_view bytes) {
    for (const auto& [symbol, function] : readSass(bytes, bytes))
        listingOfSass(function);
}

void expandFatBinary(std::string_view bytes) {
    for (const FatBinaryEntry& entry : readFatBinaries(bytes))
        entry.expand();
}

void readSource(std::string_view bytes) {
    includesOf(bytes);
    splitPreamble(bytes, "a.hip");
    program::definesMain(bytes);
    findLaneAssumptions(bytes, "a.cu");
    asClangAcceptsIt(bytes);
    std::set<std::string> portable;
    withPortablePtx(std::string(bytes), 64, portable);
    MacroTable macros;
    addMacrosOf(bytes, macros);
    const SourceOutline outline(bytes, macros, {});
    for (const std::size_t quarter : {1, 2, 3})
        outline.partsAround(bytes.size() * quarter / 4);
}

/// A build's script or command may name other files to read, so the fuzzer must not give it paths.
std::string withoutPaths(std::string_view bytes) {
    std::string text(bytes);
    std::ranges::replace(text, '/', '_');
    return text;
}

void readMakefile(std::string_view bytes) {
    flagsInMakefile(fileOf("Makefile", withoutPaths(bytes)), fileOf("main.cu", ""));
}

void readCMakeLists(std::string_view bytes) {
    flagsInCMakeLists(fileOf("CMakeLists.txt", withoutPaths(bytes)), fileOf("main.cu", ""));
}

void readTritonMetadata(std::string_view bytes) {
    static const TemporaryFolder folder;
    std::filesystem::copy(Path(HEDDLE_SOURCE_FOLDER) / "tests/data/triton/scale_gfx942", folder.path(),
                          std::filesystem::copy_options::recursive | std::filesystem::copy_options::skip_existing);
    writeFileAtomically(folder.path() / "scale.json", bytes, Durability::Disposable);
    readTritonKernel(folder.path());
}

void readWord(std::string_view bytes) {
    parseBytes(bytes);
    order::parseDate(bytes);
    order::parseScaled(bytes, 3);
    readableName(std::string(bytes));
}

} // namespace

const std::map<std::string, std::function<void(std::string_view)>>& parsers() {
    static const std::map<std::string, std::function<void(std::string_view)>> all{
        {"argument", readArgument},
        {"binary", [](std::string_view bytes) { const BinaryFile file("a.so", std::string(bytes)); }},
        {"build_command",
         [](std::string_view bytes) { program::parseBuildCommand(splitCommand(withoutPaths(bytes)), "/no/project"); }},
        {"cmake_lists", readCMakeLists},
        {"code_object", analyseCodeObject},
        {"command", [](std::string_view bytes) { readCompileFlags(splitCommand(withoutPaths(bytes)), "/no/project"); }},
        {"compiler_output", readCompilerOutput},
        {"cubin", readCubin},
        {"database", drawEvents},
        {"event_table", drawEvents},
        {"experiment",
         [](std::string_view bytes) {
             toToml(parseExperiment(decodeText(bytes).value_or(DecodedText()).text, "a.toml"));
         }},
        {"fat_binary", expandFatBinary},
        {"job", readJob},
        {"makefile", readMakefile},
        {"matrix_market", sizeMatrix},
        {"npy", [](std::string_view bytes) { parseNpyArray(bytes); }},
        {"npz", sizeMatrix},
        {"onnx", [](std::string_view bytes) { measure(openModel("a.onnx", bytes)); }},
        {"perfetto", drawEvents},
        {"ptx", readPtx},
        {"ptx_program", translatePtx},
        {"sass", analyseSass},
        {"saved_json", openJson},
        {"source", readSource},
        {"table", readTable},
        {"trace_json", drawEvents},
        {"triton_metadata", readTritonMetadata},
        {"ttgir",
         [](std::string_view bytes) {
             TritonKernel kernel{.name = "scale"};
             readTtgir(bytes, kernel);
         }},
        {"word", readWord},
        {"xes", drawEvents}};
    return all;
}

bool feed(const std::string& parser, std::string_view bytes) {
    try {
        parsers().at(parser)(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace heddle::test
