#include "engine/code/comparison_format.h"

#include "engine/code/report/expansion_changes.h"

namespace heddle {
namespace {

void entryChangeFields(Fields& fields, const EntryChange& change, bool onlyLoomMetrics) {
    // The change in `local_bytes` is of the total, which has the launch's dynamic LDS too.
    const auto sideFields = [&](Fields& inner, Entry& entry) {
        listFields(inner, entry);
        if (!onlyLoomMetrics)
            inner.derive("total_local_bytes", entry.launchedMetrics()[Metric::LocalBytes]);
    };
    fields.derive("function", change.function);
    fields.derive("status", [&] { return change.status(); });
    fields.derive("regressed", onlyIf(change.before && change.after, change.overall() == Trend::Worse));
    fields.derive("code_changed", change.codeChanged());
    fields.derive("before", change.before, sideFields);
    fields.derive("after", change.after, sideFields);
    fields.group("delta", [&](Fields& inner) {
        for (const MetricInfo& info : allMetrics)
            if (info.comparedByLoom || !onlyLoomMetrics)
                inner.derive(info.key, numberOf(change.delta(info.metric)));
    });
}

void waitChangeFields(Fields& fields, const WaitReasonChange& change) {
    fields.derive("function", change.function);
    fields.derive("counter", change.counter);
    fields.derive("reason", change.reason);
    fields.derive("isa_counter", unlessEmpty(change.isaCounter));
    fields.derive("status", [&] { return change.status(); });
    fields.derive("before", change.before);
    fields.derive("after", change.after);
    fields.group("delta", [&](Fields& inner) {
        for (std::size_t i = 0; i < waitCountKeys.size(); ++i)
            inner.derive(waitCountKeys.at(i), numberOf(change.delta(static_cast<WaitCount>(i))));
    });
}

void expansionChangeFields(Fields& fields, const ExpansionChange& change) {
    fields.derive("function", change.function);
    fields.derive("source_op", change.sourceOperation);
    fields.derive("status", [&] { return change.status(); });
    fields.derive("before", change.before);
    fields.derive("after", change.after);
    fields.derive("delta", [&] { return numberOf(change.delta()); });
}

void pairFields(Fields& fields, KernelPair& pair) {
    fields.add("before", pair.before);
    fields.add("after", pair.after);
}

} // namespace

void listFields(Fields& fields, Comparison& comparison) {
    const bool bothLoom = comparison.before.loom && comparison.after.loom;
    const auto shared = [&](std::string ReportIdentity::* member) {
        const std::string& value = comparison.after.identity.*member;
        return comparison.before.identity.*member == value ? unlessEmpty(value) : std::nullopt;
    };
    fields.document("heddle.comparison", 1);
    fields.derive("compiler", shared(&ReportIdentity::compiler));
    fields.derive("target", shared(&ReportIdentity::target));
    fields.convert(
        "forced", [&] { return !comparison.differences.empty(); }, [&](bool read) { comparison.options.force = read; });
    fields.derive("differences", comparison.differences);
    fields.derive("unchecked", comparison.unchecked);
    fields.derive("option_changes", comparison.optionChanges);
    fields.add("pairs", comparison.options.pairs, pairFields);
    fields.derive("findings", comparison.findings);
    fields.derive("changes", comparison.changes,
                  [&](Fields& inner, const EntryChange& each) { entryChangeFields(inner, each, bothLoom); });
    fields.derive("wait_reason_changes", comparison.waitChanges, waitChangeFields);
    fields.derive("expansion_changes", [&] { return expansionChanges(comparison); }, expansionChangeFields);
    fields.add("before_report", comparison.before);
    fields.add("after_report", comparison.after);
    if (fields.isReading())
        comparison = compare(std::move(comparison.before), std::move(comparison.after), comparison.options);
}

} // namespace heddle
