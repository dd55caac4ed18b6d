#include "engine/code/report/regressions.h"
#include "engine/code/report_format.h"
#include "engine/kernel/version/side_by_side.h"
#include "tests/support/support.h"

#include <random>

namespace {

using namespace heddle;
using namespace heddle::test;

CompileReport reportOf(const std::string& source) {
    return compileReport(requestFor(source));
}

std::size_t longestCommonSubsequence(const std::vector<std::string_view>& a, const std::vector<std::string_view>& b) {
    std::vector<std::vector<std::size_t>> table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i < a.size(); ++i)
        for (std::size_t j = 0; j < b.size(); ++j)
            table[i + 1][j + 1] = a[i] == b[j] ? table[i][j] + 1 : std::max(table[i][j + 1], table[i + 1][j]);
    return table.back().back();
}

/// How many rows are equal, having checked that every line of both sides appears once and in order.
std::size_t checkedMatches(const std::vector<std::string_view>& a, const std::vector<std::string_view>& b) {
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    std::size_t matches = 0;
    for (const AlignedRow& row : alignLines(a, b)) {
        if (row.kind == AlignedRow::Kind::Same && a.at(left) == b.at(right))
            ++matches;
        if ((row.before && *row.before != left++) || (row.after && *row.after != right++))
            fail("the rows are out of order");
    }
    if (left != a.size() || right != b.size())
        fail("lines are missing");
    return matches;
}

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:

    void anUnrelatedEditMovesNoRow() {
        const std::string kernel =
            "__constant__ int table[8];\n__global__ void k(int* p) { p[threadIdx.x] = table[p[1]]; }\n";
        const Comparison comparison =
            compare(reportOf(kernel), reportOf("// A comment.\n__global__ void a(int* p) { *p = 1; }\n" + kernel));
        QCOMPARE(comparison.changes.at(0).status(), ChangeStatus::Added);
        QCOMPARE(comparison.changes.at(1).status(), ChangeStatus::Same);
        for (const WaitReasonChange& change : comparison.waitChanges.value_or(std::vector<WaitReasonChange>(1)))
            QCOMPARE(change.status(), change.name == "k" ? ChangeStatus::Same : ChangeStatus::Added);
    }

    void aKernelWithANewParameterIsStillItself() {
        const Comparison comparison = compare(reportOf("__global__ void k(int* p) { *p = 1; }"),
                                              reportOf("__global__ void k(int* p, int v) { *p = v; }"));
        QCOMPARE(comparison.changes.size(), 1);
        QCOMPARE(comparison.changes[0].status(), ChangeStatus::Changed);
    }

    void pairedKernelsEachHaveTheirOwnLaunch() {
        CompileReport report = compileReport(requestForFile(examplePath("gemm.hip")));
        applyLaunches(report, {{"gemm<64>", 256, 0}, {"gemm<128>", 64, 16384}});
        const Comparison comparison = compare(report, report, {{{"gemm<64>", "gemm<128>"}}});
        QCOMPARE(comparison.changes.size(), 1);
        const EntryChange& change = comparison.changes[0];
        QCOMPARE(change.name, "gemm<64> → gemm<128>");
        QCOMPARE(change.figureBefore(Metric::WavesPerSimd), 8);
        QCOMPARE(change.figureAfter(Metric::WavesPerSimd), 1);
        QCOMPARE(change.trend(Metric::LocalBytes), Trend::Worse);
        QCOMPARE(change.trend(Metric::CodeBytes), Trend::Changed);
        QCOMPARE(FailureRules({"occupancy", "spills"}).check(comparison).findings,
                 std::vector<std::string>{"gemm<64> → gemm<128>: occupancy % went from 100 to 12"});
        QCOMPARE(FailureRules({"bank_conflicts"}).check(comparison).undecided.size(), 1);
        VERIFY_FAILS(FailureRules({"speed"}), "unknown rule 'speed'");
    }

    void registersAreNotWorseUntilTheyCostWaves() {
        const auto view = buildSideBySide(compileReport(requestForFile(examplePath("transpose_naive.hip"))),
                                          compileReport(requestForFile(examplePath("transpose.hip"))), {}, false);
        QVERIFY(view.selected.figureAfter(Metric::VectorRegisters) >
                view.selected.figureBefore(Metric::VectorRegisters));
        QCOMPARE(view.selected.trend(Metric::VectorRegisters), Trend::Changed);
    }

    void optionsThatDifferAreNamed() {
        const auto with = [](const CompileOptions& options) {
            return compileReport(requestForFile(examplePath("transpose.hip"), options));
        };
        QCOMPARE(compare(with({.target = "gfx1100"}), with({.target = "gfx1100", .waveSize = 64})).optionChanges,
                 Messages{std::string("wave size: 32 against 64")});
    }

    void whatWasAssumedIsSaid() {
        CompileReport report = compileReport(requestForFile(examplePath("stencil.hip")));
        const auto assumptions = [&] { return toJson(report)["entries"][0]["occupancy"]["assumptions"].dump(); };
        VERIFY_CONTAINS(assumptions(), "Assumed 1024 threads");
        VERIFY_CONTAINS(assumptions(), "Assumed no dynamic LDS");
        applyLaunches(report, {{"", 256, 21800}});
        QCOMPARE(assumptions(), "[]");
        QCOMPARE(report.entries[0].metrics[Metric::WavesPerSimd], 2);
    }

    void aSavedReportOpensWhole() {
        const Json saved =
            toJson(compileReport(requestForFile(dataPath("kernels/features.hip"), {.target = "gfx1201"})));
        const Json reread = parseJson(dumpJson(saved));
        QVERIFY(toJson(fromJson<CompileReport>(JsonCursor(reread))) == saved);
        Json damaged = saved;
        damaged["waits"][0]["index"] = 1000000;
        VERIFY_FAILS(fromJson<CompileReport>(JsonCursor(damaged)), "/waits/0/index is past");
    }

    void alignmentsAreShortest() {
        std::mt19937 random(3);
        const auto lines = [&](std::size_t count) {
            std::vector<std::string_view> list(count);
            std::ranges::generate(list, [&] { return std::string_view("abcd").substr(random() % 4, 1); });
            return list;
        };
        for (int trial = 0; trial < 500; ++trial) {
            const auto a = lines(random() % 25);
            const auto b = lines(random() % 25);
            QCOMPARE(checkedMatches(a, b), longestCommonSubsequence(a, b));
        }
        const auto a = lines(3000);
        const auto b = lines(2500);
        QVERIFY(checkedMatches(a, b) > longestCommonSubsequence(a, b) * 9 / 10);
    }

    void renumberedRegistersAreNoChange() {
        QCOMPARE(withoutRegisterNumbers("global_load_dwordx2 v[4:5], v12, s[0:1] offset:16"),
                 "global_load_dwordx2 v*2, v, s*2 offset:16");
        const Listing before{.instructions = {{0, "v_mov_b32 v1, a2"}, {4, "s_branch L1"}, {8, "s_waitcnt vmcnt(1)"}}};
        const Listing after{.instructions = {{0, "v_mov_b32 v7, a9"}, {4, "s_branch L2"}, {8, "s_waitcnt vmcnt(0)"}}};
        std::vector<AlignedRow::Kind> kinds;
        std::ranges::transform(alignInstructions(before, after), std::back_inserter(kinds), &AlignedRow::kind);
        QCOMPARE(kinds,
                 (std::vector{AlignedRow::Kind::Renumbered, AlignedRow::Kind::Renumbered, AlignedRow::Kind::Changed}));
    }
};

HEDDLE_SUITE(ComparisonTest);

} // namespace

#include "comparison_test.moc"
