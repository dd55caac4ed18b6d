#include "engine/base/csv.h"
#include "tests/support/support.h"

#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

std::string kindsOf(const RunResult& result) {
    std::set<std::string> kinds;
    for (const Fault& fault : result.faults)
        kinds.insert(fault.kind);
    return join({kinds.begin(), kinds.end()}, " ");
}

RunResult runFaultCase(const char* file, const char* target, const Experiment& launch) {
    return run(requestForFile(dataPath("faults/kernels") / file, {.target = target}), launch);
}

/// A few threads, each in a wave of its own and two to a workgroup, that share some words of global memory.
class RandomProgram {
public:
    static constexpr int threads = 4;

    explicit RandomProgram(std::mt19937& random) {
        // A thread waits only for a flag that an earlier step sets, so the program cannot deadlock.
        int flags = 0;
        for (int count = 0; count < 11; ++count) {
            const auto thread = static_cast<int>(random() % threads);
            const auto dice = random() % 10;
            if (dice < 3)
                m_steps.push_back({dice == 0 ? Write : Read, thread, static_cast<int>(random() % 2)});
            else if (dice < 6 || flags == 0)
                m_steps.push_back({Signal, thread, flags++});
            else
                m_steps.push_back({dice == 9 ? Barrier : Await, thread, static_cast<int>(random() % flags)});
        }
        m_steps.push_back({Write, static_cast<int>(random() % threads), 0});
    }

    std::string source(const std::string& name) const {
        std::string text =
            fmt::format("__global__ void {}(int* data, int* flags, int* seen) {{\n"
                        "const int me = threadIdx.x % 64 == 0 ? blockIdx.x * 2 + threadIdx.x / 64 : -1;\n",
                        name);
        for (std::size_t i = 0; i < m_steps.size(); ++i) {
            const auto [kind, thread, index] = m_steps[i];
            const std::array forms{fmt::format("seen[{}] = data[{}];", i, index),
                                   fmt::format("data[{}] = {};", index, i + 1),
                                   fmt::format("__threadfence(); atomicExch(&flags[{}], 1);", index),
                                   fmt::format("while (atomicAdd(&flags[{}], 0) == 0) {{}} __threadfence();", index)};
            text += kind == Barrier ? fmt::format("if (blockIdx.x == {}) __syncthreads();\n", thread / 2)
                                    : fmt::format("if (me == {}) {{ {} }}\n", thread, forms.at(kind));
        }
        return text + "}\n";
    }

    /// Whether any interleaving comes to a state in which two threads are about to use one word, and one writes it.
    bool races() const {
        std::set<State> seen;
        for (std::vector<State> pending(1); !pending.empty();) {
            State state = pending.back();
            pending.pop_back();
            for (int thread = 0; thread < threads; ++thread)
                while (state.at(thread) < m_steps.size() && !isOf(m_steps[state.at(thread)], thread))
                    ++state.at(thread);
            if (!seen.insert(state).second)
                continue;
            if (conflicts(state))
                return true;
            for (int thread = 0; thread < threads; ++thread)
                if (const std::optional<State> next = stepped(state, thread))
                    pending.push_back(*next);
        }
        return false;
    }

private:
    enum Kind : std::uint8_t { Read, Write, Signal, Await, Barrier };

    struct Step {
        Kind kind;
        int thread;
        int index;
    };

    /// For each thread, its next step.
    using State = std::array<std::size_t, threads>;

    static bool isOf(const Step& step, int thread) {
        return step.kind == Barrier ? step.thread / 2 == thread / 2 : step.thread == thread;
    }

    bool conflicts(const State& state) const {
        for (const std::size_t a : state)
            for (const std::size_t b : state)
                if (a != b && std::max(a, b) < m_steps.size() && m_steps[a].kind == Write && m_steps[b].kind <= Write &&
                    m_steps[a].index == m_steps[b].index)
                    return true;
        return false;
    }

    std::optional<State> stepped(State state, int thread) const {
        if (state.at(thread) == m_steps.size())
            return std::nullopt;
        const Step& step = m_steps[state.at(thread)];
        if (step.kind == Barrier && state.at(thread ^ 1)++ != state.at(thread))
            return std::nullopt;
        for (std::size_t i = 0; i < m_steps.size() && step.kind == Await; ++i)
            if (m_steps[i].kind == Signal && m_steps[i].index == step.index && state.at(m_steps[i].thread) <= i)
                return std::nullopt;
        ++state.at(thread);
        return state;
    }

    std::vector<Step> m_steps;
};

class SanitizerTest : public QObject {
    Q_OBJECT

private slots:

    void theLastBlockMayResetItsCounter() {
        const auto faultsOf = [](const std::string& isLast) {
            return run(requestFor("__global__ void k(int* sums, unsigned* count) { sums[1 + blockIdx.x] = 1; "
                                  "__threadfence();\nif (" +
                                  isLast + ") *count = 0; }"),
                       launchOf("k", "3", "1", {"i32[4]", "u32[1]"}))
                .faults;
        };
        QCOMPARE(faultsOf("atomicInc(count, 3) == 2").size(), 0U);
        // Nothing makes the block with the last index finish last.
        QCOMPARE(faultsOf("atomicInc(count, 3), blockIdx.x == 2").at(0).kind, fault_kind::globalRace);
    }

    /// The sums are an H100's. Each fault that compute-sanitizer found there is one that the kernel was written to
    /// have.
    void findingsAndOutputsAreThoseOfTheTable() {
        const auto module = std::make_shared<const KernelModule>(
            compileModule(requestForFile(dataPath("sanitizer/cases.cu"), {.target = "sm_90"})));
        const std::string table = readFile(dataPath("sanitizer/cases.csv"));
        CsvReader reader = must(CsvReader::open(table, [](const CsvRow& row) { return row.cells.size() > 1; }));
        int clean = 0;
        while (const std::optional<CsvRow> row = reader.next()) {
            const std::vector<std::string>& cells = row->cells;
            Experiment experiment = launchOf(cells[0], cells[1], cells[2], {"i32[1024]:iota", "i32[1024]", "1024"});
            experiment.launches[0].shared = cells[3];
            const RunResult result = run(module, experiment);
            QCOMPARE(cells[0] + ' ' + kindsOf(result), cells[0] + ' ' + cells[4]);
            if (cells[4].empty())
                QCOMPARE(static_cast<double>(result.buffer("out").sum), must(parseNumber<double>(cells[6])));
            clean += cells[4].empty() ? 1 : 0;
        }
        QCOMPARE(clean, 24);
    }

    void globalRacesAreThoseThatSomeInterleavingHas() {
        const int count = qEnvironmentVariableIsSet("HEDDLE_RANDOM_PROGRAMS")
                              ? qEnvironmentVariableIntValue("HEDDLE_RANDOM_PROGRAMS")
                              : 60;
        std::mt19937 random(13);
        std::vector<RandomProgram> programs;
        std::string source;
        // Most random programs race, so those are thinned out to every second one.
        while (std::ssize(programs) < count)
            if (const RandomProgram program(random); program.races() == (programs.size() % 2 == 0)) {
                source += program.source(fmt::format("p{}", programs.size()));
                programs.push_back(program);
            }
        const auto module = std::make_shared<const KernelModule>(compileModule(requestFor(source)));
        for (std::size_t i = 0; i < programs.size(); ++i) {
            const RunResult result =
                run(module, launchOf(fmt::format("p{}", i), "2", "128", {"i32[2]", "i32[16]", "i32[16]"}));
            QVERIFY2(kindsOf(result) == (programs[i].races() ? "global_race" : ""), programs[i].source("k").c_str());
        }
    }

    void aShuffleMayCarryAValueThatOnlyItsSourceHasSet() {
        for (const char* target : {"sm_90", "gfx942", "gfx1100"}) {
            const RunResult result =
                runFaultCase("leader_broadcast.cu", target, launchOf("reserve", "1", "32", {"i32[1]:100", "i32[32]"}));
            QCOMPARE(valuesOf(result, "counter").at(0), 132);
            QCOMPARE(valuesOf(result, "out").at(31), 131);
        }
    }

    void racesDoNotDependOnTheOrderOfWaves() {
        QCOMPARE(kindsOf(runFaultCase("slow_reader.hip", "gfx942", launchOf("", "1", "128", {"u32[128]", "10000"}))),
                 "lds_race");
        QCOMPARE(kindsOf(runFaultCase("flag_handover.hip", "gfx942", launchOf("", "1", "128", {"i32[2]:7"}))), "");
        const RunResult warp =
            runFaultCase("missing_syncwarp.cu", "sm_90", launchOf("", "1", "32", {"i32[32]:{0,5}", "i32[32]"}));
        QCOMPARE(warp.faults.at(0).line, 9U);
        QCOMPARE(warp.faults.at(0).otherLine, 7U);
    }

    void pollingThroughVolatileIsOnlyANote() {
        const RunResult result = run(requestFor(R"(__global__ void k(volatile int* flag) {
            if (threadIdx.x == 0 && blockIdx.x == 1) *flag = 1;
            if (threadIdx.x == 0 && blockIdx.x == 0) while (*flag == 0) {}
        })"),
                                     launchOf("k", "2", "64", {"i32[1]"}));
        QCOMPARE(kindsOf(result), "");
        VERIFY_CONTAINS(join(result.origin.notes, " "), "signal through a volatile variable");
    }

    void workgroupsThatAreResidentTogetherAllMakeProgress() {
        for (const char* grid : {"3", "600"})
            QCOMPARE(kindsOf(runFaultCase("grid_barrier.hip", "gfx942", launchOf("", grid, "64", {"u32[1]"}))), "");
        Experiment tooMany = launchOf("", "3000", "1024", {"u32[1]"});
        tooMany.timeLimitSeconds = 1;
        QCOMPARE(kindsOf(runFaultCase("grid_barrier.hip", "gfx1100", tooMany)), "timeout");
    }

    void whatTheOptimiserHidesIsFound() {
        QCOMPARE(kindsOf(runFaultCase("local_overrun.hip", "gfx942",
                                      launchOf("", "1", "1", {"i32[64]:{0,1,8,3}", "i32[8]"}))),
                 "out_of_bounds");
        QCOMPARE(kindsOf(runFaultCase("wave64_mask.hip", "gfx942", launchOf("", "1", "64", {"i32[64]:1", "i32[64]"}))),
                 "invalid_shift");
        QCOMPARE(
            kindsOf(runFaultCase("shuffle_mask.cu", "sm_90", launchOf("", "1", "32", {"i32[32]:iota", "i32[32]"}))),
            "sync_mask");
    }

    void misalignmentIsAFaultOnlyWhereTheGpuFaults() {
        const Experiment rows = launchOf("", "2", "32", {"f32[260]", "f32[260]", "130"});
        QCOMPARE(kindsOf(runFaultCase("misaligned_float4.cu", "sm_90", rows)), "misaligned_access");
        QCOMPARE(kindsOf(runFaultCase("misaligned_float4.cu", "gfx942", rows)), "");
        const auto tile =
            std::make_shared<const KernelModule>(compileModule(requestFor(R"(__global__ void k(float4* out, int pitch) {
            __shared__ float tile[36 * 32];
            for (int i = threadIdx.x; i < 36 * 32; i += 32) tile[i] = i;
            __syncthreads();
            out[threadIdx.x] = *reinterpret_cast<float4*>(&tile[threadIdx.x * pitch]);
        })",
                                                                          {.target = "sm_90"})));
        QCOMPARE(kindsOf(run(tile, launchOf("k", "1", "32", {"f32[128]", "33"}))), "misaligned_access");
        QCOMPARE(kindsOf(run(tile, launchOf("k", "1", "32", {"f32[128]", "36"}))), "");
    }

    void launchesThatTheGpuWouldRefuseAreNamed() {
        const Path folder = dataPath("faults/kernels");
        const auto refusal = [&](const char* grid, const char* block) {
            return jsonOf({"run", folder / "leader_broadcast.cu", "-t", "sm_90", "--grid", grid, "--block", block,
                           "--arg", "i32[1]", "--arg", "i32[32]", "--sample", "1"},
                          1)["faults"][0]
                .dump();
        };
        VERIFY_CONTAINS(refusal("1,70000", "32"), "70000 blocks in y, and the limit is 65535");
        VERIFY_CONTAINS(refusal("1", "1,1,128"), "128 threads in z, and the limit is 64");
        Experiment large = launchOf("", "1", "256", {"f32[12288]", "f32[12288]"});
        large.launches[0].shared = "49152";
        VERIFY_CONTAINS(join(runFaultCase("shared_over_48k.cu", "sm_90", large).origin.notes, " "),
                        "cudaFuncSetAttribute");
        REQUIRE_CUDA_TOOLKIT();
        VERIFY_CONTAINS(jsonOf({"run", folder / "too_many_registers.cu", "-t", "sm_80", "--grid", "1", "--block", "512",
                                "--arg", "f32[1024]", "--arg", "f32[512]", "--arg", "2"},
                               1)["faults"][0]
                            .dump(),
                        "do not fit on a multiprocessor");
    }

    void aResultSaysHowManyWorkgroupsWereSearchedAndAllCanBe() {
        const TemporaryFolder folder;
        const Path source = put(
            folder, "k.hip", "__global__ void k(int* p) { p[blockIdx.x == 1777 ? 1333 : blockIdx.x] = blockIdx.x; }");
        std::vector<std::string> command{"run", source,  "--grid",    "3000",     "--block",
                                         "1",   "--arg", "i32[3000]", "--sample", "8"};
        QCOMPARE(jsonOf(command)["launches"][0]["searched_workgroups"], 8);
        command.back() = "all";
        const Json all = jsonOf(command, 1);
        QCOMPARE(all["launches"][0]["searched_workgroups"], 3000);
        QCOMPARE(all["faults"][0]["kind"], "global_race");
    }
};

HEDDLE_SUITE(SanitizerTest);

} // namespace

#include "sanitizer_test.moc"
