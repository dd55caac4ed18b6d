#include "engine/code/report/comparison.h"

#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/compile/nvcc.h"

#include <algorithm>
#include <set>
#include <utility>

namespace heddle {
namespace {

std::string describeCompiler(const ReportIdentity& identity) {
    constexpr std::size_t shownDigits = 12;
    return identity.compiler.empty()
               ? identity.compilerName
               : fmt::format("{} [{}]", identity.compilerName, identity.compiler.substr(0, shownDigits));
}

/// A binary has no digest of its compiler, only a name.
Message namedCompilers(const ReportIdentity& before, const ReportIdentity& after) {
    return before.compilerName == after.compilerName
               ? phrase("compiler (both are by {})", after.compilerName)
               : phrase("compiler ({} against {})", before.compilerName, after.compilerName);
}

void checkIdentities(Comparison& comparison) {
    const CompileReport& before = comparison.before;
    const CompileReport& after = comparison.after;
    const auto differ = [&](const Message& what, std::string_view first, std::string_view second) {
        comparison.differences.push_back(phrase("{}: {} against {}", what, first, second));
    };
    const auto check = [&](const Message& what, std::string_view first, std::string_view second) {
        if (first.empty() || second.empty())
            comparison.unchecked.emplace_back(what);
        else if (first != second)
            differ(what, first, second);
    };
    const auto modeOf = [](const ReportIdentity& identity) {
        return identity.processorMode ? nameOf(*identity.processorMode) : "";
    };

    const bool bothNamed = !before.identity.compiler.empty() && !after.identity.compiler.empty();
    // Reports that were saved before Heddle used nvcc are clang's, and must still compare with new ones.
    if (bothNamed && !before.loom && !after.loom &&
        isNvcc(before.identity.compilerName) != isNvcc(after.identity.compilerName))
        comparison.optionChanges.push_back(phrase("the compiler, from {} to {}, which alone may explain any difference",
                                                  before.identity.compilerName, after.identity.compilerName));
    else if ((before.loom == nullptr) != (after.loom == nullptr) ||
             (bothNamed && before.identity.compiler != after.identity.compiler))
        differ(phrase("compiler"), describeCompiler(before.identity), describeCompiler(after.identity));
    else if (!bothNamed)
        comparison.unchecked.push_back(before.loom ? phrase("compiler")
                                                   : namedCompilers(before.identity, after.identity));
    check(phrase("target"), before.identity.target, after.identity.target);
    check(phrase("processor mode"), modeOf(before.identity), modeOf(after.identity));
    if (!before.loom || !after.loom)
        return;
    const std::array<Message, 3> keyNames{std::string("backend"), std::string("target_key"), phrase("report mode")};
    for (std::size_t i = 0; i < keyNames.size(); ++i) {
        const std::string& first = before.loom->comparabilityKeys[i];
        const std::string& second = after.loom->comparabilityKeys[i];
        if (first != second || first.empty())
            differ(keyNames[i], first.empty() ? "missing" : first, second.empty() ? "missing" : second);
    }
}

Messages optionChangesOf(const CompileOptions& before, const CompileOptions& after) {
    Messages changes;
    const auto check = [&](const Message& what, const std::string& first, const std::string& second) {
        if (first != second)
            changes.push_back(
                phrase("{}: {} against {}", what, first.empty() ? "none" : first, second.empty() ? "none" : second));
    };
    const auto lanes = [](const CompileOptions& options) {
        const Target* target = findTarget(options.target);
        return std::to_string(options.waveSize.value_or(target != nullptr ? target->waveSize.value : 0));
    };
    check(phrase("macros"), join(before.defines, " "), join(after.defines, " "));
    check(phrase("optimisation"), "-O" + before.optimisation, "-O" + after.optimisation);
    check(phrase("flags"), join(before.flags, " "), join(after.flags, " "));
    check(phrase("target features"), before.features, after.features);
    check(phrase("wave size"), lanes(before), lanes(after));
    return changes;
}

using EntriesByFunction = std::map<std::string, const Entry*>;

EntriesByFunction indexEntries(const CompileReport& report, const Message& side) {
    EntriesByFunction entries;
    for (const Entry& entry : report.entries) {
        if (entry.name.function.empty())
            fail("the {} report has an entry with no function name, so it cannot be compared", side);
        if (!entries.emplace(entry.name.function, &entry).second)
            fail("the {} report lists the function '{}' twice, so it cannot be compared", side, entry.name.function);
    }
    return entries;
}

EntryChange changeOf(const Entry* before, const Entry* after) {
    const KernelName& name = (after != nullptr ? after : before)->name;
    EntryChange change{.function = name.function, .name = name.name};
    if (before != nullptr)
        change.before = *before;
    if (after != nullptr)
        change.after = *after;
    if (before != nullptr && before->name.name != name.name)
        change.name = fmt::format("{} → {}", before->name.name, name.name);
    return change;
}

void pairEntries(Comparison& comparison) {
    EntriesByFunction before = indexEntries(comparison.before, phrase("first"));
    EntriesByFunction after = indexEntries(comparison.after, phrase("second"));
    for (const KernelPair& pair : comparison.options.pairs) {
        const auto find = [](const CompileReport& report, const std::string& name, const Message& side) {
            return &report.entries[withPlace(side, [&] { return findKernel(report.kernelNames(), name); })];
        };
        const Entry* first = find(comparison.before, pair.before, phrase("in the first report"));
        const Entry* second = find(comparison.after, pair.after, phrase("in the second report"));
        comparison.changes.push_back(changeOf(first, second));
        // A paired kernel that is in both reports is neither added nor removed.
        const bool firstInBoth = after.contains(first->name.function);
        const bool secondInBoth = before.contains(second->name.function);
        before.erase(first->name.function);
        after.erase(second->name.function);
        if (firstInBoth)
            after.erase(first->name.function);
        if (secondInBoth)
            before.erase(second->name.function);
    }

    // Two kernels of one report: the others against themselves would say nothing.
    const ReportIdentity& identity = comparison.before.identity;
    if (!comparison.options.pairs.empty() && !identity.sourceDigest.empty() &&
        identity.sourceDigest == comparison.after.identity.sourceDigest && comparison.differences.empty())
        return;

    // A kernel whose parameters changed keeps its short name, and is still the same kernel.
    std::map<std::string, const Entry*> vanished;
    for (const auto& [function, entry] : before)
        if (!after.contains(function))
            vanished[entry->name.name] = entry;
    std::map<std::string, EntryChange> rest;
    for (const auto& [function, entry] : after) {
        const auto same = before.find(function);
        const Entry* earlier = same != before.end() ? same->second : std::exchange(vanished[entry->name.name], nullptr);
        rest[function] = changeOf(earlier, entry);
        if (earlier != nullptr)
            before.erase(earlier->name.function);
    }
    for (const auto& [function, entry] : before)
        rest[function] = changeOf(entry, nullptr);
    for (auto& row : rest)
        comparison.changes.push_back(std::move(row.second));
}

using WaitRows = std::map<std::pair<std::string, std::string>, const WaitReason*>;

std::map<std::string, WaitRows> indexWaits(const std::vector<WaitReason>& rows, const Message& side) {
    std::map<std::string, WaitRows> byFunction;
    for (const WaitReason& row : rows) {
        if (row.function.empty() || row.counter.empty() || row.reason.empty())
            fail("the {} report has a wait row that lacks its function, counter or reason, so it cannot be compared",
                 side);
        if (!byFunction[row.function].emplace(std::pair(row.counter, row.reason), &row).second)
            fail("the {} report lists the waits of {} on {} for {} twice, so it cannot be compared", side, row.function,
                 row.counter, row.reason);
    }
    return byFunction;
}

void appendWaitChanges(const std::string& function, const std::string& name, const WaitRows& before,
                       const WaitRows& after, std::vector<WaitReasonChange>& changes) {
    WaitRows either = after;
    either.insert(before.begin(), before.end());
    for (const auto& [identity, row] : either) {
        WaitReasonChange& change =
            changes.emplace_back(WaitReasonChange{function, name, row->counter, row->reason, row->isaCounter, {}, {}});
        if (const auto found = before.find(identity); found != before.end())
            change.before = found->second->counts;
        if (const auto found = after.find(identity); found != after.end())
            change.after = found->second->counts;
    }
}

/// Its waits are unknown, which is not the same as none.
bool isUnanalysed(const std::optional<Entry>& entry) {
    return entry && !entry->listing && !entry->bytesDigest.empty();
}

std::vector<WaitReasonChange> compareWaits(const Comparison& comparison, const std::vector<WaitReason>& first,
                                           const std::vector<WaitReason>& second) {
    auto before = indexWaits(first, phrase("first"));
    auto after = indexWaits(second, phrase("second"));
    // Functions that are no entries, such as those that kernels call, go by their names.
    std::set<std::string> others;
    for (const auto* side : {&before, &after})
        for (const auto& rows : *side)
            others.insert(rows.first);
    for (const CompileReport* report : {&comparison.before, &comparison.after})
        for (const Entry& entry : report->entries)
            others.erase(entry.name.function);

    std::vector<WaitReasonChange> changes;
    std::size_t inRequestedPairs = 0;
    for (std::size_t i = 0; i < comparison.changes.size(); ++i) {
        const EntryChange& change = comparison.changes[i];
        if (isUnanalysed(change.before) || isUnanalysed(change.after))
            continue;
        appendWaitChanges(change.function, change.name, before[change.before ? change.before->name.function : ""],
                          after[change.after ? change.after->name.function : ""], changes);
        if (i < comparison.options.pairs.size())
            inRequestedPairs = changes.size();
    }
    std::map<std::string, std::string> names = comparison.after.displayNames();
    names.merge(comparison.before.displayNames());
    for (const std::string& function : others)
        appendWaitChanges(function, names[function], before[function], after[function], changes);
    std::ranges::sort(changes.begin() + static_cast<std::ptrdiff_t>(inRequestedPairs), changes.end(), {},
                      [](const WaitReasonChange& row) { return std::tie(row.function, row.counter, row.reason); });
    return changes;
}

/// Greater for a worse regression. Spills and scratch cost more than lost waves, and those more than size.
auto severityOf(const EntryChange& change) {
    constexpr std::array order{Trend::Same, Trend::Better, Trend::Unknown, Trend::Changed, Trend::Worse};
    const auto growth = [&](Metric metric) {
        const Delta delta = change.delta(metric).value_or(Delta());
        return static_cast<double>(delta.magnitude) * (delta.negative ? -1 : 1);
    };
    return std::tuple(std::ranges::find(order, change.overall()) - order.begin(), growth(Metric::Spills),
                      growth(Metric::PrivateBytes), -growth(Metric::OccupancyPercent), growth(Metric::VectorRegisters),
                      growth(Metric::LocalBytes), growth(Metric::CodeBytes));
}

void putWorstFirst(std::vector<EntryChange>& changes, std::size_t kept) {
    std::vector<std::pair<decltype(severityOf({})), std::size_t>> ranked;
    for (std::size_t i = kept; i < changes.size(); ++i)
        ranked.emplace_back(severityOf(changes[i]), i);
    stableSort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<EntryChange> sorted(changes.begin(), changes.begin() + static_cast<std::ptrdiff_t>(kept));
    for (const auto& each : ranked)
        sorted.push_back(std::move(changes[each.second]));
    changes = std::move(sorted);
}

template <typename Value>
ChangeStatus statusOf(const std::optional<Value>& before, const std::optional<Value>& after, bool same) {
    if (!before)
        return ChangeStatus::Added;
    if (!after)
        return ChangeStatus::Removed;
    return same ? ChangeStatus::Same : ChangeStatus::Changed;
}

} // namespace

KernelPair parseKernelPair(std::string_view text) {
    const auto names = splitOutsideBrackets(text, '=');
    if (names.size() != 2 || names[0].empty() || names[1].empty())
        fail("'{}' is not a pair of kernels; write BEFORE=AFTER", text);
    return {std::string(names[0]), std::string(names[1])};
}

Trend EntryChange::trend(Metric metric) const {
    const std::optional<Delta> change = delta(metric);
    if (!change)
        return Trend::Unknown;
    if (change->magnitude == 0)
        return Trend::Same;
    // Where only one side has dynamic LDS of unknown size, its figures are bounds.
    if (before && after && before->lacksDynamicLds() != after->lacksDynamicLds() &&
        (metric == Metric::LocalBytes || metric == Metric::OccupancyPercent))
        return Trend::Changed;
    const Preference preference = infoOf(metric).preference;
    const Trend direction = change->negative == (preference == Preference::Higher) ? Trend::Worse : Trend::Better;
    const bool matters = (preference != Preference::LowerForOccupancy && metric != Metric::WavesPerSimd) ||
                         trend(Metric::OccupancyPercent) == direction;
    return preference != Preference::Neither && matters ? direction : Trend::Changed;
}

Trend EntryChange::judgement(Metric metric) const {
    const Trend plain = trend(metric);
    return infoOf(metric).isTradeOff() && (plain == Trend::Better || plain == Trend::Worse) ? Trend::Changed : plain;
}

Trend EntryChange::judgement() const {
    for (const Trend direction : {Trend::Worse, Trend::Better})
        if (trend(Metric::Spills) == direction || trend(Metric::PrivateBytes) == direction)
            return direction;
    return status() == ChangeStatus::Changed ? Trend::Changed : overall();
}

std::optional<bool> EntryChange::codeChanged() const {
    if (before && after && before->listing && after->listing)
        return before->listing->codeDigest != after->listing->codeDigest;
    if (before && after && !before->bytesDigest.empty() && !after->bytesDigest.empty())
        return before->bytesDigest != after->bytesDigest;
    return std::nullopt;
}

Trend EntryChange::overall() const {
    if (status() != ChangeStatus::Changed)
        return status() == ChangeStatus::Same ? Trend::Same : Trend::Unknown;
    for (const Trend direction : {Trend::Worse, Trend::Better})
        for (const Metric metric : {Metric::Spills, Metric::PrivateBytes, Metric::OccupancyPercent})
            if (trend(metric) == direction)
                return direction;
    return Trend::Changed;
}

ChangeStatus EntryChange::status() const {
    if (!before || !after)
        return statusOf(before, after, false);
    Metrics earlier = before->launchedMetrics();
    const Metrics later = after->launchedMetrics();
    const std::optional<bool> hasOtherCode = codeChanged();
    // The same code has the same spills, though a cubin does not record them.
    for (const Metric metric : {Metric::Spills, Metric::VectorSpills})
        if (hasOtherCode == false && (!earlier[metric] || !later[metric]))
            earlier[metric] = later[metric];
    return statusOf(before, after, earlier == later && !hasOtherCode.value_or(false));
}

ChangeStatus WaitReasonChange::status() const {
    return statusOf(before, after, before == after);
}

NotComparable::NotComparable(Messages differences)
    : Error(phrase("the reports are not comparable: they differ in ") + join(differences, "; ")),
      m_differences(std::move(differences)) {}

Comparison compare(CompileReport before, CompileReport after, const CompareOptions& options) {
    Comparison comparison{.before = std::move(before), .after = std::move(after), .options = options};
    checkIdentities(comparison);
    if (!comparison.differences.empty() && !options.force)
        throw NotComparable(comparison.differences);
    if (comparison.before.source && comparison.after.source)
        std::ranges::move(optionChangesOf(comparison.before.source->options, comparison.after.source->options),
                          std::back_inserter(comparison.optionChanges));
    pairEntries(comparison);
    if (comparison.before.binary || comparison.after.binary)
        putWorstFirst(comparison.changes, options.pairs.size());
    if (comparison.before.waitReasons && comparison.after.waitReasons)
        comparison.waitChanges =
            compareWaits(comparison, *comparison.before.waitReasons, *comparison.after.waitReasons);
    return comparison;
}

} // namespace heddle
