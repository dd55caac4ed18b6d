#include "engine/code/binary/binary_report.h"
#include "engine/code/code_shape.h"
#include "engine/code/nvidia/disassembler.h"
#include "engine/code/nvidia/scoreboard_waits.h"
#include "tests/support/support.h"

#include <random>
#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

/// What nvdisasm printed for the code that nvcc made of stalls.cu.
const std::map<std::string, SassFunction>& keptSass() {
    static const auto functions =
        readSass(readFile(dataPath("ptx/stalls.encodings.txt")), readFile(dataPath("ptx/stalls.ranges.txt")));
    return functions;
}

const CounterDrain* drainOfLoads(const Listing& listing, InstructionIndex instruction) {
    for (const Wait& wait : listing.waits)
        for (const CounterDrain& drain : wait.drains)
            if (wait.instruction == instruction && drain.counter == "vmem_load")
                return &drain;
    return nullptr;
}

SassFunction randomSass(std::mt19937& random) {
    constexpr InstructionIndex size = 12;
    SassFunction function;
    for (InstructionIndex i = 0; i < size; ++i) {
        Instruction& instruction = function.code.emplace_back(Instruction{.text = "MUFU.RCP R0, R1"});
        ScoreboardUse& use = function.scoreboards.emplace_back();
        use.awaited = random() % 3 == 0 ? random() % 8 : 0;
        if (random() % 4 == 0) {
            instruction.flow = Flow::ConditionalBranch;
            instruction.target = random() % size;
        } else if (random() % 2 == 0) {
            (random() % 4 == 0 ? use.operands : use.result) = random() % 3;
        }
    }
    return function;
}

using Awaited = std::set<std::tuple<InstructionIndex, std::string, InstructionIndex>>;

/// Follows an instruction that raises a scoreboard along every path, up to the first wait for that.
void followRaiser(const SassFunction& function, InstructionIndex raiser, std::uint8_t board, Awaited& found) {
    std::set<InstructionIndex> seen;
    for (std::vector<InstructionIndex> open{raiser + 1}; !open.empty();) {
        const InstructionIndex at = open.back();
        open.pop_back();
        if (at == function.code.size() || !seen.insert(at).second)
            continue;
        if (((function.scoreboards[at].awaited >> board) & 1) != 0) {
            found.emplace(at, fmt::format("SB{}", board), raiser);
            continue;
        }
        open.insert(open.end(), {at + 1, function.code[at].target.value_or(at + 1)});
    }
}

class SassTest : public QObject {
    Q_OBJECT

private slots:

    void nsightComputesStallsFallOnTheListedWaits() {
        std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> listedAndAll;
        const std::string table = readFile(dataPath("ptx/stalls.csv"));
        for (const std::string_view row : splitLines(std::string_view(table).substr(table.find('\n') + 1))) {
            const std::vector<std::string_view> cells = split(trim(row), ',');
            if (cells.size() != 3)
                continue;
            const Listing listing = listingOfSass(keptSass().at(std::string(cells[0])));
            const auto samples = parseNumber<std::uint64_t>(cells[2]).value_or(0);
            auto& [listed, all] = listedAndAll[std::string(cells[0])];
            all += samples;
            listed +=
                drainOfLoads(listing, parseNumber<InstructionIndex>(cells[1]).value_or(0)) != nullptr ? samples : 0;
        }
        QCOMPARE(listedAndAll.size(), 10U);
        for (const auto& [kernel, samples] : listedAndAll) {
            qInfo() << kernel.c_str() << samples.first << "of" << samples.second;
            QVERIFY(samples.second > 0 && samples.first * 10 >= samples.second * 9);
        }
    }

    void aWaitHasItsLoadsItsReaderAndItsLine() {
        const Listing listing = listingOfSass(keptSass().at("saxpy"));
        const CounterDrain* drain = drainOfLoads(listing, 12);
        QVERIFY(drain != nullptr);
        QCOMPARE(drain->operations.size(), 2U);
        QCOMPARE(drain->reason, wait_reason::resultUsed);
        QVERIFY(listing.instructions.at(must(drain->chiefOperation)).text.starts_with("LDG"));
        const ListedInstruction& reader = listing.instructions.at(must(drain->neededBy));
        QVERIFY(reader.text.starts_with("FFMA"));
        const std::string source = readFile(dataPath("ptx/stalls.cu"));
        VERIFY_CONTAINS(splitLines(source).at(reader.line - 1), "out[THREAD] +=");
        QCOMPARE(listing.instructions.back().text, "EXIT");
    }

    void aWaitForCopiesNamesTheCopy() {
        const Listing listing = listingOfSass(keptSass().at("copying"));
        const CounterDrain* drain = drainOfLoads(listing, 0x1a);
        QVERIFY(drain != nullptr);
        QVERIFY(listing.instructions.at(must(drain->chiefOperation)).text.starts_with("LDGSTS"));
        QCOMPARE(drain->reason, wait_reason::explicitPacket);
    }

    void aPartialWaitSparesTheNewestCopies() {
        SassFunction function;
        for (const char* text : {"LDGSTS [R0], [R2]", "LDGDEPBAR", "LDGSTS [R1], [R4]", "LDGDEPBAR",
                                 "DEPBAR.LE SB0, 0x1", "DEPBAR.LE SB0, 0x0", "EXIT"}) {
            function.code.push_back({.text = text, .role = Role::VectorLoad});
            function.scoreboards.push_back(
                {.result = function.code.back().text == "LDGDEPBAR" ? std::optional<std::uint8_t>(0) : std::nullopt});
        }
        const std::vector<Wait> waits = findScoreboardWaits(function, ControlFlow(function.code));
        QCOMPARE(waits.size(), 2U);
        for (const InstructionIndex turn : {0, 1}) {
            QCOMPARE(waits[turn].drains.at(0).allowed, 1 - turn);
            QCOMPARE(waits[turn].drains.at(0).operations.size(), 1U);
            QCOMPARE(waits[turn].drains.at(0).chiefOperation, 2 * turn);
        }
    }

    void loopsRegistersAndTheMixAreFound() {
        const Listing listing = listingOfSass(keptSass().at("tiled_product"));
        QCOMPARE(loopsOf(listing).size(), 1U);
        QCOMPARE(mixOf(listing).inLoops.at(static_cast<std::size_t>(InstructionClass::Barrier)), 2U);
        QCOMPARE(mixOf(listing).inLoops.at(static_cast<std::size_t>(InstructionClass::GlobalMemory)), 2U);
        QVERIFY(must(peakOf(listing)).registers > 16);
        QVERIFY(std::ranges::any_of(listing.instructions,
                                    [](const ListedInstruction& each) { return each.text == "@!P0 BRA L1"; }));
    }

    void theWaitsAreThoseOfEveryPath() {
        std::mt19937 random(5);
        for (int trial = 0; trial < 1000; ++trial) {
            const SassFunction function = randomSass(random);
            Awaited expected;
            for (InstructionIndex i = 0; i < function.code.size(); ++i)
                for (const auto board : {function.scoreboards[i].result, function.scoreboards[i].operands})
                    if (board)
                        followRaiser(function, i, *board, expected);
            Awaited found;
            for (const Wait& wait : findScoreboardWaits(function, ControlFlow(function.code)))
                for (const CounterDrain& drain : wait.drains)
                    for (const AwaitedOperation& operation : drain.operations)
                        found.emplace(wait.instruction, drain.isaCounter, operation.instruction);
            QVERIFY(found == expected);
        }
    }

    /// The figures are those that `ptxas --verbose` gave when the files were made.
    void binariesGiveTheResourcesThatPtxasReported() {
        for (const auto& [name, target] : {std::pair("reverse.cubin", ""),
                                           {"reverse_lz4.fatbin", "sm_86"},
                                           {"reverse_zstd.fatbin", "sm_90"},
                                           {"reverse.o", "sm_120"}}) {
            const CompileReport report = listKernels(BinaryFile(name, readFile(dataPath("ptx") / name)), target);
            const Entry& entry = report.entries.at(findKernel(report.kernelNames(), "reverse"));
            QCOMPARE(report.identity.compilerName, "ptxas 13.0.88");
            QCOMPARE(entry.metrics[Metric::LocalBytes], 400U);
            QCOMPARE(entry.metrics[Metric::VectorRegisters], 10U);
            QCOMPARE(must(entry.residency).maxBlockSize, 128U);
            QVERIFY(!entry.metrics[Metric::Spills]);
        }
        const std::string bytes = readFile(dataPath("ptx/reverse_zstd.fatbin"));
        VERIFY_FAILS(listKernels(BinaryFile("a", bytes), "sm_75"), "has no code for sm_75; it has sm_80, sm_90");
        VERIFY_FAILS(BinaryFile("a", bytes.substr(0, 200)), "cut short, at its byte 16");
    }

    void aBinaryIsListedByTheNvdisasmOnThePath() {
        const ScopedVariable noToolkit("CUDA_PATH", "/nonexistent");
        const TemporaryFolder folder;
        const std::string cubin = dataPath("ptx/reverse.cubin");
        const ScopedVariable path("PATH", folder.path());
        VERIFY_CONTAINS(test::heddle({"report", cubin}).output, "need NVIDIA's nvdisasm");
        putScript(folder, "nvdisasm", "echo 'it is broken' >&2; exit 1");
        VERIFY_CONTAINS(refusalOf({"report", cubin}), "it is broken");
    }
};

HEDDLE_SUITE(SassTest);

} // namespace

#include "sass_test.moc"
