#include "engine/code/binary/binary_report.h"
#include "engine/code/code_shape.h"
#include "engine/code/isa/liveness.h"
#include "tests/support/support.h"
#include "tests/support/synthetic_code.h"

#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr std::uint16_t registerCount = 6;

Listing listingOf(const std::string& code) {
    const TemporaryFolder folder;
    assembleCodeObject(folder.path() / "code", {{"k", code}});
    CompileReport report = listKernels(BinaryFile("", readFile(folder.path() / "code")), "");
    analyseAll(report);
    return *report.listings.at(0);
}

std::string countsOf(const Listing& listing) {
    std::string text;
    for (const ListedInstruction& instruction : listing.instructions)
        text += std::to_string(instruction.liveRegisters);
    return text;
}

std::vector<InstructionIndex> successorsOf(const std::vector<Instruction>& code, InstructionIndex index) {
    std::vector<InstructionIndex> next;
    if (index + 1 < code.size())
        next.push_back(index + 1);
    if (const auto target = code[index].target)
        next.push_back(*target);
    return next;
}

/// Whether some path from one of `starts` reads the register before it writes it.
bool isReadFrom(const std::vector<Instruction>& code, std::vector<InstructionIndex> starts, RegisterUnit unit) {
    std::set<InstructionIndex> seen;
    while (!starts.empty()) {
        const InstructionIndex index = starts.back();
        starts.pop_back();
        if (std::ranges::count(code[index].reads, unit) > 0)
            return true;
        if (seen.insert(index).second && std::ranges::count(code[index].writes, unit) == 0)
            std::ranges::copy(successorsOf(code, index), std::back_inserter(starts));
    }
    return false;
}

class LivenessTest : public QObject {
    Q_OBJECT

private slots:

    void randomProgramsAgreeWithASearchOfEveryPath() {
        constexpr std::array<std::uint16_t, registerCount> halves{0, 1, 2, 3, 4, 5};
        std::mt19937 random(7);
        const auto any = [&] { return static_cast<RegisterUnit>(random() % registerCount); };
        for (int round = 0; round < 300; ++round) {
            std::vector<Instruction> code(25);
            for (Instruction& instruction : code)
                instruction = random() % 5 == 0
                                  ? Instruction{.flow = Flow::ConditionalBranch,
                                                .target = static_cast<InstructionIndex>(random() % code.size())}
                                  : Instruction{.reads = {any()}, .writes = {any()}};
            const std::vector<std::uint32_t> counts =
                countLiveRegisters(code, ControlFlow(code), halves, registerCount);
            for (InstructionIndex i = 0; i < code.size(); ++i) {
                std::uint32_t before = 0;
                std::uint32_t after = 0;
                for (const RegisterUnit unit : halves) {
                    before += isReadFrom(code, {i}, unit) ? 1 : 0;
                    after +=
                        std::ranges::count(code[i].writes, unit) > 0 || isReadFrom(code, successorsOf(code, i), unit)
                            ? 1
                            : 0;
                }
                QCOMPARE(counts[i], std::max(before, after));
            }
        }
    }

    void machineCodeIsFollowedThroughTuplesLoopsAndShortIfs() {
        const Listing loop = listingOf(
            "global_load_dwordx4 v[4:7], v[0:1], off\nv_accvgpr_write_b32 a0, v7\n.Lloop:\nv_fmac_f32 v4, v5, v6\n"
            "s_cbranch_scc1 .Lloop\nv_exp_f32 v5, v4\nglobal_store_dword v5, a0, s[0:1]\ns_endpgm\n");
        QCOMPARE(countsOf(loop), "4444220");
        QCOMPARE(loop.blocks.size(), 3U);
        QCOMPARE(loop.blocks[1].successors, (std::vector<std::uint32_t>{2, 1}));
        QCOMPARE(loopsOf(loop).at(0).code.instructions, 2U);
        QCOMPARE(mixOf(loop).all, (std::array<std::uint32_t, instructionClassCount>{2, 1, 0, 0, 2, 0, 0, 0, 2}));
        QCOMPARE(mixOf(loop).inLoops[0], 1U);
        // The first value of v5 is what the lanes outside the `if` store.
        QCOMPARE(countsOf(listingOf("v_mov_b32 v5, 0\ns_nop 0\ns_and_saveexec_b64 s[2:3], vcc\nv_mov_b32 v5, "
                                    "1\ns_or_b64 exec, exec, s[2:3]\n"
                                    "global_store_dword v0, v5, s[0:1]\ns_endpgm\n")),
                 "2222220");
    }

    void thePeakIsNearWhatTheCompilerAllocates() {
        for (const char* target : {"gfx942", "gfx1100"}) {
            const CompileReport report = compileReport(
                requestForFile(examplePath("gemm.hip"), {.target = target, .instantiations = {"gemm<128>"}}));
            const Entry& entry = report.entries.at(0);
            const RegisterPeak peak = must(peakOf(*entry.listing));
            const std::uint32_t allocated = must(entry.residency).inputs.vectorRegisters;
            QVERIFY(peak.registers <= allocated);
            QVERIFY(peak.registers >= allocated * 9 / 10);
            QVERIFY(peak.line > 0);
            QVERIFY(entry.listing->instructions[peak.instruction].loopDepth > 0);
        }
    }
};

HEDDLE_SUITE(LivenessTest);

} // namespace

#include "liveness_test.moc"
