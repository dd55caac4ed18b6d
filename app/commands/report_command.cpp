#include "app/commands/inputs.h"
#include "app/commands/output.h"
#include "engine/io/strings.h"
#include "engine/report/report_json.h"
#include "engine/report/report_notes.h"

namespace heddle::commands {
namespace {

std::string resourceTable(const CompileReport& report) {
    TextTable table(
        {"kernel", ">VGPRs", ">AGPRs", ">SGPRs", ">LDS", ">scratch", ">spills", ">code", ">waves", ">occupancy"});
    for (const Entry& entry : report.entries) {
        std::vector<std::string> row{entry.name.name.empty() ? "-" : entry.name.name};
        for (const Metric metric :
             {Metric::VectorRegisters, Metric::AccumulatorRegisters, Metric::ScalarRegisters, Metric::LocalBytes,
              Metric::PrivateBytes, Metric::Spills, Metric::CodeBytes, Metric::WavesPerSimd, Metric::OccupancyPercent})
            row.push_back(cell(entry.metrics[metric]));
        row.back() += entry.metrics[Metric::OccupancyPercent] ? "%" : "";
        table.add(std::move(row));
    }
    return table.render();
}

std::string occupancyText(const Entry& entry, const Residency& residency) {
    const Occupancy& occupancy = residency.occupancy;
    std::vector<std::string> limits;
    std::vector<std::string> cuts;
    for (const ResourceLimit& limit : occupancy.limits) {
        if (limit.limiting)
            limits.emplace_back(nameOf(limit.resource));
        if (limit.cut && limit.used)
            cuts.push_back(fmt::format("{} by {} to {}", nameOf(limit.resource), *limit.cut, *limit.used - *limit.cut));
    }
    std::string text = fmt::format("  {}: {} of {} waves per SIMD with {} threads a block", entry.name.name,
                                   occupancy.wavesPerSimd, occupancy.maxWavesPerSimd, residency.inputs.blockSize);
    if (!limits.empty())
        text += ", limited by " + join(limits, " and ");
    text += ".\n";
    if (occupancy.nextTier)
        text += fmt::format("    To reach {}, cut {}.\n", *occupancy.nextTier, join(cuts, " and "));
    for (const std::string& assumption : assumptionsOf(residency))
        text += fmt::format("    {}\n", assumption);
    return text;
}

std::string waitReasonText(const CompileReport& report) {
    if (!report.waitReasons)
        return "\nWait reasons: not collected\n";
    TextTable table({"function", "counter", "ISA", "reason", ">waits", ">full", ">partial", ">drained"});
    for (const WaitReason& row : *report.waitReasons)
        table.add({report.displayName(row.function), row.counter, row.isaCounter.empty() ? "-" : row.isaCounter,
                   row.reason, cell(row.counts[WaitCount::Actions]), cell(row.counts[WaitCount::FullDrains]),
                   cell(row.counts[WaitCount::PartialWaits]), cell(row.counts[WaitCount::Drained])});
    return table.isEmpty() ? "\nWait reasons: none\n" : "\nWait reasons\n" + table.render("  ");
}

std::string expansionText(const std::vector<Expansion>& expansions) {
    TextTable table({"function", "source operation", ">selected", ">emitted", ">worst"});
    for (const Expansion& row : expansions)
        table.add({row.function, row.sourceOperation, cell(row.selected), cell(row.emitted), cell(row.mostEmitted)});
    return "\nExpansions\n" + table.render("  ");
}

std::string waitListText(const Listing& listing) {
    const auto brief = [&](InstructionIndex index) {
        const ListedInstruction& instruction = listing.instructions[index];
        return fmt::format("{} (line {})", split(instruction.text, ' ').front(), lineCell(instruction.line));
    };
    TextTable table({">line", ">depth", "wait", "reason", ">distance", "waits for", "needed by"});
    for (const Wait& wait : listing.waits) {
        for (const CounterDrain& drain : wait.drains) {
            std::string awaited = drain.chiefOperation ? brief(*drain.chiefOperation) : "-";
            if (drain.operations.size() > 1)
                awaited += fmt::format(" and {} more", drain.operations.size() - 1);
            // A wait's further counters continue its row.
            const bool first = &drain == &wait.drains.front();
            table.add({first ? lineCell(wait.line) : "", first ? std::to_string(wait.loopDepth) : "",
                       fmt::format("{}({})", drain.isaCounter, drain.allowed), drain.reason,
                       cell(Figure(drain.distance())), awaited, drain.neededBy ? brief(*drain.neededBy) : "-"});
        }
    }
    return fmt::format("\nWaits of {}\n{}", listing.name.name, table.render("  "));
}

std::string isaText(const Listing& listing) {
    TextTable table({">line", "", "instruction"});
    for (const ListedInstruction& instruction : listing.instructions)
        table.add({lineCell(instruction.line), instruction.label == 0 ? "" : fmt::format("L{}:", instruction.label),
                   instruction.text});
    return fmt::format("\nCode of {}\n{}", listing.name.name, table.render("  "));
}

std::string reportText(const CompileReport& report, const ReportArguments& arguments) {
    const ReportIdentity& identity = report.identity;
    std::string text =
        fmt::format("{} for {}, processor mode {}, by {}\n", report.source ? report.source->name : arguments.file,
                    identity.target.empty() ? "an unknown target" : identity.target,
                    identity.processorMode ? nameOf(*identity.processorMode) : "unknown", identity.compilerName);
    if (const auto& source = report.source;
        source &&
        (!source->options.defines.empty() || source->options.optimisation != "3" || source->options.waveSize)) {
        text += "With -O" + source->options.optimisation;
        for (const std::string& define : source->options.defines)
            text += " -D" + define;
        text += source->options.waveSize ? fmt::format(" --wave-size {}\n", *source->options.waveSize) : "\n";
    }
    for (const std::string& note : notesOf(report))
        text += note + '\n';
    if (report.entries.empty())
        return text;
    text += '\n' + resourceTable(report) + (report.loom ? "" : "\nOccupancy\n");
    for (const Entry& entry : report.entries)
        if (entry.residency)
            text += occupancyText(entry, *entry.residency);
    text += waitReasonText(report);
    if (report.expansions)
        text += expansionText(*report.expansions);
    for (const auto& listing : report.listings)
        text += (arguments.waits ? waitListText(*listing) : "") + (arguments.isa ? isaText(*listing) : "");
    return text;
}

void keepOnly(CompileReport& report, const std::string& kernel) {
    const Entry kept = report.entries[findKernel(report.kernelNames(), kernel)];
    report.entries = {kept};
    std::erase_if(report.listings, [&](const auto& listing) { return listing != kept.listing; });
    if (report.waitReasons)
        std::erase_if(*report.waitReasons, [&](const WaitReason& row) { return row.function != kept.name.function; });
    if (report.expansions)
        std::erase_if(*report.expansions, [&](const Expansion& row) { return row.function != kept.name.function; });
}

} // namespace

ExitStatus report(const ReportArguments& arguments) {
    CompileReport result = reportOf(openFile(arguments.file), arguments.file, arguments.compile, {arguments.kernel});
    if (!arguments.kernel.empty())
        withPlace(arguments.file, [&] { keepOnly(result, arguments.kernel); });
    applyShape(result, arguments.shape, arguments.compile);
    deliver(arguments.output, [&] { return toJson(result); }, [&] { return reportText(result, arguments); });
    return ExitStatus::Done;
}

} // namespace heddle::commands
