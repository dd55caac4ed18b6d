#include "engine/code/report/loom_reader.h"
#include "engine/kernel/guidance/adviser.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr std::string_view bothRules =
    R"({"kind": "loom.compile_report", "schema_version": 0, "status": {"code": 0}, "target_family": "amdgpu",
    "entries": {"rows": [{"function": "k", "target_resources": {"residency": {"current_tier": 5, "next_better_tier": 6, "limiting_resource_count": 2}}}]},
    "residency_constraints": {"rows": [
        {"function": "k", "limiting": false, "name": "amdgpu.sgpr"},
        {"function": "k", "limiting": true, "name": "amdgpu.lds", "unit": "bytes", "allocation_scope": "workgroup", "units": 21760, "reduction_units_to_next_better_tier": 256},
        {"function": "k", "limiting": true, "name": "amdgpu.vgpr", "unit": "registers", "allocation_scope": "subgroup", "units": 256, "reduction_units_to_next_better_tier": 16}]},
    "source_low": {"memory": {"bank_service_group_count": 1, "bank_service_groups": [
        {"function": "k", "source_root": "scratch", "model": {"evidence": "public-vendor-documentation"}, "summary": {"exact_packet_count": 2,
         "structural": {"conflicted_packet_count": 1, "extra_round_count": 8, "required_round_count": 24, "uncontended_round_count": 16}}}]}}})";

/// With the value at `pointer` replaced, or with none given, removed.
Advice adviceWith(const std::string& pointer, const std::optional<Json>& value) {
    const Json change{{"op", value ? "add" : "remove"}, {"path", pointer}, {"value", value.value_or(nullptr)}};
    const Json envelope{{"compiler", "a"},
                        {"target", "gfx1151"},
                        {"processor_mode", "default"},
                        {"document", parseJson(bothRules).patch(Json::array({change}))}};
    return adviseOn({.report = std::make_shared<const CompileReport>(readLoomReport(parseJson(envelope.dump())))}, "");
}

/// The two flags, and R and B for the suggestions.
std::string outcomeWith(const std::string& pointer, const std::optional<Json>& value = {}) {
    try {
        const Advice advice = adviceWith(pointer, value);
        std::string text = fmt::format("{:d}{:d} ", advice.residencyAvailable, advice.bankServiceAvailable);
        for (const Suggestion& each : advice.suggestions)
            text += each.kind == SuggestionKind::Residency ? 'R' : 'B';
        return text;
    } catch (const Error&) {
        return "error";
    }
}

class LoomRulesTest : public QObject {
    Q_OBJECT

private slots:

    void bothRulesGiveTheirNumbersAndEvidence() {
        const std::vector<Suggestion> suggestions = adviceWith("/mode", "details").suggestions;
        QCOMPARE(suggestions.size(), 2U);
        VERIFY_CONTAINS(
            suggestions[0].action,
            "amdgpu.lds by 256 bytes per workgroup, to 21504; amdgpu.vgpr by 16 registers per subgroup, to 240");
        VERIFY_CONTAINS(suggestions[1].action, "scratch: 1 conflicted packets take 8 extra rounds");
        Json wanted;
        for (const char* pointer : {"/entries/rows/0/target_resources/residency", "/residency_constraints/rows/1",
                                    "/residency_constraints/rows/2"})
            wanted[pointer] = parseJson(bothRules).at(Json::json_pointer(pointer));
        QVERIFY(suggestions[0].evidence == wanted);
        QVERIFY(suggestions[1].evidence.size() == 1);
        QVERIFY(suggestions[1].evidence.contains("/source_low/memory/bank_service_groups/0"));
    }

    void eachDefectHasItsOutcome() {
        const std::string registers = "/residency_constraints/rows/2/";
        const std::string group = "/source_low/memory/bank_service_groups/0/";
        QCOMPARE(outcomeWith("/source_low"), "10 R");
        QCOMPARE(outcomeWith(registers + "units"), "11 B");
        QCOMPARE(outcomeWith(registers + "reduction_units_to_next_better_tier"), "11 B");
        QCOMPARE(outcomeWith(registers + "reduction_units_to_next_better_tier", 257), "error");
        QCOMPARE(outcomeWith(registers + "reduction_units_to_next_better_tier", 0), "error");
        QCOMPARE(outcomeWith(registers + "name", "amdgpu.lds"), "error");
        QCOMPARE(outcomeWith("/entries/rows/0/target_resources/residency/limiting_resource_count", 1), "11 B");
        QCOMPARE(outcomeWith("/entries/rows/0/function", ""), "error");
        QCOMPARE(outcomeWith("/entries/rows/0/function"), "11 ");
        QCOMPARE(outcomeWith("/status/code", 1), "11 ");
        QCOMPARE(outcomeWith("/target_family", "xdna"), "11 ");
        QCOMPARE(outcomeWith("/residency_constraints"), "01 B");
        QCOMPARE(outcomeWith("/residency_constraints/count", 1), "error");
        for (const Json& evidence : {Json(), Json("vendor-software-model-unvalidated"), Json("hearsay")})
            QCOMPARE(outcomeWith(group + "model/evidence", evidence), "11 R");
        QCOMPARE(outcomeWith(group + "summary/structural/required_round_count", 25), "error");
        QCOMPARE(outcomeWith("/source_low/memory/bank_service_group_count", 2), "error");
    }

    void theRealReportNeedsNothing() {
        const Path file = sharedDataPath("loom/shared_memory_vector_tile.benchmark-envelope.compile-report.json");
        if (!pathExists(file))
            QSKIP("../shared/data is absent");
        const Json advice = jsonOf({"advise", file});
        QVERIFY(advice["residency_available"] == true);
        QVERIFY(advice["bank_service_available"] == true);
        QVERIFY(advice["suggestions"].empty());
    }
};

HEDDLE_SUITE(LoomRulesTest);

} // namespace

#include "loom_rules_test.moc"
