#include "engine/code/amd/amd_decoder.h"
#include "engine/code/amd/pending_operations.h"
#include "engine/code/amd/wait_analysis.h"
#include "tests/support/support.h"

#include <random>
#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

std::vector<Instruction> assemble(const Target& target, const std::string& text) {
    const std::string object = outputOf(
        {llvmTool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", fmt::format("-mcpu={}", target.name), "-filetype=obj"},
        text);
    const TemporaryFolder folder;
    outputOf({llvmTool("llvm-objcopy"), "--dump-section", ".text=" + (folder.path() / "text").string(), "-", "-"},
             object);
    const std::string bytes = readFile(folder.path() / "text");
    return AmdDecoder(target.name, target.waveSize.value).decode({"f", 0, bytes});
}

/// For each counter of each wait: `counter reason [awaited instructions]->consumer depth/distance`.
std::string describeWaits(const char* targetName, const std::string& text) {
    const Target& target = requireTarget(targetName);
    const std::vector<Instruction> code = assemble(target, text);
    std::vector<std::string> lines;
    for (const Wait& wait : findWaits(code, ControlFlow(code), target.counters)) {
        for (const CounterDrain& drain : wait.drains) {
            std::vector<std::string> awaited;
            awaited.reserve(drain.operations.size());
            for (const AwaitedOperation& operation : drain.operations)
                awaited.push_back(std::to_string(operation.instruction));
            lines.push_back(fmt::format("{} {} [{}]->{} {}/{}", drain.counter, drain.reason.substr(7),
                                        join(awaited, ","), drain.neededBy.value_or(0), wait.loopDepth,
                                        drain.distance().value_or(0)));
        }
    }
    return join(lines, "; ");
}

std::vector<Instruction> randomCode(std::mt19937& random) {
    constexpr std::uint32_t length = 14;
    std::vector<Instruction> code(length);
    for (Instruction& instruction : code) {
        const auto choice = random() % 8;
        if (choice < 3)
            instruction.role = Role::VectorLoad;
        else if (choice < 5)
            instruction = {.role = Role::Wait, .waits = {{IsaCounter::Vm, static_cast<std::uint32_t>(random() % 3)}}};
        else if (choice < 7)
            instruction = {.flow = Flow::ConditionalBranch, .target = static_cast<InstructionIndex>(random() % length)};
    }
    code.back() = {.flow = Flow::EndProgram};
    return code;
}

using Retirements = std::set<std::pair<InstructionIndex, InstructionIndex>>;

/// Follows every path with a real queue. Only its newest entries matter, and which of the older ones it holds.
Retirements retirementsByBruteForce(const std::vector<Instruction>& code) {
    using State = std::tuple<InstructionIndex, std::vector<InstructionIndex>, std::set<InstructionIndex>>;
    Retirements retired;
    std::set<State> seen;
    for (std::vector<State> work(1); !work.empty();) {
        State state = work.back();
        work.pop_back();
        if (!seen.insert(state).second)
            continue;
        auto& [at, newest, older] = state;
        const Instruction& instruction = code[at];
        if (instruction.role == Role::VectorLoad)
            newest.push_back(at);
        for (const std::size_t kept = instruction.waits.empty() ? 3 : instruction.waits[0].allowed;
             newest.size() > kept; newest.erase(newest.begin()))
            older.insert(newest.front());
        if (!instruction.waits.empty())
            for (const InstructionIndex load : std::exchange(older, {}))
                retired.emplace(at, load);
        if (instruction.target)
            work.emplace_back(*instruction.target, newest, older);
        if (instruction.flow != Flow::EndProgram)
            work.emplace_back(at + 1, newest, older);
    }
    return retired;
}

class WaitsTest : public QObject {
    Q_OBJECT

private slots:

    void aPartialWaitCompletesTheOldest() {
        QCOMPARE(
            describeWaits("gfx942",
                          "global_load_dword v1, v0, s[0:1]\n global_store_dword v0, v9, s[0:1]\n global_load_dword "
                          "v2, v0, s[0:1]\n"
                          "s_waitcnt vmcnt(2)\n v_mov_b32 v3, v1\n s_waitcnt vmcnt(0)\n v_mov_b32 v2, 0\n s_endpgm"),
            "vmem_load ssa_use [0]->4 0/3; vmem_load read_result_reuse [1,2]->6 0/3");
    }

    void scalarLoadsAreOnlyCompletedByZero() {
        QCOMPARE(describeWaits("gfx90a", "s_load_dword s4, s[0:1], 0\n ds_read_b32 v1, v0\n ds_read_b32 v2, v0\n "
                                         "s_waitcnt lgkmcnt(1)\n v_mov_b32 v3, v1\n"
                                         "s_waitcnt lgkmcnt(0)\n s_mov_b32 s5, s4\n s_endpgm"),
                 "lds ssa_use [1]->4 0/2; smem ssa_use [0,2]->6 0/3");
    }

    void gfx11CountsStoresApart() {
        QCOMPARE(
            describeWaits("gfx1100",
                          "global_load_b32 v1, v0, s[0:1]\n global_store_b32 v0, v9, s[0:1]\n ds_store_b32 v0, v9\n"
                          "s_waitcnt vmcnt(0) lgkmcnt(0)\n s_waitcnt_vscnt null, 0\n s_waitcnt_depctr 0xfffe\n "
                          "s_barrier\n s_endpgm"),
            "vmem_load barrier [0]->6 0/3; lds barrier [2]->6 0/1; vmem_store barrier [1]->6 0/3");
    }

    void gfx12HasACounterForEachKind() {
        QCOMPARE(describeWaits(
                     "gfx1201",
                     "s_load_b32 s4, s[0:1], 0\n flat_load_b32 v1, v[4:5]\n global_store_b32 v0, v9, s[0:1]\n "
                     "s_wait_kmcnt 0\n s_mov_b32 s5, s4\n"
                     "s_wait_loadcnt_dscnt 0\n s_wait_alu 0xfffe\n v_mov_b32 v2, v1\n s_wait_storecnt 0\n s_endpgm"),
                 "smem ssa_use [0]->4 0/3; vmem_load ssa_use [1]->7 0/4; lds ssa_use [1]->7 0/4; vmem_store "
                 "program_exit [2]->9 0/6");
    }

    void bothArmsOfABranchCount() {
        QCOMPARE(describeWaits("gfx942", "s_cbranch_scc0 other\n global_load_dword v1, v0, s[0:1]\n s_branch join\n "
                                         "other: global_load_dword v1, v2, s[0:1]\n"
                                         "join: s_waitcnt vmcnt(0)\n v_mov_b32 v3, v1\n s_endpgm"),
                 "vmem_load ssa_use [1,3]->5 0/1");
    }

    void loopsCarryLoadsIntoTheNextTurn() {
        QCOMPARE(
            describeWaits("gfx942", "s_load_dword s4, s[0:1], 0\n s_waitcnt lgkmcnt(0)\n outer: s_nop 0\n inner: "
                                    "s_waitcnt vmcnt(1)\n v_add_f32 v3, s4, v1\n"
                                    "global_load_dword v1, v0, s[0:1]\n global_store_dword v0, v3, s[0:1]\n "
                                    "s_cbranch_scc0 inner\n s_cbranch_scc1 outer\n s_endpgm"),
            "smem loop_entry_conservative_ssa_use [0]->4 0/1; vmem_load loop_carried_derived_ssa_use [5,6]->4 2/3");
    }

    void aFenceOrdersMemory() {
        QCOMPARE(
            describeWaits(
                "gfx942",
                "global_store_dword v0, v9, s[0:1]\n s_waitcnt vmcnt(0)\n global_atomic_add v0, v9, s[2:3]\n s_endpgm"),
            "vmem_store memory_effect [0]->2 0/1");
    }

    void longBranchesAreFollowed() {
        const auto code = assemble(requireTarget("gfx942"), "s_getpc_b64 s[0:1]\n s_add_u32 s0, s0, 16\n s_addc_u32 "
                                                            "s1, s1, 0\n s_setpc_b64 s[0:1]\n s_endpgm\n s_endpgm");
        QCOMPARE(code[3].target, 5);
    }

    void waitsInTheSourceAreExplicit() {
        const CompileReport report = compileReport(
            requestFor("#define DRAIN() \\\n asm volatile(\"s_waitcnt vmcnt(0)\" ::: \"memory\")\n__global__ void "
                       "k(int* p) {\n p[threadIdx.x] = 1;\n DRAIN();\n p[99] = 2;\n}"));
        const Wait& wait = report.listings.at(0)->waits.back();
        QCOMPARE(wait.line, 5);
        QCOMPARE(wait.drains.at(0).reason, wait_reason::explicitPacket);
    }

    void theDataFlowEqualsBruteForce() {
        std::mt19937 random(2);
        std::size_t total = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const std::vector<Instruction> code = randomCode(random);
            Retirements found;
            for (const Wait& wait : findWaits(code, ControlFlow(code), CounterScheme::Gfx9))
                for (const AwaitedOperation& operation : wait.drains.at(0).operations)
                    found.emplace(wait.instruction, operation.instruction);
            QVERIFY2(found == retirementsByBruteForce(code), std::to_string(trial).c_str());
            total += found.size();
        }
        QVERIFY(total > 1000);
    }

    void theCompilersCodeNeverReadsAPendingLoad_data() { addTargetRows(); }

    /// The compiler places its waits by a model of its own. If ours thought a load pending where it is read, one would
    /// be wrong.
    void theCompilersCodeNeverReadsAPendingLoad() {
        const Target& target = requireTarget(fetchTarget());
        std::size_t checked = 0;
        for (const Path& file : {examplePath("gemm.hip"), examplePath("spill.hip"), examplePath("stencil.hip"),
                                 dataPath("kernels/features.hip")}) {
            const Compiled compiled =
                compile(requestForFile(file, {.target = std::string(target.name)}), Artifact::CodeObject);
            const CodeObject object(compiled.bytes);
            for (const FunctionCode& function : object.functions()) {
                const std::vector<Instruction> code = AmdDecoder(target.name, target.waveSize.value).decode(function);
                forEachPendingState(
                    code, ControlFlow(code), target.counters,
                    [&](InstructionIndex index, const PendingOperations& state) {
                        for (std::size_t counter = 0; counter < isaCounterCount; ++counter) {
                            for (const PendingOperation& operation : state.on(static_cast<IsaCounter>(counter))) {
                                ++checked;
                                QVERIFY2(!overlap(code[operation.instruction].writes, code[index].reads),
                                         fmt::format("{}: {} reads {}", function.symbol, code[index].text,
                                                     code[operation.instruction].text)
                                             .c_str());
                            }
                        }
                    });
            }
        }
        QVERIFY(checked > 5000);
    }
};

HEDDLE_SUITE(WaitsTest);

} // namespace

#include "engine/code/amd/code_object.h"
#include "waits_test.moc"
