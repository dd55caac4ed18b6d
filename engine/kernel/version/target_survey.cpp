#include "engine/kernel/version/target_survey.h"

#include "engine/base/parallel.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report_builder.h"
#include "engine/code/report_format.h"

#include <set>

namespace heddle {
namespace {

TargetSurvey::Row rowOf(const std::string& target, const std::function<CompileReport(const std::string&)>& make) {
    try {
        CompileReport report = make(target);
        report.listings.clear();
        for (Entry& entry : report.entries)
            entry.listing.reset();
        return {target, std::move(report), {}};
    } catch (const CompileError& error) {
        return {target, std::nullopt, error.firstError()};
    } catch (const Error& error) {
        return {target, std::nullopt, error.message()};
    }
}

TargetSurvey survey(const std::vector<std::string>& targets,
                    const std::function<CompileReport(const std::string&)>& make) {
    TargetSurvey result{std::vector<TargetSurvey::Row>(targets.size())};
    forEachIndex(targets.size(), coreCount(), [&](std::size_t i) { result.rows[i] = rowOf(targets[i], make); });
    return result;
}

} // namespace

std::vector<std::string> TargetSurvey::kernels() const {
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const Row& row : rows)
        if (row.report)
            for (const Entry& entry : row.report->entries)
                if (seen.insert(entry.name.name).second)
                    names.push_back(entry.name.name);
    return names;
}

const Entry* TargetSurvey::entryOf(const Row& row, const std::string& kernel) {
    if (!row.report)
        return nullptr;
    const auto found = std::ranges::find(row.report->entries, kernel,
                                         [](const Entry& each) -> const std::string& { return each.name.name; });
    return found == row.report->entries.end() ? nullptr : &*found;
}

void retarget(CompileOptions& options, const Target& target) {
    options.setTarget(target.name);
    if (options.waveSize && !target.supportsWaveSize(*options.waveSize))
        options.waveSize.reset();
    if (!target.hasWorkgroupProcessors)
        options.processorMode = ProcessorMode::Default;
}

TargetSurvey surveySource(const CompileRequest& request, std::vector<std::string> targets,
                          const std::stop_token& stop) {
    // A target may have features, as in gfx942:xnack- and sm_90a.
    const auto parsed = [](const std::string& text) {
        CompileOptions options;
        options.setTarget(text);
        return options;
    };
    for (std::string& target : targets)
        target = parsed(target).target + parsed(target).features;
    if (targets.empty())
        for (const Target& each : allTargets())
            if (!each.isGeneric())
                targets.emplace_back(each.name);
    return survey(targets, [&](const std::string& target) {
        CompileRequest own = request;
        own.settings.tracesPtx = false;
        retarget(own.options, requireTarget(parsed(target).target));
        own.options.features = parsed(target).features;
        return compileReport(own, stop);
    });
}

TargetSurvey surveyBinary(const BinaryFile& file, std::vector<std::string> targets, const std::stop_token& stop) {
    if (targets.empty())
        targets = file.targets();
    return survey(targets, [&](const std::string& target) { return listKernels(file, target, stop); });
}

void applyLaunches(TargetSurvey& survey, const std::vector<LaunchShape>& launches) {
    for (TargetSurvey::Row& row : survey.rows)
        if (row.report)
            applyLaunches(*row.report, launches);
}

void listFields(Fields& fields, TargetSurvey& survey) {
    fields.document("heddle.target_survey", 1);
    fields.add("targets", survey.rows, [](Fields& inner, TargetSurvey::Row& row) {
        inner.add("target", row.target);
        inner.addOrNull("problem", row.problem);
        inner.add("report", row.report);
    });
}

} // namespace heddle
