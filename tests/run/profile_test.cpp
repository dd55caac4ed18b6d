#include "engine/code/report_builder.h"
#include "engine/launch/profile_views.h"
#include "engine/run/profile/profile_changes.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

std::uint32_t lineWith(const std::string& source, const std::string& comment) {
    return static_cast<std::uint32_t>(
        splitLines(source.substr(0, std::min(source.find(comment + '\n'), source.find(comment + ',')))).size());
}

const AccessProfile& accessTo(const MemoryProfile& profile, std::string_view array, AccessKind kind) {
    for (const AccessProfile& access : profile.accesses)
        if (access.array == array && access.instruction.kind == kind)
            return access;
    fail("there is no such access to {}", array);
}

RunResult transposeWith(const std::string& pitch, const std::string& size, const RunSettings& settings = {}) {
    std::string source = readFile(examplePath("transpose.hip"));
    source.replace(source.find("[TILE];"), 6, '[' + pitch + ']');
    const std::string buffer = fmt::format("f32[{0} * {0}]:iota", size);
    return runExperiment(compileExperiment(requestFor(source),
                                           launchOf("transpose", fmt::format("{0} / 32, {0} / 32", size), "32, 8",
                                                    {buffer, buffer, size}),
                                           DeviceKind::Cpu),
                         std::nullopt, {settings});
}

/// For each LDS or global mnemonic, how often it is in the listing.
std::map<std::string, std::size_t> listedInstructions(const Listing& listing) {
    std::map<std::string, std::size_t> counts;
    for (const ListedInstruction& instruction : listing.instructions) {
        const std::string name(split(instruction.text, ' ').front());
        if (name.starts_with("global_load") || name.starts_with("global_store") || name.starts_with("global_atomic") ||
            (name.starts_with("ds_") && !contains(name, "permute")))
            ++counts[name];
    }
    return counts;
}

class ProfileTest : public QObject {
    Q_OBJECT

private slots:

    void aGuessedLaunchHasSharesOfTimeByLine() {
        RunResult run;
        run.isOfGuess = true;
        Prediction& prediction = run.launches.emplace_back().prediction.emplace();
        prediction.nanoseconds = 100;
        prediction.lines = {{.line = 30, .nanoseconds = 50}};
        QCOMPARE(timeSharesByLine(run, "").at(30), 0.5);
    }

    void instructionsAreThoseOfTheReport_data() { addTargetRows(); }

    /// The profile's come from another compile, and are matched to the IR. Here they are counted in the report's
    /// listing.
    void instructionsAreThoseOfTheReport() {
        const CompileRequest request = requestForFile(dataPath("memory/kernels.hip"), {.target = fetchTarget()});
        const CompileReport report = compileReport(request);
        Experiment experiment{.buffers = {{"in", "f32[65536]:random"}, {"out", "f32[65536]:zero"}}};
        for (const Entry& entry : report.entries)
            experiment.launches
                .emplace_back(launchOf(entry.name.name, "2", "256", {"in", "out", "67"}).launches.front())
                .shared = "4096";
        const RunResult result = run(request, experiment);
        std::vector<std::string> estimated;
        int straight = 0;
        for (std::size_t i = 0; i < report.entries.size(); ++i) {
            const Listing& listing = *report.entries[i].listing;
            const MemoryProfile& profile = profileOf(result, i);
            QVERIFY2(std::ranges::all_of(waitExecutions(result, listing), &Figure::has_value),
                     listing.name.name.c_str());
            if (profile.totals().estimated) {
                estimated.push_back(listing.name.name);
                continue;
            }
            std::map<std::string, std::size_t> profiled;
            for (const AccessProfile& access : profile.accesses)
                if (access.instruction.mnemonic.starts_with("global_") ||
                    access.instruction.mnemonic.starts_with("ds_"))
                    ++profiled[access.instruction.mnemonic];
            const auto listed = listedInstructions(listing);
            QVERIFY2(std::ranges::all_of(profiled, [&](const auto& each) { return listed.contains(each.first); }),
                     listing.name.name.c_str());
            // With no branch, every instruction runs.
            if (std::ranges::all_of(listing.instructions,
                                    [](const ListedInstruction& each) { return each.label == 0; })) {
                QVERIFY2(profiled == listed, listing.name.name.c_str());
                ++straight;
            }
        }
        QVERIFY(straight > 50);
        // The back end copies 24 bytes as two overlapping halves, and gfx90a has no safe atomic add of floats.
        QCOMPARE(join(estimated, " "),
                 isAmong(fetchTarget(), "gfx908 gfx90a gfx1030 gfx10-3-generic") ? "record_6 histogram" : "record_6");
    }

    void fourNeighboursAreOneWideRead() {
        const RunResult wide =
            run(requestFor("__global__ void k(float* out) { __shared__ float s[1024]; const int t = threadIdx.x;\n"
                           "for (int i = 0; i < 4; ++i) s[i * 256 + t] = out[i * 256 + t];\n __syncthreads();\n"
                           "out[t] = s[t * 4] + s[t * 4 + 1] + s[t * 4 + 2] + s[t * 4 + 3]; assert(t < 256); }"),
                launchOf("k", "1", "256", {"f32[1024]"}));
        const AccessProfile& read = accessTo(profileOf(wide), "s", AccessKind::Load);
        QCOMPARE(read.instruction.mnemonic, "ds_read_b128");
        QCOMPARE(read.instruction.line, 4U);
        QCOMPARE(read.instruction.basis, Basis::Isa);
        QCOMPARE(read.evidence, Provenance::Measured);
        QCOMPARE(read.counts, (AccessCounts{4, 256, 32, 32, 0, 0}));
    }

    void aRunThatStopsHasNoProfile() {
        const RunResult result = run(requestFor("__global__ void k(float* out) { out[threadIdx.x] = 1; }"),
                                     launchOf("k", "1", "256", {"f32[100]"}));
        QVERIFY(!result.completed);
        QVERIFY(!result.launches.at(0).memory);
    }

    void paddingRemovesTheConflictThatThePictureShows() {
        const RunResult plain = transposeWith("TILE", "64");
        const RunResult padded = transposeWith("TILE + 1", "64");
        const std::vector<ArrayChange> changes = arrayChanges(profileOf(plain), profileOf(padded));
        QCOMPARE(changes.at(0).array, "tile");
        // 4096 words, read 32 to a group: each group takes 32 passes, and then one.
        QCOMPARE(must(changes[0].before).passes, 4096U);
        QCOMPARE(must(changes[0].after).passes, 128U);
        QCOMPARE(changes.at(1).costOf(changes[1].before), changes[1].costOf(changes[1].after));

        const std::vector<LaneMark> marks = laneMarks(groupAccesses(profileOf(plain)).front().access);
        QCOMPARE(marks.size(), 64U);
        QVERIFY(std::ranges::all_of(marks, [&](const LaneMark& mark) {
            return mark.crowd == 32 && mark.bank == marks[0].bank + mark.lane.group;
        }));
        const auto heat = heatByLine(plain);
        QCOMPARE(heat.size(), 2U);
        QVERIFY(heat.rbegin()->second.share == 1);
        QVERIFY(heat.rbegin()->second.wasteShare > 0.8);
        QVERIFY(heat.begin()->second.wasteShare == 0);

        const Json json = toJson(plain);
        QCOMPARE(dumpJson(toJson(fromJson<RunResult>(JsonCursor(json)))), dumpJson(json));
    }

    void aBigGridIsSampledAndScaled() {
        const RunResult whole = transposeWith("TILE", "1088", {.profiledWorkgroups = 5000});
        const RunResult sampled = transposeWith("TILE", "1088");
        QVERIFY(!profileOf(whole).sampled());
        QVERIFY(profileOf(sampled).sampled());
        QCOMPARE(profileOf(sampled).profiledWorkgroups, 1024U);
        QCOMPARE(profileOf(sampled).totals().all(), profileOf(whole).totals().all());
        QCOMPARE(sampled.buffers.at(1).sha256, whole.buffers.at(1).sha256);
        QVERIFY(!transposeWith("TILE", "64", {.profiledWorkgroups = 0}).launches.at(0).memory);

        // Only the first column works. A sample at a fixed stride would see all of it, or none.
        const RunResult edge = runExperiment(
            compileExperiment(requestFor("__global__ void k(int* out) { if (blockIdx.x == 0) out[blockIdx.y] = 1; }"),
                              launchOf("k", "16, 512", "1", {"i32[512]"}), DeviceKind::Cpu),
            std::nullopt, {{.profiledWorkgroups = 512}});
        QVERIFY(std::abs(static_cast<int>(profileOf(edge).totals().allGlobal().sectors) - 512) < 256);
    }

    void arithmeticLanesAndWaitsAreCounted() {
        const CompileRequest request = requestFor("__global__ void k(const float* in, double* out, int n) {\n if "
                                                  "(threadIdx.x % 4 != 0) return;\n float sum = 0;\n"
                                                  "#pragma unroll 1\n for (int i = 0; i < n; ++i) sum = sum * 3 + in[i "
                                                  "* 128 + threadIdx.x];\n out[threadIdx.x] = sum / 3.0; }");
        const RunResult result = run(request, launchOf("k", "1", "128", {"f32[1280]:random", "f64[128]", "10"}));
        const MemoryProfile& profile = profileOf(result);
        QCOMPARE(profile.operationsByType().at("f32"), 2U * 10 * 32);
        QCOMPARE(profile.operationsByType().at("f64"), 32U);
        QCOMPARE(accessTo(profile, "in", AccessKind::Load).counts, (AccessCounts{20, 320, 0, 0, 160, 1280}));
        QCOMPARE(must(profile.intensity()), 672.0 / (192 * 32));
        const WaitProfile& top = must(profile.waits).front();
        QCOMPARE(fmt::format("{} {} {}", top.line, top.counter, must(top.executions)), "5 vmem_load 20");
        QCOMPARE(must(must(profile.waits).back().executions), 2U);

        const RunResult longer = run(request, launchOf("k", "1", "128", {"f32[2560]:random", "f64[128]", "20"}));
        const WaitFrequencyChange change = must(waitChanges(profile, profileOf(longer))).front();
        QCOMPARE(fmt::format("{} {} {}", change.counter, must(change.before), must(change.after)), "vmem_load 20 40");
    }

    void whatCannotBeMatchedIsAnEstimate() {
        const RunResult copy = run(requestFor("__global__ void k(char* out, const char* in, int n) { "
                                              "__builtin_memcpy(out + threadIdx.x * n, in, n); }"),
                                   launchOf("k", "1", "64", {"u8[1024]", "u8[64]", "8"}));
        QVERIFY(profileOf(copy).totals().estimated);
        const RunResult spills = run(requestForFile(examplePath("spill.hip")),
                                     launchOf("filter_bank", "1", "64", {"f32[128]", "f32[64]", "64", "2"}));
        const AccessProfile& scratch = accessTo(profileOf(spills), "", AccessKind::Store);
        QVERIFY(scratch.space == MemorySpace::Scratch);
        QVERIFY(scratch.instruction.basis == Basis::Estimate);
        QVERIFY(!scratch.addressesKnown);
        QVERIFY(scratch.counts.requests > 0);
    }

    void aFlatAccessCountsWhereEachLaneGoes() {
        const RunResult result = run(
            requestFor("__global__ void k(float* out) { __shared__ float s[64]; s[threadIdx.x] = 1; __syncthreads();\n"
                       "const float* from = threadIdx.x < 16 ? s : out + 64; out[threadIdx.x] = from[threadIdx.x]; }"),
            launchOf("k", "1", "64", {"f32[128]"}));
        QCOMPARE(accessTo(profileOf(result), "s", AccessKind::Load).counts, (AccessCounts{1, 16, 1, 1, 0, 0}));
        QCOMPARE(accessTo(profileOf(result), "out", AccessKind::Load).counts, (AccessCounts{1, 48, 0, 0, 6, 192}));
    }

    void racesAndUnwrittenReadsNameBothLines() {
        const std::string source = readFile(dataPath("kernels/races.hip"));
        for (const char* target : {"gfx942", "sm_90"}) {
            const auto module =
                std::make_shared<const KernelModule>(compileModule(requestFor(source, {.target = target})));
            for (const auto& [kernel, kind] : std::vector<std::pair<std::string, std::string_view>>{
                     {"no_barrier", fault_kind::ldsRace},
                     {"overwritten_too_soon", fault_kind::ldsRace},
                     {"two_writers", fault_kind::ldsRace},
                     {"atomic_and_plain", fault_kind::ldsRace},
                     {"half_written", fault_kind::uninitialisedLds},
                     {"never_loaded", fault_kind::uninitialisedLds},
                     {"never_cleared", fault_kind::uninitialisedLds},
                     {"written_by_an_earlier_block", fault_kind::uninitialisedLds}}) {
                const RunResult result = run(module, launchOf(kernel, "3", "256", {"i32[1024]"}));
                std::vector<std::string> found;
                found.reserve(result.faults.size());
                // The three blocks share one output, which is not what these kernels are about.
                for (const Fault& fault : result.faults)
                    if (fault.kind != fault_kind::globalRace)
                        found.push_back(
                            fmt::format("{} {} {} {}", fault.kernel, fault.kind, fault.line, fault.otherLine));
                QCOMPARE(join(found, "; "), fmt::format("{} {} {} {}", kernel, kind, lineWith(source, "// " + kernel),
                                                        lineWith(source, "other " + kernel)));
                QVERIFY(result.completed);
                QVERIFY(result.hasFinding());
            }
            const RunResult sound = run(module, launchOf("sound", "1", "256", {"i32[1024]"}));
            // Only on AMD do a wave's lanes run in step, so that they can exchange values with no barrier.
            QCOMPARE(sound.faults.size(), module->target->vendor == Vendor::Amd ? 0U : 1U);
            for (const Fault& fault : sound.faults)
                QCOMPARE(fault.line, lineWith(source, "lanes[T ^ 1];"));
        }
    }
};

HEDDLE_SUITE(ProfileTest);

} // namespace

#include "profile_test.moc"
