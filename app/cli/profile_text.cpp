#include "app/cli/profile_text.h"

#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/compile/names/kernel_labels.h"
#include "engine/launch/profile_views.h"
#include "engine/run/profile/profile_changes.h"

#include <set>

namespace heddle::commands {
namespace {

constexpr std::size_t mostAccessesShown = 12;
constexpr std::size_t mostWaitsShown = 5;

/// Passes, ideal passes, sectors, the share of them used, and active lanes.
void addCounts(std::vector<std::string>& row, const AccessCounts& counts) {
    const auto use = sectorUsePercent(counts);
    const auto unless0 = [](std::uint64_t value) { return value == 0 ? "-" : std::to_string(value); };
    row.insert(row.end(), {std::to_string(counts.requests), unless0(counts.passes), unless0(counts.idealPasses),
                           unless0(counts.sectors), use ? fmt::format("{:.0f}%", *use) : "-",
                           fmt::format("{:.1f}", activeLanesPerRequest(counts).value_or(0))});
}

TextTable countsTable(std::vector<std::string> leading, const std::vector<std::string>& trailing = {}) {
    leading.insert(leading.end(), {">requests", ">passes", ">ideal", ">sectors", ">used", ">lanes"});
    leading.insert(leading.end(), trailing.begin(), trailing.end());
    return TextTable(std::move(leading));
}

std::string leftOut(std::size_t count, std::size_t shown) {
    return count > shown ? fmt::format("  {} more; --details lists them.\n", count - shown) : "";
}

std::string summaryText(const MemoryProfile& profile) {
    const MemoryTotals totals = profile.totals();
    const auto byKind = [](const std::array<AccessCounts, 3>& counts, std::uint64_t AccessCounts::* figure) {
        return fmt::format("{} in loads, {} in stores{}", counts[0].*figure, counts[1].*figure,
                           counts[2].requests > 0 ? fmt::format(", {} in atomics", counts[2].*figure) : "");
    };
    std::string text;
    if (totals.allShared().requests > 0)
        text += fmt::format("  {}: {}; with no bank conflicts there would be {} in all\n", inOwnTerms("LDS passes"),
                            byKind(totals.shared, &AccessCounts::passes), totals.allShared().idealPasses);
    if (const auto use = sectorUsePercent(totals.allGlobal()))
        text += fmt::format("  Global sectors: {}; {:.0f}% of their bytes used\n",
                            byKind(totals.global, &AccessCounts::sectors), *use);
    std::vector<std::string> operations;
    for (const auto& [type, count] : profile.operationsByType())
        operations.push_back(fmt::format("{} {}", count, type));
    if (!operations.empty())
        text += "  Operations: " + join(operations, ", ") +
                (profile.floatOperations() > 0 && profile.intensity()
                     ? fmt::format("; {:.3g} floating-point operations for each byte touched\n",
                                   profile.intensity().value_or(0))
                     : "\n");
    return text;
}

std::string accessText(const MemoryProfile& profile, bool everything) {
    const std::vector<AccessGroup> groups = groupAccesses(profile);
    const std::size_t shown = everything ? groups.size() : std::min(groups.size(), mostAccessesShown);
    TextTable table = countsTable({">line", "array", "instruction"}, {"basis", "bank model"});
    for (const auto& [access, instructions] : std::span(groups).first(shown)) {
        std::vector<std::string> row{lineCell(access.instruction.line),
                                     access.array.empty() ? fmt::format("({})", nameOf(access.space)) : access.array,
                                     access.instruction.mnemonic +
                                         (instructions > 1 ? fmt::format(" x{}", instructions) : "")};
        addCounts(row, access.counts);
        row.insert(row.end(), {std::string(nameOf(access.instruction.basis)),
                               std::string(access.evidence ? nameOf(*access.evidence) : "")});
        table.add(std::move(row));
    }
    std::map<std::string, std::set<std::uint32_t>> doubts;
    for (const AccessGroup& group : groups)
        if (group.access.instruction.basis == Basis::Estimate)
            doubts[worded(group.access.instruction.doubt)].insert(group.access.instruction.line);
    std::string text = table.isEmpty() ? "" : '\n' + table.render("  ") + leftOut(groups.size(), shown);
    for (const auto& [doubt, lines] : doubts) {
        std::vector<std::string> numbers;
        for (const std::uint32_t line : lines)
            if (line != 0)
                numbers.push_back(std::to_string(line));
        text += fmt::format("  Estimated{}{}: {}.\n", numbers.empty() ? "" : " on line ", join(numbers, ", "), doubt);
    }
    return text;
}

std::string sumsText(const MemoryProfile& profile) {
    const auto add = [](TextTable& table, std::vector<std::string> row, const MemoryTotals& totals) {
        addCounts(row, totals.all());
        row.emplace_back(totals.estimated ? "estimate" : "");
        table.add(std::move(row));
    };
    TextTable lines = countsTable({">line"}, {""});
    for (const auto& [line, totals] : profile.byLine())
        add(lines, {lineCell(line)}, totals);
    TextTable arrays = countsTable({"array", "space"}, {""});
    for (const auto& [array, totals] : profile.byArray())
        add(arrays, {array.second.empty() ? "-" : array.second, std::string(nameOf(array.first))}, totals);
    return lines.isEmpty() ? "" : '\n' + lines.render("  ") + '\n' + arrays.render("  ");
}

std::string waitText(const std::vector<WaitProfile>& waits, bool everything) {
    const std::size_t shown = everything ? waits.size() : std::min(waits.size(), mostWaitsShown);
    TextTable table({">line", "wait", "counter", "reason", ">ran about"});
    for (const WaitProfile& wait : std::span(waits).first(shown))
        table.add({lineCell(wait.line), wait.instruction, wait.counter, wait.reason, cell(wait.executions)});
    return table.isEmpty() ? "" : '\n' + table.render("  ") + leftOut(waits.size(), shown);
}

std::string counterText(const std::vector<CounterReading>& readings, bool everything) {
    TextTable table({"counter", ">measured", ">modelled", "as"});
    std::size_t shown = 0;
    for (; shown < readings.size() && (everything || shown < mostAccessesShown || readings[shown].modelled); ++shown) {
        const CounterReading& reading = readings[shown];
        table.add({reading.name + (reading.unit.empty() ? "" : fmt::format(" ({})", reading.unit)),
                   fmt::format("{:.15g}", reading.measured), cell(reading.modelled),
                   reading.meaning.text() + (reading.estimated ? " (estimate)" : "")});
    }
    return table.isEmpty() ? "" : '\n' + table.render("  ") + leftOut(readings.size(), shown);
}

} // namespace

std::string profileText(const LaunchResult& launch, bool everything) {
    if (!launch.memory)
        return counterText(launch.counters, everything);
    const MemoryProfile& profile = *launch.memory;
    std::string text = fmt::format("\nMemory of {}, modelled on the CPU executor{}\n", labelOf(launch.kernel),
                                   profile.sampled() ? fmt::format("; sampled, and scaled up from {} of {} {}",
                                                                   profile.profiledWorkgroups, profile.workgroups,
                                                                   inOwnTerms("workgroups"))
                                                     : "");
    text += summaryText(profile) + accessText(profile, everything) + (everything ? sumsText(profile) : "");
    return text + (profile.waits ? waitText(*profile.waits, everything) : "") +
           counterText(launch.counters, everything);
}

std::string profileChangesText(const std::string& kernel, const MemoryProfile& before, const MemoryProfile& after) {
    TextTable table({"", ">other", ">this", ">change", ""});
    for (const ArrayChange& change : arrayChanges(before, after)) {
        constexpr std::array<std::string_view, 4> units{"passes", "sectors", "constant requests", "scratch requests"};
        const std::uint64_t earlier = change.costOf(change.before);
        const std::uint64_t later = change.costOf(change.after);
        if (earlier != later)
            table.add({std::string(trim(fmt::format("{} {} {}", change.array, nameOf(change.kind),
                                                    inOwnTerms(units.at(static_cast<std::size_t>(change.space)))))),
                       std::to_string(earlier), std::to_string(later), cell(deltaOf(earlier, later)),
                       change.estimated ? "estimate" : ""});
    }
    for (const WaitFrequencyChange& change : waitChanges(before, after).value_or(std::vector<WaitFrequencyChange>()))
        if (change.before != change.after)
            table.add({fmt::format("waits run: {}, {}", change.counter, change.reason), cell(change.before),
                       cell(change.after), cell(deltaOf(change.before, change.after)), "about"});
    return table.isEmpty() ? fmt::format("\nThe memory profile of {} is the same in both.\n", kernel)
                           : fmt::format("\nWhat changed in the memory profile of {}\n{}", kernel, table.render("  "));
}

} // namespace heddle::commands
