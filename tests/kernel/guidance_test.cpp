#include "engine/code/report_format.h"
#include "engine/kernel/guidance/advice_format.h"
#include "engine/kernel/guidance/adviser.h"
#include "engine/kernel/guidance/patch.h"
#include "engine/kernel/guidance/trial.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/run/profile/footprint.h"
#include "engine/run/profile/layout_replay.h"
#include "tests/support/support.h"

#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

Experiment usualLaunch(const std::string& kernel) {
    return launchOf(kernel, "2", "256", {"f32[2048]:random", "f32[2048]", "512"});
}

std::string kindsOf(const Advice& advice) {
    std::vector<std::string> kinds;
    std::ranges::transform(advice.suggestions, std::back_inserter(kinds),
                           [](const Suggestion& each) { return std::string(nameOf(each.kind)); });
    return join(kinds, " ");
}

std::string whyNot(const Advice& advice) {
    return toJson(advice)["withheld"].dump();
}

const Suggestion& suggestionOf(const Advice& advice, SuggestionKind kind) {
    const auto found = std::ranges::find(advice.suggestions, kind, &Suggestion::kind);
    if (found == advice.suggestions.end())
        fail("there is no {} among '{}'; {}", nameOf(kind), kindsOf(advice), whyNot(advice));
    return *found;
}

Trial trialOf(const Version& version, SuggestionKind kind, const std::string& kernel = {}) {
    return tryEdit(version, suggestionOf(adviseOn(version, kernel), kind), {}).trial;
}

std::string transposeSource(const std::string& store, const std::string& load) {
    return fmt::format(R"(__global__ void k(const float* __restrict__ in, float* __restrict__ out) {{
        __shared__ float tile[32][32];
        const int x = threadIdx.x, y = threadIdx.y;
        {} = in[y * 32 + x];
        __syncthreads();
        out[y * 32 + x] = {};
    }})",
                       store, load);
}

Version transposeFor(const std::string& text, const std::string& target, const std::string& fill = "iota") {
    Experiment experiment = launchOf("k", "1", "32, 32", {"f32[1024]:" + fill, "f32[1024]:7"});
    experiment.options.target = target;
    return compileWhole(requestFor(text, experiment.options), experiment);
}

class GuidanceTest : public QObject {
    Q_OBJECT

    Version m_rules;

    Version rule(const std::string& kernel) const {
        Version version = m_rules;
        version.experiment = usualLaunch(kernel);
        return version;
    }

private slots:

    void initTestCase() { m_rules = compileWhole(requestForFile(dataPath("kernels/rules.hip")), {}); }

    void eachRuleFindsItsKernelAndLeavesItsTwin() {
        const std::map<std::string, std::string> wanted{
            {"columns", "amdgpu.lds_bank_service"}, {"strided", "heddle.uncoalesced_access"},
            {"indexed", "heddle.scratch_array"},    {"drained", "heddle.drained_loop"},
            {"aliased", "heddle.missing_restrict"}, {"widened", "heddle.double_arithmetic"},
            {"divided", "heddle.integer_division"}, {"flat", "heddle.flat_access"},
            {"crowded", "amdgpu.residency_cliff"},  {"repeated", "heddle.repeated_loads"},
            {"single", "heddle.register_tiling"},   {"scattered", "heddle.scattered_lanes"}};
        for (const Entry& entry : m_rules.report->entries) {
            const std::string& kernel = entry.name.name;
            const Advice advice = adviseOn(rule(kernel), kernel);
            QCOMPARE(kernel + ": " + kindsOf(advice),
                     kernel + ": " + (kernel.ends_with("_twin") ? "" : wanted.at(kernel)));
            const Json saved = toJson(advice);
            for (const Suggestion& suggestion : advice.suggestions) {
                QVERIFY(!suggestion.evidence.empty());
                QVERIFY((!suggestion.lines.empty() || kernel == "crowded"));
                for (const auto& [pointer, value] : suggestion.evidence.items())
                    QVERIFY(saved[pointer.starts_with("/launches") ? "run" : "report"].at(
                                Json::json_pointer(pointer)) == value);
            }
            QVERIFY(toJson(fromJson<Advice>(JsonCursor(saved))) == saved);
        }
    }

    void repeatsAreCountedWithinEachWorkgroup() {
        // Each of two blocks covers 256 + 31 floats, with 32 loads in each thread.
        const ArrayReuse reuse =
            adviseOn(rule("repeated"), "repeated").run->launches.at(0).memory.value_or(MemoryProfile()).reuse.at(0);
        QCOMPARE(reuse.distinctBytes, 2U * 287 * 4);
        QVERIFY(reuse.loadedBytes > 8 * reuse.distinctBytes);
        QVERIFY(reuse.loadedBytes <= std::uint64_t{2} * 256 * 32 * 4);
    }

    void aFootprintEqualsASetOfBytes() {
        std::mt19937_64 random(11);
        Footprint footprint;
        std::set<std::uint64_t> bytes;
        for (int round = 0; round < 300; ++round) {
            std::array<std::uint64_t, maxLanes> addresses{};
            std::ranges::generate(addresses, [&] { return random() % 100'000; });
            const Request request{addresses, random(), static_cast<std::uint32_t>(1 + (random() % 70))};
            const std::size_t before = bytes.size();
            for (unsigned lane = 0; lane < maxLanes; ++lane)
                for (std::uint32_t byte = 0; ((request.active >> lane) & 1) != 0 && byte < request.bytes; ++byte)
                    bytes.insert(addresses.at(lane) + byte);
            QCOMPARE(footprint.add(request), bytes.size() - before);
        }
    }

    void editsAreMadeWhereTheSyntaxTreeSays() {
        for (const auto& [kernel, kind, edit] :
             {std::tuple("columns", SuggestionKind::LdsLayout, "+    __shared__ float tile[16][(1 << 5) + 2];"),
              std::tuple("indexed", SuggestionKind::ScratchArray, "-#pragma unroll 1\n+#pragma unroll\n"),
              std::tuple("drained", SuggestionKind::DrainedLoop, "+    #pragma unroll 4\n     for"),
              std::tuple("aliased", SuggestionKind::MissingRestrict,
                         "(const float* __restrict__ in, float * __restrict__ out, int n)"),
              std::tuple("widened", SuggestionKind::DoubleArithmetic,
                         "* 0.1f + float(M_PI)) / (in[n + ME] + 2.5e0f)")}) {
            const Trial trial = trialOf(rule(kernel), kind, kernel);
            VERIFY_CONTAINS(trial.patch, edit);
            QVERIFY2(trial.outputsChecked && trial.basis == TrialBasis::Executor &&
                         trial.figures.front().before != trial.figures.front().after &&
                         trial.verdict == TrialOutcome::Better,
                     (kernel + (' ' + join(trial.reasons, " ").text())).c_str());
        }
    }

    void withNoLaunchOutputsAreNotChecked() {
        const Trial trial = trialOf(m_rules, SuggestionKind::MissingRestrict, "aliased");
        QVERIFY(trial.verdict == TrialOutcome::Better);
        QVERIFY(trial.basis == TrialBasis::Report);
        QVERIFY(!trial.outputsChecked);
        VERIFY_CONTAINS(trial.reasons.back(), "outputs were not checked");
        QVERIFY(!adviseOn(m_rules, "columns").bankServiceAvailable);
    }

    void restrictIsNeverPromisedForBuffersThatOverlap() {
        Version version = rule("aliased");
        version.experiment.buffers = {{"both", "f32[4096]:random"}};
        version.experiment.launches.front().arguments = {{"", "both"}, {"", "both + 2048"}, {"", "512"}};
        const Advice advice = adviseOn(version, "aliased");
        QCOMPARE(kindsOf(advice), "");
        VERIFY_CONTAINS(whyNot(advice), "both for both in and out");
    }

    void paddingAnArrayThatIsIndexedFlatIsNeverBetter() {
        for (const char* store : {"(&tile[0][0])[y * 32 + x]", "tile[0][y * 32 + x]"})
            QVERIFY(
                trialOf(transposeFor(transposeSource(store, "tile[x][y]"), "gfx942", "zero"), SuggestionKind::LdsLayout)
                    .verdict == TrialOutcome::Wrong);
        // Here it happens to be harmless, which no run can prove.
        const Trial trial =
            trialOf(transposeFor(transposeSource("float* row = tile[y]; row[x]", "tile[x][y]"), "gfx942"),
                    SuggestionKind::LdsLayout);
        QVERIFY(trial.verdict == TrialOutcome::Mixed);
        VERIFY_CONTAINS(join(trial.reasons, " "), "Line 4 uses tile other than by its subscripts");
    }

    void anUnknownBankModelGivesNoSuggestion() {
        const Advice advice = adviseOn(transposeFor(transposeSource("tile[y][x]", "tile[x][y]"), "gfx90a"), "");
        QCOMPARE(kindsOf(advice), "");
        VERIFY_CONTAINS(whyNot(advice), "the bank model of gfx90a for ds_read_b32 is unknown");
    }

    void aSwizzleIsNamedWherePaddingCostsWaves() {
        const std::string text =
            R"(template <int Rows> __global__ void k(const float* __restrict__ in, float* __restrict__ out) {
            __shared__ float tile[Rows][32];
            for (int i = threadIdx.x; i < Rows * 32; i += 256) tile[i / 32][i % 32] = in[threadIdx.x];
            __syncthreads();
            out[threadIdx.x] = tile[threadIdx.x % 32][threadIdx.x / 32];
        })";
        const Experiment experiment = launchOf("k<64>", "1", "256", {"f32[256]:iota", "f32[256]"});
        const Version version = compileWhole(requestFor(text, experiment.resolvedOptions()), experiment);
        const Advice advice = adviseOn(version, "");
        const Suggestion& layout = suggestionOf(advice, SuggestionKind::LdsLayout);
        QCOMPARE(layout.title.text(), "Swizzle tile");
        VERIFY_CONTAINS(layout.action, "i ^ (i / 32 % 32)");
        VERIFY_CONTAINS(layout.action, "from 8 to 7 waves");
        const Trial trial = tryEdit(version, layout, {}).trial;
        QCOMPARE(nameOf(trial.verdict), "better");
        VERIFY_CONTAINS(trial.patch, "tile[threadIdx.x % 32][(threadIdx.x / 32) ^ ((threadIdx.x % 32) % 32)]");
    }

    void replayFindsTheSmallestPitchThatBruteForceDoes() {
        std::mt19937 random(5);
        const BankRule rule;
        for (int round = 0; round < 200; ++round) {
            const std::uint32_t row = 8 << (random() % 4);
            const std::uint32_t across = 1 << (random() % 5);
            const auto banksUsed = [&](std::uint32_t pitch) {
                std::set<std::uint32_t> banks;
                for (std::uint32_t lane = 0; lane < 32; ++lane)
                    banks.insert(((lane / std::min(across, row) * pitch) + (lane % std::min(across, row))) % 32);
                return banks.size();
            };
            RecordedRequest request{0, 4, 0xFFFFFFFF};
            for (std::uint32_t lane = 0; lane < 32; ++lane)
                request.offsets[lane] = 4 * ((lane / std::min(across, row) * row) + (lane % std::min(across, row)));
            const auto replayed =
                replayLayouts({.bytes = 32 * row * 4, .elementBytes = 4, .rowBytes = row * 4}, {{request, 3}}, {rule});
            std::uint32_t pad = 0;
            while (banksUsed(row + pad) < 32)
                ++pad;
            QCOMPARE(replayed ? replayed->alternatives.at(0).padBytes / 4 : 0, pad);
            for (const LdsLayout& layout : replayed ? replayed->alternatives : std::vector<LdsLayout>()) {
                std::set<std::uint32_t> places;
                for (std::uint32_t offset = 0; offset < 32 * row * 4; offset += 4)
                    places.insert(relocated(layout, offset));
                QVERIFY(layout.passes == 3);
                QVERIFY(places.size() == std::size_t{32} * row);
                QVERIFY(*places.rbegin() < (32 * row * 4) + layout.addedBytes);
            }
        }
    }

    void residencyNeedsEveryLimitKnown() {
        const Advice advice = adviseOn(compileWhole(requestFor(R"(__global__ void __launch_bounds__(256) k(float* p) {
            __shared__ float fixed[9000]; extern __shared__ float more[];
            fixed[threadIdx.x] = more[threadIdx.x] = p[0]; __syncthreads(); p[threadIdx.x] = fixed[int(p[1])] + more[3]; })"),
                                                    {}),
                                       "");
        QCOMPARE(kindsOf(advice), "");
        VERIFY_CONTAINS(whyNot(advice), "dynamic LDS is not known");
        VERIFY_CONTAINS(suggestionOf(adviseOn(rule("crowded"), "crowded"), SuggestionKind::Residency).action,
                        "from 2 to 3 waves per SIMD, cut LDS from 24000 to 21504 bytes");
    }

    void aSmallGridDoesNotHideWhatCoalescingGains() {
        const TemporaryFolder folder;
        const auto command = [&](const char* verb, const char* index) {
            const Path file =
                put(folder, "sums.hip",
                    fmt::format("__global__ void k(const float* in, float* out, int n) {{\n int x = threadIdx.x;\n"
                                " float sum = 0;\n for (int i = 0; i < n; ++i)\n sum += in[{}];\n out[x] = sum;\n}}",
                                index));
            return jsonOf({verb, file, "--grid", "1", "--block", "1024", "--arg", "f32[262144]:random", "--arg",
                           "f32[1024]", "--arg", "256"});
        };
        const auto timeOf = [&](const char* index) {
            return command("predict", index)["launches"][0]["predicted_ns"].get<double>();
        };
        const double gain = 1 - (timeOf("i * 1024 + x") / timeOf("x * 256 + i"));
        const Json suggestions = command("advise", "x * 256 + i")["suggestions"];
        const auto coalescing = std::ranges::find_if(
            suggestions, [](const Json& each) { return contains(each["title"].get<std::string>(), "Coalesce"); });
        QVERIFY(coalescing != suggestions.end());
        QVERIFY((*coalescing)["predicted_gain"].get<double>() > gain - 0.1);
    }

    void launchBoundsEndSpillsAndAskForWaves() {
        const Json spills = jsonOf({"advise", examplePath("spill.toml"), "--try"})["suggestions"];
        QCOMPARE(spills.size(), 2U);
        QCOMPARE(spills[0]["kind"], "heddle.small_grid");
        QCOMPARE(spills[1]["trial"]["verdict"], "better");
        QVERIFY(spills[1]["trial"]["figures"][0]["after"] == 0);
        std::string text = readFile(examplePath("spill.hip"));
        text.replace(text.find("void\n"), 5, "void __launch_bounds__(128 * 2)\n");
        const Version bounded = compileWhole(requestFor(text), {});
        QCOMPARE(kindsOf(adviseOn(bounded, "")), "amdgpu.residency_cliff");
        VERIFY_CONTAINS(trialOf(bounded, SuggestionKind::Residency).patch,
                        "+__global__ void __launch_bounds__(128 * 2, 3)");
    }

    void aBlockSizeChangesOnlyWhereTheGridFollows() {
        const TemporaryFolder folder;
        put(folder, "k.hip",
            "__global__ void k(float* p, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) p[i] = i; "
            "}");
        const auto suggestions = [&](const std::string& grid, const std::string& block) {
            const Path file =
                put(folder, "k.toml",
                    fmt::format("source = 'k.hip'\n[parameters]\nB = {} # Threads.\n[[launch]]\nkernel = 'k'\n"
                                "grid = '{}'\nblock = 'B'\nargs = ['f32[1000]', 1000]\n",
                                block, grid));
            return jsonOf({"advise", file, "--try"})["suggestions"];
        };
        const Json trial = suggestions("ceil_div(1000, B)", "100")[0]["trial"];
        // So short a launch takes as long with idle lanes as without.
        QCOMPARE(trial["verdict"], "same");
        QCOMPARE(trial["figures"][0]["after"], 0);
        VERIFY_CONTAINS(trial["patch"].get<std::string>(), "-B = 100 # Threads.\n+B = 128 # Threads.\n");
        const Json fixed = suggestions("10", "100");
        QVERIFY(fixed[0]["kind"] == "heddle.partial_wave");
        QVERIFY(fixed[0]["trial"].is_null());
        QVERIFY(suggestions("ceil_div(1000, B)", "128").empty());
    }

    void anEditInsideAMacroFails() {
        const std::string text = "#define TILE __shared__ float tile[32][32]\n#include <vector>\nconstexpr int one = "
                                 "1;\n#include <array>\n" +
                                 transposeSource("TILE; tile[y][x]", "tile[x][y]").replace(83, 30, "");
        const Trial trial = trialOf(transposeFor(text, "gfx942"), SuggestionKind::LdsLayout);
        QVERIFY(trial.verdict == TrialOutcome::Failed);
        QVERIFY(!trial.basis);
        VERIFY_CONTAINS(trial.reasons.at(0), "may lie in a macro");
    }

    void patchesApply() {
        const TemporaryFolder folder;
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            std::string before = "first";
            std::string after = before;
            for (int line = 0; line < 30; ++line) {
                const std::string text = fmt::format("{}{}", round % 2 == 0 ? "\n" : "\r\n", random() % 9);
                before += random() % 12 == 0 ? "" : text;
                after += random() % 12 == 0 ? "" : text;
            }
            after += round % 3 == 0 ? "\n" : " more";
            const Path file = put(folder, "a.hip", before);
            outputOf({must(findOnPath("git")), "-C", folder.path(), "apply", "--whitespace=nowarn"},
                     patchOf("a.hip", before, after));
            QCOMPARE(readFile(file), after);
        }
    }

    void expansionsAccountForTheCode() {
        for (const std::string target : {"gfx942", "gfx1201"}) {
            const Json report = jsonOf({"report", dataPath("kernels/rules.hip"), "-t", target});
            std::map<std::string, std::size_t> emitted;
            for (const Json& row : report["expansions"])
                emitted[row["function"]] += row["emitted_low_op_count"].get<std::size_t>();
            for (const Json& function : report["isa"]) {
                const std::size_t traced = emitted[function["function"]];
                QVERIFY(traced <= function["instructions"].size());
                QVERIFY(traced > function["instructions"].size() / 4);
            }
        }
        const Json changes =
            jsonOf({"diff", dataPath("kernels/rules.hip"), "--pair", "strided=divided"})["expansion_changes"];
        QVERIFY(changes[0]["source_op"] == "udiv.i32");
        QVERIFY(changes[0]["status"] == "added");
        QVERIFY(changes[0]["after"]["selected_op_count"] == 1);
        QVERIFY(changes[0]["delta"] > 12);
        VERIFY_CONTAINS(
            splitLines(readFile(dataPath("kernels/rules.hip"))).at(changes[0]["after"]["line"].get<std::size_t>() - 1),
            "ME / n");
    }
};

HEDDLE_SUITE(GuidanceTest);

} // namespace

#include "guidance_test.moc"
