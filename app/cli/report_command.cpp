#include "app/cli/code_text.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report/expansion_changes.h"
#include "engine/code/report_format.h"
#include "engine/code/report_notes.h"
#include "engine/kernel/version/profiled_results.h"
#include "engine/target/product.h"

namespace heddle::commands {
namespace {

constexpr std::array<std::pair<const char*, Metric>, 9> figureColumns{{{">VGPRs", Metric::VectorRegisters},
                                                                       {">AGPRs", Metric::AccumulatorRegisters},
                                                                       {">SGPRs", Metric::ScalarRegisters},
                                                                       {">LDS", Metric::LocalBytes},
                                                                       {">scratch", Metric::PrivateBytes},
                                                                       {">spills", Metric::Spills},
                                                                       {">code", Metric::CodeBytes},
                                                                       {">waves", Metric::WavesPerSimd},
                                                                       {">occupancy", Metric::OccupancyPercent}}};

bool vendorHas(Vendor vendor, Metric metric) {
    return vendor == Vendor::Amd || (metric != Metric::AccumulatorRegisters && metric != Metric::ScalarRegisters);
}

Vendor vendorOf(const CompileReport& report) {
    const Target* target = findTarget(report.identity.target);
    return target != nullptr ? target->vendor : Vendor::Amd;
}

TextTable tableWithFigureColumns(std::vector<std::string> headings, Vendor vendor = Vendor::Amd) {
    for (const auto& [heading, metric] : figureColumns)
        if (vendorHas(vendor, metric))
            headings.emplace_back(heading);
    return TextTable(std::move(headings));
}

std::vector<std::string> figureRow(std::vector<std::string> row, const Entry& entry, Vendor vendor = Vendor::Amd) {
    const bool ldsUnknown = entry.lacksDynamicLds();
    const auto given = entry.residency ? entry.residency->dynamicLdsBytes.value_or(0) : 0;
    const std::string givenLds = given == 0 ? "" : fmt::format("+{}", given);
    const std::string launchLds = ldsUnknown ? "+?" : givenLds;
    for (const auto& [heading, metric] : figureColumns)
        if (vendorHas(vendor, metric))
            row.push_back(cell(entry.metrics[metric]) + (metric == Metric::LocalBytes ? launchLds : ""));
    row.back() = (ldsUnknown ? "≤" : "") + row.back() + (entry.metrics[Metric::OccupancyPercent] ? "%" : "");
    return row;
}

std::string resourceTable(const CompileReport& report, const KernelLabels& labels) {
    TextTable table = tableWithFigureColumns({"kernel"}, vendorOf(report));
    for (const Entry& entry : report.entries)
        table.add(figureRow({entry.name.name.empty() ? "-" : labels(entry.name.name)}, entry, vendorOf(report)));
    return table.render();
}

std::string surveyText(const TargetSurvey& survey) {
    std::map<std::string, std::vector<std::vector<std::string>>> rows;
    std::string problems;
    for (const TargetSurvey::Row& row : survey.rows) {
        if (!row.report) {
            problems += fmt::format("{}: {}\n", row.target, row.problem);
            continue;
        }
        const CompileReport& report = *row.report;
        const std::string target = withProductName(row.target, report.source ? report.source->options.gpu : "");
        for (const Entry& entry : report.entries)
            rows[entry.name.name].push_back(figureRow(
                {"", target, entry.residency ? std::to_string(entry.residency->inputs.waveSize) : "-"}, entry));
    }
    TextTable table = tableWithFigureColumns({"kernel", "target", ">lanes"});
    const KernelLabels labels(survey.kernels());
    for (const std::string& kernel : survey.kernels()) {
        rows[kernel].front().front() = labels(kernel);
        for (std::vector<std::string>& row : rows[kernel])
            table.add(std::move(row));
    }
    return (table.isEmpty() ? "No target has such a kernel.\n" : table.render()) +
           (problems.empty() ? "" : '\n' + problems);
}

std::string occupancyText(const std::string& label, const Entry& entry, const Residency& residency) {
    const Occupancy& occupancy = residency.occupancy;
    std::vector<std::string> cuts;
    for (const ResourceLimit& limit : occupancy.limits)
        if (limit.cut && limit.used)
            cuts.push_back(fmt::format("{} by {} to {}", inOwnTerms(nameOf(limit.resource)), *limit.cut,
                                       *limit.used - *limit.cut));
    std::string text = fmt::format("  {}: {}\n", label, occupancySentence(residency));
    if (occupancy.nextTier)
        text += fmt::format("    To reach {}, cut {}.\n", *occupancy.nextTier, join(cuts, " and "));
    if (const std::string peak = entry.listing ? peakText(*entry.listing) : ""; !peak.empty())
        text += fmt::format("    {}\n", peak);
    for (const std::string& assumption : worded(assumptionsOf(residency)))
        text += fmt::format("    {}\n", assumption);
    return text;
}

std::string waitReasonText(const CompileReport& report) {
    if (!report.waitReasons)
        return "\nWait reasons: not collected\n";
    TextTable table({"function", "counter", "ISA", "reason", ">waits", ">full", ">partial", ">drained"});
    std::map<std::string, std::string> names = report.displayNames();
    for (const WaitReason& row : *report.waitReasons)
        table.add({names[row.function], row.counter, row.isaCounter.empty() ? "-" : row.isaCounter,
                   reasonText(row.reason), cell(row.counts[WaitCount::Actions]),
                   cell(row.counts[WaitCount::FullDrains]), cell(row.counts[WaitCount::PartialWaits]),
                   cell(row.counts[WaitCount::Drained])});
    return table.isEmpty() ? "\nWait reasons: none\n" : "\nWait reasons\n" + table.render("  ");
}

std::string expansionText(const CompileReport& report, const KernelLabels& labels, bool whole) {
    constexpr std::uint64_t costly = 5;
    TextTable table({"function", "operation", ">count", ">instructions", ">worst", ">line"});
    std::string unknown;
    for (const Entry& entry : report.entries) {
        const std::vector<Expansion> rows = expansionsOf(report, entry);
        for (const Expansion& row : rows)
            if (whole || row.mostEmitted > costly)
                table.add({labels(entry.name.name), row.sourceOperation, cell(row.selected), cell(row.emitted),
                           cell(row.mostEmitted), lineCell(row.line)});
        if (rows.empty() && whole && report.source)
            unknown += fmt::format("  The expansions of {} are unknown. Heddle finds them with a second, traced "
                                   "compile, which must give the same machine code.\n",
                                   labels(entry.name.name));
    }
    if (table.isEmpty() && unknown.empty())
        return {};
    return fmt::format("\nExpansions{}\n{}{}", whole ? "" : fmt::format(" of more than {} instructions", costly),
                       table.isEmpty() ? "" : table.render("  "), unknown);
}

/// Names the runtime where the file's name suggests another. The other parts of the recipe have notes of their own.
std::string runtimeText(const ReportSource& source) {
    const std::optional<Recipe>& recipe = source.recipe;
    if (!recipe || recipe->runtime == guessDialect({source.name, source.text}))
        return {};
    return recipe->describe().text() + '\n';
}

/// Empty for the default ones.
std::string optionsText(const CompileOptions& options) {
    if (options.defines.empty() && options.optimisation == "3" && !options.waveSize && options.flags.empty())
        return {};
    std::string text = "With -O" + options.optimisation;
    for (const std::string& define : options.defines)
        text += " -D" + define;
    for (const std::string& flag : options.flags)
        text += ' ' + flag;
    return text + (options.waveSize ? fmt::format(" --wave-size {}\n", *options.waveSize) : "\n");
}

/// Empty unless Triton compiled the kernels.
std::string tritonText(const CompileReport& report, const KernelLabels& labels, bool withTtgir) {
    TextTable table({"kernel", ">num_warps", ">num_stages", "folder"});
    std::string listings;
    for (const Entry& entry : report.entries) {
        if (!entry.triton)
            continue;
        const TritonOrigin& origin = *entry.triton;
        table.add({labels(entry.name.name), std::to_string(origin.warps), lineCell(origin.stages),
                   origin.folder.empty() ? "-" : origin.folder});
        listings += withTtgir && !origin.ttgir.empty() ? fmt::format("\nTTGIR of {}\n", labels(entry.name.name)) : "";
        for (std::size_t i = 0; withTtgir && i < origin.ttgir.size(); ++i)
            listings += fmt::format("{:>6}  {}\n", lineCell(origin.ttgir[i].line), origin.ttgir[i].text);
    }
    return table.isEmpty() ? "" : "\nTriton\n" + table.render("  ") + listings;
}

std::string reportText(const CompileReport& report, const ReportArguments& arguments) {
    const ReportIdentity& identity = report.identity;
    useTermsOf(identity.target);

    const std::string mode =
        fmt::format(", processor mode {}", identity.processorMode ? nameOf(*identity.processorMode) : "unknown");
    std::string text = fmt::format(
        "{} for {}{}, by {}\n", report.loom ? arguments.file : report.subject(),
        identity.target.empty() ? "an unknown target"
                                : withProductName(identity.target, report.source ? report.source->options.gpu : ""),
        vendorOf(report) == Vendor::Amd ? mode : "", identity.compilerName);
    const bool isOfTriton = !report.entries.empty() && report.entries.front().triton;
    if (report.source && isOfTriton && !report.source->options.defines.empty())
        text += fmt::format("With {}\n", join(report.source->options.defines, ", "));
    if (report.source && !isOfTriton)
        text += optionsText(report.source->options);
    if (report.source && !isOfTriton && identity.target.starts_with("gfx"))
        text += runtimeText(*report.source);
    for (const std::string& note : worded(notesOf(report)))
        text += note + '\n';
    if (report.entries.empty())
        return text;
    const KernelLabels labels = labelsOf(report.kernelNames());
    text += '\n' + resourceTable(report, labels) + tritonText(report, labels, arguments.ttgir);
    if (report.binary && report.listings.empty() && !isQuickToAnalyse(report))
        return text + "\nFor machine code and waits, choose kernels with --kernel or --filter, or add --analyse-all.\n";
    std::string occupancies;
    for (const Entry& entry : report.entries)
        if (entry.residency)
            occupancies += occupancyText(labels(entry.name.name), entry, *entry.residency);
    text += (occupancies.empty() ? "" : "\nOccupancy\n") + occupancies + waitReasonText(report);
    text += expansionText(report, labels, arguments.expansions || report.loom);
    for (const auto& listing : report.listings) {
        const std::string label = labels(listing->name.name);
        text += (arguments.registers ? shapeText(label, *listing) : "") +
                (arguments.waits && report.waitReasons ? waitListText(label, *listing) : "") +
                (arguments.isa ? isaText(label, *listing) : "");
    }
    return text;
}

void narrow(CompileReport& report, const ReportArguments& arguments) {
    if (!arguments.kernel.empty())
        report.keepKernels([kept = report.entries[findKernel(report.kernelNames(), arguments.kernel)].name](
                               const Entry& entry) { return entry.name == kept; });
    applyFilter(report, arguments.filter);
    applyShape(report, arguments.shape, arguments.compile);
}

/// Nothing unless `--target` names several, or the file is such a table.
std::optional<TargetSurvey> surveyOf(const OpenedFile& file, const ReportArguments& arguments) {
    if (file.survey)
        return *file.survey;
    CompileArguments compile = arguments.compile;
    const std::string wanted = toLower(std::exchange(compile.target, ""));
    if (wanted != "all" && !contains(wanted, ","))
        return std::nullopt;
    std::vector<std::string> targets;
    for (const std::string_view name : split(wanted, ','))
        if (wanted != "all" && !trim(name).empty())
            targets.emplace_back(trim(name));
    if (file.binary)
        return surveyBinary(*file.binary, targets);
    // Any will do, so long as the project is not asked for one. A chosen product stays in the row of its own target.
    const std::string product = chosenProductOf(file, compile);
    compile.target = product.empty() ? std::string(defaultTargetName) : product;
    const Version version = versionOf(file, compile);
    TargetSurvey survey = surveySource(requestOf(version, settingsOf(compile), {arguments.kernel}), targets);
    applyLaunches(survey, version.experiment.launchShapes());
    return survey;
}

ExitStatus reportSurvey(TargetSurvey survey, const ReportArguments& arguments) {
    for (TargetSurvey::Row& row : survey.rows) {
        try {
            if (row.report)
                narrow(*row.report, arguments);
        } catch (const Error& error) {
            row = {row.target, std::nullopt, error.message()};
        }
    }
    if (!survey.rows.empty() &&
        std::ranges::none_of(survey.rows, [](const TargetSurvey::Row& row) { return row.report.has_value(); }))
        fail("{}: no target gives a report; for {}: {}", arguments.file, survey.rows.front().target,
             survey.rows.front().problem);
    deliver(arguments.output, [&] { return toJson(survey); }, [&] { return surveyText(survey); });
    return ExitStatus::Done;
}

} // namespace

ExitStatus report(const ReportArguments& arguments) {
    const OpenedFile file = openFile(arguments.file);
    if (std::optional<TargetSurvey> survey = surveyOf(file, arguments))
        return reportSurvey(std::move(*survey), arguments);
    CompileReport result = reportOf(file, arguments.compile, {arguments.kernel});
    withPlace(arguments.file, [&] {
        narrow(result, arguments);
        if (arguments.analyseAll || arguments.waits || arguments.isa || arguments.registers || isQuickToAnalyse(result))
            analyseAll(result);
    });
    deliver(
        arguments.output, [&] { return toJson(Profiled<CompileReport>{result, file.profile}); },
        [&] { return reportText(result, arguments); });
    return ExitStatus::Done;
}

} // namespace heddle::commands
