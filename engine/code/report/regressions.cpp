#include "engine/code/report/regressions.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace heddle {
namespace {

constexpr std::array<std::pair<std::string_view, Metric>, 12> metricRules{{
    {"spills", Metric::Spills},
    {"occupancy", Metric::OccupancyPercent},
    {"registers", Metric::VectorRegisters},
    {"registers", Metric::AccumulatorRegisters},
    {"registers", Metric::ScalarRegisters},
    {"vgprs", Metric::VectorRegisters},
    {"agprs", Metric::AccumulatorRegisters},
    {"sgprs", Metric::ScalarRegisters},
    {"lds", Metric::LocalBytes},
    {"scratch", Metric::PrivateBytes},
    {"code", Metric::CodeBytes},
    {"bank_conflicts", Metric::BankExtraRounds},
}};

constexpr std::array statusRules{ChangeStatus::Added, ChangeStatus::Removed, ChangeStatus::Changed};

} // namespace

FailureRules::FailureRules(const std::vector<std::string>& names) {
    for (const std::string& given : names) {
        const std::string name = toLower(trim(given));
        const std::size_t before = m_metrics.size() + m_statuses.size();
        for (const auto& [rule, metric] : metricRules)
            if (rule == name)
                m_metrics.push_back(metric);
        for (const MetricInfo& info : allMetrics)
            if (info.key == name)
                m_metrics.push_back(info.metric);
        std::ranges::copy_if(statusRules, std::back_inserter(m_statuses),
                             [&](ChangeStatus status) { return nameOf(status) == name; });
        if (m_metrics.size() + m_statuses.size() == before)
            fail("unknown rule '{}'; use {}, or the JSON name of a figure", given, join(knownNames(), ", "));
    }
    std::ranges::sort(m_metrics);
    m_metrics.erase(std::ranges::unique(m_metrics).begin(), m_metrics.end());
}

std::vector<std::string> FailureRules::knownNames() {
    std::vector<std::string> names;
    for (const auto& rule : metricRules)
        if (names.empty() || names.back() != rule.first)
            names.emplace_back(rule.first);
    for (const ChangeStatus status : statusRules)
        names.emplace_back(nameOf(status));
    return names;
}

FailureRules::Outcome FailureRules::check(const Comparison& comparison) const {
    Outcome outcome;
    for (const EntryChange& change : comparison.changes) {
        if (std::ranges::count(m_statuses, change.status()) > 0)
            outcome.findings.push_back(fmt::format("{}: {}", change.name, nameOf(change.status())));
        if (!change.before || !change.after)
            continue;
        for (const Metric metric : m_metrics) {
            const MetricInfo& info = infoOf(metric);
            const Figure before = change.figureBefore(metric);
            const Figure after = change.figureAfter(metric);
            if (!before || !after)
                outcome.undecided.push_back(fmt::format("{}: {} unknown", change.name, info.label.text()));
            else if (info.preference == Preference::Higher ? *after < *before : *after > *before)
                outcome.findings.push_back(
                    fmt::format("{}: {} went from {} to {}", change.name, info.label.text(), *before, *after));
        }
    }
    return outcome;
}

} // namespace heddle
