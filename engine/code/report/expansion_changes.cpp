#include "engine/code/report/expansion_changes.h"

#include "engine/base/mapped.h"
#include "engine/base/sorting.h"

namespace heddle {
namespace {

Figure sumOf(const Figure& a, const Figure& b) {
    return a && b && *a + *b >= *a ? Figure(*a + *b) : std::nullopt;
}

void add(std::optional<Expansion>& total, const Expansion& row) {
    if (!total) {
        total = row;
        return;
    }
    total =
        Expansion{.function = row.function,
                  .sourceOperation = row.sourceOperation,
                  .selected = sumOf(total->selected, row.selected),
                  .emitted = sumOf(total->emitted, row.emitted),
                  .mostEmitted = total->mostEmitted && row.mostEmitted ? std::max(total->mostEmitted, row.mostEmitted)
                                                                       : std::nullopt};
}

} // namespace

std::optional<Delta> ExpansionChange::delta() const {
    return deltaOf(before ? before->emitted : 0, after ? after->emitted : 0);
}

ChangeStatus ExpansionChange::status() const {
    if (!before || !after)
        return before ? ChangeStatus::Removed : ChangeStatus::Added;
    return before->selected == after->selected && before->emitted == after->emitted &&
                   before->mostEmitted == after->mostEmitted
               ? ChangeStatus::Same
               : ChangeStatus::Changed;
}

std::vector<Expansion> expansionsOf(const CompileReport& report, const std::optional<Entry>& entry) {
    std::vector<Expansion> rows;
    if (report.expansions && entry)
        std::ranges::copy_if(*report.expansions, std::back_inserter(rows),
                             [&](const Expansion& row) { return row.function == entry->name.function; });
    return rows;
}

std::vector<ExpansionChange> expansionChanges(const EntryChange& kernel, const CompileReport& before,
                                              const CompileReport& after) {
    std::map<std::string, ExpansionChange> byKind;
    for (const auto& [rows, side] : {std::pair(expansionsOf(before, kernel.before), &ExpansionChange::before),
                                     std::pair(expansionsOf(after, kernel.after), &ExpansionChange::after)}) {
        if (rows.empty())
            return {};
        for (const Expansion& row : rows)
            add(byKind.try_emplace(row.sourceOperation,
                                   ExpansionChange{kernel.function, kernel.name, row.sourceOperation})
                        .first->second.*
                    side,
                row);
    }
    auto changes = mapped<ExpansionChange>(byKind, [](auto& row) { return std::move(row.second); });
    stableSort(changes, std::greater(), [](const ExpansionChange& each) {
        return std::pair(each.delta().value_or(Delta()).magnitude, each.after ? each.after->emitted : Figure());
    });
    return changes;
}

std::optional<std::vector<ExpansionChange>> expansionChanges(const Comparison& comparison) {
    if (!comparison.before.expansions || !comparison.after.expansions)
        return std::nullopt;
    std::vector<ExpansionChange> changes;
    for (const EntryChange& kernel : comparison.changes)
        std::ranges::move(expansionChanges(kernel, comparison.before, comparison.after), std::back_inserter(changes));
    return changes;
}

} // namespace heddle
