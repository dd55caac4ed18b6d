#include "engine/code/comparison_format.h"
#include "engine/code/report/loom_reader.h"
#include "engine/session/opened_file.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

using Edits = std::vector<std::pair<std::string, std::string>>;

/// A synthetic envelope of the hrx crate. Each edit sets a pointer to some JSON, with ' for ", or removes it.
Json envelope(const Edits& edits = {}) {
    Json json{{"compiler", "a"},
              {"target", "gfx1151"},
              {"processor_mode", "default"},
              {"document",
               {{"kind", "loom.compile_report"},
                {"schema_version", 0},
                {"backend", "amdgpu-hsaco"},
                {"target_key", "gfx1151"},
                {"mode", "summary"},
                {"entries", {{"rows", Json::array({{{"function", "k"}, {"allocation_spill_count", 0}}})}}}}}};
    for (auto [path, text] : edits) {
        const Json::json_pointer pointer(path);
        std::ranges::replace(text, '\'', '"');
        if (text.empty())
            json[pointer.parent_pointer()].erase(pointer.back());
        else
            json[pointer] = parseJson(text);
    }
    return json;
}

CompileReport loom(const Edits& edits = {}) {
    return readLoomReport(envelope(edits));
}

CompileReport withWaits(const std::string& table) {
    return loom({{"/document/wait_reason_summary_rows", table}});
}

std::string waitRow(const std::string& reason, const std::string& drained) {
    return fmt::format("{{'function': 'k', 'counter': 'lds', 'reason': '{}', 'summary': {{'drained_count': {}}}}}",
                       reason, drained);
}

std::vector<WaitReasonChange> waitChangesOf(const Comparison& comparison) {
    return comparison.waitChanges.value_or(std::vector<WaitReasonChange>(99));
}

class LoomTest : public QObject {
    Q_OBJECT

private slots:

    void absentIsUnknown() {
        const CompileReport report = loom();
        Metrics expected;
        expected[Metric::Spills] = 0;
        QCOMPARE(report.entries.at(0).metrics, expected);
        QVERIFY(!report.waitReasons);
        QVERIFY(!report.expansions);
        const EntryChange change = compare(report, report).changes.at(0);
        QCOMPARE(change.delta(Metric::Spills), Delta());
        QCOMPARE(change.delta(Metric::VectorRegisters), std::nullopt);
        for (const char* odd : {"-1", "1.5", "'76'"})
            QCOMPARE(loom({{"/document/entries/rows/0/code_byte_count", odd}}).entries.at(0).metrics[Metric::CodeBytes],
                     std::nullopt);
    }

    void unknownSchemasAreRefusedByName() {
        for (const char* version : {"1", "'0'", "0.0", ""})
            VERIFY_FAILS(loom({{"/document/schema_version", version}}), "unknown schema");
        VERIFY_FAILS(loom({{"/document/kind", "'loom.other'"}}), "loom.other");
        VERIFY_FAILS(loom({{"/compiler", "''"}}), "/compiler is empty");
        for (const char* target : {"'gfx11-generic'", "'gfx90a:xnack+'", "'GFX1151'"})
            VERIFY_FAILS(loom({{"/target", target}}), "not a device profile");
        VERIFY_FAILS(loom({{"/processor_mode", "'cu'"}}), "/processor_mode must be");
        QCOMPARE(loom({{"/target", "'amd.xdna.strix_halo.17f0_11'"}}).entries.size(), 1);
    }

    void refusalsNameWhatDiffers() {
        VERIFY_FAILS(compare(loom(), loom({{"/compiler", "'b'"}})), "compiler: Loom [a] against Loom [b]");
        VERIFY_FAILS(compare(loom(), loom({{"/target", "'gfx1100'"}})), "target: gfx1151 against gfx1100");
        VERIFY_FAILS(compare(loom(), loom({{"/processor_mode", "'compute_unit'"}})),
                     "processor mode: default against compute_unit");
        VERIFY_FAILS(compare(loom(), loom({{"/document/mode", "'details'"}})), "report mode");
        const CompileReport modeless = loom({{"/document/mode", ""}});
        VERIFY_FAILS(compare(modeless, modeless), "report mode: missing");
        QCOMPARE(compare(modeless, modeless, {.force = true}).differences.size(), 1);
        const CompileReport nullMode = loom({{"/document/mode", "null"}});
        QVERIFY(compare(nullMode, nullMode).differences.empty());
    }

    void malformedTablesAreErrors() {
        VERIFY_FAILS(loom({{"/document/entries", "{'count': 1}"}}), "/document/entries/rows is missing");
        VERIFY_FAILS(loom({{"/document/entries/count", "2"}}), "is 2, but the table has 1 rows");
        VERIFY_FAILS(loom({{"/document/entries/rows/0", "null"}}), "/document/entries/rows/0 must be an object");
        VERIFY_FAILS(loom({{"/document/entries", ""}}), "not collected");
        VERIFY_FAILS(withWaits("{'count': 1}"), "rows is missing");
        VERIFY_FAILS(withWaits("{'rows': [" + waitRow("m", "'3'") + "]}"), "drained_count must be a whole number");
        VERIFY_FAILS(loom({{"/document/source_low", "{'selection_summaries': {'rows': null}}"}}), "must be an array");
    }

    void bankDeltasAreSigned() {
        const auto withRounds = [](const char* rounds) {
            return loom(
                {{"/document/entries/rows/0/source_low_memory/bank_service/structural/extra_round_count", rounds}});
        };
        QCOMPARE(compare(withRounds("4"), withRounds("1")).changes.at(0).delta(Metric::BankExtraRounds),
                 (Delta{true, 3}));
    }

    void addedAndRemovedRowsHaveNullDeltas() {
        const auto named = [](const char* first, const char* second) {
            return loom(
                {{"/document/entries/rows",
                  fmt::format(
                      "[{{'function': '{}', 'code_byte_count': 4}}, {{'function': '{}', 'code_byte_count': 4}}]", first,
                      second)}});
        };
        const Json changes = toJson(compare(named("b", "a"), named("c", "b")))["changes"];
        std::string summary;
        for (const Json& change : changes)
            summary += change["function"].dump() + change["status"].dump() + change["delta"]["code_bytes"].dump();
        QCOMPARE(summary, "\"a\"\"removed\"null\"b\"\"same\"0\"c\"\"added\"null");
        QVERIFY(changes[0]["after"].is_null());
        QVERIFY(changes[2]["before"].is_null());
        QCOMPARE(changes[0]["delta"].size(), 11);
        VERIFY_FAILS(compare(named("a", "a"), loom()), "twice");
        VERIFY_FAILS(compare(loom(), named("", "a")), "no function name");
    }

    void notCollectedDiffersFromNone() {
        const CompileReport none = withWaits("{'count': 0}");
        QVERIFY(toJson(compare(none, none))["wait_reason_changes"] == Json::array());
        QVERIFY(toJson(compare(none, loom()))["wait_reason_changes"].is_null());
    }

    void waitDeltasHave65Bits() {
        const Comparison comparison =
            compare(withWaits("{'rows': [" + waitRow("m", "18446744073709551615") + ',' + waitRow("s", "1") + "]}"),
                    withWaits("{'rows': [" + waitRow("a", "1") + ',' + waitRow("m", "0") + "]}"));
        const std::vector<WaitReasonChange> changes = waitChangesOf(comparison);
        QCOMPARE(changes.size(), 3);
        QVERIFY(changes[0].status() == ChangeStatus::Added);
        QVERIFY(!changes[0].delta(WaitCount::Drained));
        QVERIFY(changes[2].status() == ChangeStatus::Removed);
        QVERIFY(!changes[2].delta(WaitCount::Drained));
        VERIFY_CONTAINS(dumpJson(toJson(comparison)), "\"drained_count\": -18446744073709551615,");
    }

    void oddWaitRowsCanBeListedButNotCompared() {
        for (const std::string& rows : {waitRow("m", "1") + ',' + waitRow("m", "1"), std::string("{'summary': {}}")}) {
            const CompileReport report = withWaits("{'rows': [" + rows + "]}");
            QVERIFY(!toJson(report)["wait_reasons"].empty());
            VERIFY_FAILS(compare(report, report), "cannot be compared");
        }
    }

    void allThreeContainersOpenAndKeepTheirJson() {
        const TemporaryFolder folder;
        const Json crate = envelope({{"/document/from_the_future", "[1, 18446744073709551615]"}});
        for (const Json& container :
             {crate, crate["document"], Json{{"type", "compile_report"}, {"compile_report", crate["document"]}}}) {
            const auto report = must(openFile(put(folder, "any name", container.dump())).report);
            QCOMPARE(report.identity.target, "gfx1151");
            const auto reopened = must(openFile(put(folder, "saved", dumpJson(toJson(report)))).report);
            QVERIFY(toJson(reopened)["original"] == container);
            QCOMPARE(compare(report, loom()).unchecked.size(), container == crate ? 0 : 2);
        }
    }

    void theRealReportGivesItsKnownFigures() {
        const Path path = sharedDataPath("loom/shared_memory_vector_tile.benchmark-envelope.compile-report.json");
        if (!pathExists(path))
            QSKIP("the real Loom report is not beside this checkout");
        const auto report = must(openFile(path).report);
        const Json json = toJson(report);
        const Json expected{{"function", "shared_memory_vector_tile_roundtrip"},
                            {"code_bytes", 76},
                            {"scalar_registers", 8},
                            {"vector_registers", 8},
                            {"local_bytes", 1024},
                            {"private_bytes", 0},
                            {"spills", 0},
                            {"occupancy_percent", 100},
                            {"bank_extra_rounds", nullptr}};
        for (const auto& [key, value] : expected.items())
            QCOMPARE(json["entries"][0][key].dump(), value.dump());
        QVERIFY(json["expansions"][0]["source_op"] == "kernel.barrier");
        QVERIFY(json["expansions"][0]["maximum_emitted_low_op_count"].is_null());
        QVERIFY(json["wait_reasons"][1]["reason"] == "amdgpu.program_exit");

        const Comparison comparison = compare(report, report);
        const Json delta = toJson(comparison)["changes"][0]["delta"];
        QCOMPARE(std::count(delta.begin(), delta.end(), Json(0)), 7);
        QCOMPARE(std::count(delta.begin(), delta.end(), Json()), 4);
        std::string order;
        for (const WaitReasonChange& change : waitChangesOf(comparison))
            order += change.counter + change.reason.substr(6, 2) + ' ';
        QCOMPARE(order, "lds.b lds.s smem.s vmem_load.s vmem_store.p ");
    }
};

HEDDLE_SUITE(LoomTest);

} // namespace

#include "loom_test.moc"
