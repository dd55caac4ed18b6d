#include "engine/base/csv.h"
#include "engine/launch/measured_counters.h"
#include "tests/support/support.h"

#include <random>
#include <set>
#include <sstream>

namespace {

using namespace heddle;
using namespace heddle::test;

/// Runs every kernel that the file has counts for, and gives each that differs with whether it is labelled an estimate.
std::map<std::string, bool> differingKernels(const Path& source, const Path& counts, const char* grid,
                                             const std::vector<std::string>& arguments, std::size_t expected) {
    const MeasuredCounters measured = must(readCounters(readFile(counts)));
    Experiment experiment{.buffers = {{"in", "f32[65536]:random"}, {"out", "f32[65536]:zero"}}};
    for (const MeasuredCounters::Kernel& kernel : measured.kernels)
        experiment.launches.emplace_back(launchOf(kernel.name, grid, "256", arguments).launches.front()).shared =
            "4096";
    const ScopedVariable noToolkit("CUDA_PATH", "/nonexistent");
    RunResult result = run(requestForFile(source, {.target = "sm_90"}), experiment);
    if (!result.faults.empty() || result.launches.size() != expected)
        fail("{} kernels ran, with {} faults", result.launches.size(), result.faults.size());
    attachCounters(result, measured);
    std::map<std::string, bool> differing;
    for (const LaunchResult& launch : result.launches)
        if (std::ranges::count_if(launch.counters, [](const CounterReading& each) {
                return static_cast<double>(must(each.modelled)) == each.measured;
            }) != 4)
            differing[launch.kernel] = must(launch.memory).totals().estimated;
    return differing;
}

/// Straight from the definition: a group takes as many passes as its busiest bank has different words.
std::uint32_t passesByDefinition(const std::vector<std::vector<unsigned>>& groups, unsigned banks,
                                 const Request& request) {
    std::uint32_t passes = 0;
    for (const std::vector<unsigned>& lanes : groups) {
        std::map<std::uint64_t, std::set<std::uint64_t>> words;
        std::size_t busiest = 0;
        for (const unsigned lane : lanes) {
            for (unsigned byte = 0; byte < request.bytes && ((request.active >> lane) & 1) != 0; ++byte) {
                const std::uint64_t word = (request.addresses[lane] + byte) / 4;
                words[word % banks].insert(word);
                busiest = std::max(busiest, words[word % banks].size());
            }
        }
        passes += static_cast<std::uint32_t>(busiest);
    }
    return passes;
}

/// Groups given as ranges of lanes, repeated every `period` lanes.
std::vector<std::vector<unsigned>> groupsOf(unsigned period,
                                            const std::vector<std::vector<std::pair<unsigned, unsigned>>>& ranges) {
    std::vector<std::vector<unsigned>> groups;
    for (unsigned start = 0; start < 64; start += period) {
        for (const auto& group : ranges) {
            groups.emplace_back();
            for (const auto& [first, last] : group)
                for (unsigned lane = first; lane <= last; ++lane)
                    groups.back().push_back(start + lane);
        }
    }
    return groups;
}

class HardwareCountsTest : public QObject {
    Q_OBJECT

private slots:

    void singleRequestsEqualNsight() {
        const std::string text = readFile(dataPath("memory/requests.csv"));
        CsvReader reader = must(CsvReader::open(text, [](const CsvRow& row) { return row.cells.size() == 5; }));
        int rows = 0;
        for (; const auto row = reader.next(); ++rows) {
            std::istringstream words(row->cells[4]);
            std::vector<std::uint64_t> addresses;
            Request request;
            words >> request.bytes;
            for (int index = 0; words >> index;) {
                request.active |= LaneMask{index >= 0} << addresses.size();
                addresses.push_back(static_cast<std::uint64_t>(index) * request.bytes);
            }
            request.addresses = addresses;
            const auto passes = [&](AccessKind kind) {
                return bankCost(bankRule(requireTarget("sm_90"), 32, kind, request.bytes, false), request).passes;
            };
            QCOMPARE(fmt::format("{0},{1},{2},{2},{3}", passes(AccessKind::Load), passes(AccessKind::Store),
                                 sectorCost(request).sectors, row->cells[4]),
                     join(row->cells, ","));
        }
        QCOMPARE(rows, 1030);
    }

    void kernelsEqualNsightWithNoToolkit() {
        // In the first, nvcc reuses a load that only three lanes made. In the second, it writes an index so that ptxas
        // cannot merge.
        const std::map<std::string, bool> known{{"run_after_odd_array", false}, {"store_4_from_memory", true}};
        QCOMPARE(differingKernels(dataPath("memory/kernels.hip"), dataPath("memory/kernels.csv"), "2",
                                  {"in", "out", "64"}, 87),
                 known);
    }

    void sharedPatternsEqualNsight() {
        const Path folder = sharedDataPath("memory-truth");
        if (!pathExists(folder))
            QSKIP("../shared/data/memory-truth is not here");
        QVERIFY(differingKernels(folder / "patterns.hip", folder / "nsight-h100.csv", "1", {"in", "out"}, 15).empty());
    }

    void amdReadsFollowThePublishedGroups() {
        const auto runs = [](unsigned length) { return groupsOf(length, {{{0, length - 1}}}); };
        const auto cross8 =
            groupsOf(32, {{{0, 3}, {20, 23}}, {{4, 7}, {16, 19}}, {{8, 11}, {28, 31}}, {{12, 15}, {24, 27}}});
        const auto cross16 = groupsOf(32, {{{0, 3}, {12, 15}, {20, 27}}, {{4, 11}, {16, 19}, {28, 31}}});

        struct Case {
            const char* target;
            std::uint32_t bytes;
            unsigned banks;
            std::vector<std::vector<unsigned>> groups;
            Provenance evidence;
        };

        std::mt19937_64 random(7);
        for (const Case& each : std::vector<Case>{{"gfx90a", 4, 32, runs(32), Provenance::Unknown},
                                                  {"gfx90a", 16, 32, cross8, Provenance::Documented},
                                                  {"gfx942", 2, 32, runs(32), Provenance::Measured},
                                                  {"gfx942", 8, 32, runs(16), Provenance::Measured},
                                                  {"gfx942", 16, 32, cross8, Provenance::Measured},
                                                  {"gfx950", 4, 64, runs(64), Provenance::Measured},
                                                  {"gfx950", 8, 64, runs(32), Provenance::Measured},
                                                  {"gfx950", 12, 32, cross8, Provenance::Measured},
                                                  {"gfx950", 16, 64, cross16, Provenance::Measured},
                                                  {"gfx1100", 16, 32, cross8, Provenance::Measured},
                                                  {"gfx1201", 16, 32, runs(8), Provenance::Measured}}) {
            const Target& target = requireTarget(each.target);
            const BankRule rule = bankRule(target, target.waveSize.value, AccessKind::Load, each.bytes, false);
            QCOMPARE(rule.evidence, each.evidence);
            for (int trial = 0; trial < 200; ++trial) {
                std::vector<std::uint64_t> addresses(target.waveSize.value);
                const std::uint64_t range = 2ULL << (random() % 9);
                std::ranges::generate(addresses, [&] { return random() % range * std::bit_ceil(each.bytes); });
                const Request request{
                    addresses, (random() | (trial % 2 == 0 ? ~0ULL : 1)) & executor::lowBits(target.waveSize.value),
                    each.bytes};
                QCOMPARE(bankCost(rule, request).passes, passesByDefinition(each.groups, each.banks, request));
            }
        }
        const auto evidence = [](const char* target, std::uint32_t waveSize, AccessKind kind, std::uint32_t bytes,
                                 bool paired) {
            return bankRule(requireTarget(target), waveSize, kind, bytes, paired).evidence;
        };
        QCOMPARE(evidence("gfx942", 64, AccessKind::Load, 8, true), Provenance::Measured);
        QCOMPARE(evidence("gfx942", 64, AccessKind::Load, 4, true), Provenance::Unknown);
        QCOMPARE(evidence("gfx1201", 32, AccessKind::Store, 4, false), Provenance::Unknown);
        QCOMPARE(evidence("gfx1201", 64, AccessKind::Load, 4, false), Provenance::Unknown);
        QCOMPARE(evidence("sm_80", 32, AccessKind::Load, 4, false), Provenance::Documented);
        QCOMPARE(evidence("sm_80", 32, AccessKind::Load, 16, false), Provenance::Compiler);
    }
};

HEDDLE_SUITE(HardwareCountsTest);

} // namespace

#include "hardware_counts_test.moc"
