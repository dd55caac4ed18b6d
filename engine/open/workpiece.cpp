#include "engine/open/workpiece.h"

#include "engine/binary/binary_report.h"
#include "engine/dispatch/launch_selection.h"
#include "engine/io/json.h"
#include "engine/project/compile_database.h"
#include "engine/report/report_builder.h"

namespace heddle {
namespace {

void adoptReport(Workpiece& piece, CompileReport report) {
    if (report.source)
        piece.shownText = report.source->text;
    else if (report.loom)
        piece.shownText = dumpJson(parseJson(report.loom->json));
    piece.current.report = std::make_shared<const CompileReport>(std::move(report));
}

void adoptSource(Workpiece& piece, OpenedSource source) {
    piece.path = source.file.path.lexically_normal();
    piece.encoding = source.encoding;
    piece.shownText = source.file.text;
    piece.current.source = SourceFile{piece.path, std::move(source.file.text)};
    piece.current.experiment.folder = piece.path.parent_path();
}

void adoptExperimentBeside(Workpiece& piece) {
    const Path path = Path(piece.path).replace_extension(".toml");
    if (fileStamp(path).empty())
        return;
    try {
        const OpenedFile file = openFile(path);
        const auto* experiment = std::get_if<Experiment>(&file);
        if (experiment != nullptr && (experiment->folder / experiment->source).lexically_normal() == piece.path) {
            piece.current.experiment = *experiment;
            piece.experimentFile = readSource(path);
        }
    } catch (const Error& error) {
        piece.warning = error.what();
    }
}

Workpiece openAlone(const Path& given) {
    Workpiece piece{.path = std::filesystem::absolute(given).lexically_normal()};
    OpenedFile file = openFile(piece.path);
    if (auto* source = std::get_if<OpenedSource>(&file)) {
        adoptSource(piece, std::move(*source));
        takeProjectsTarget(piece.current.experiment.options, piece.path);
        adoptExperimentBeside(piece);
    } else if (const auto* experiment = std::get_if<Experiment>(&file)) {
        piece.experimentFile = readSource(piece.path);
        adoptSource(
            piece, withPlace(piece.path.native(), [&] { return readSource(experiment->folder / experiment->source); }));
        piece.current.experiment = *experiment;
    } else if (auto* report = std::get_if<CompileReport>(&file)) {
        adoptReport(piece, std::move(*report));
    } else if (auto* comparison = std::get_if<Comparison>(&file)) {
        piece.baseline = Version{.name = comparison->before.subject(),
                                 .report = std::make_shared<const CompileReport>(std::move(comparison->before))};
        piece.comparison = comparison->options;
        adoptReport(piece, std::move(comparison->after));
    } else if (const auto* binary = std::get_if<std::shared_ptr<const BinaryFile>>(&file)) {
        piece.current.binary = *binary;
        adoptReport(piece, withPlace(piece.path.native(), [&] { return listKernels(**binary, ""); }));
    } else if (auto* survey = std::get_if<TargetSurvey>(&file)) {
        piece.survey = std::make_shared<const TargetSurvey>(std::move(*survey));
        for (const TargetSurvey::Row& row : piece.survey->rows)
            if (row.report && !piece.current.report)
                adoptReport(piece, *row.report);
    } else if (auto* counters = std::get_if<MeasuredCounters>(&file)) {
        piece.counters = std::make_shared<const MeasuredCounters>(std::move(*counters));
    } else {
        piece.run = std::make_shared<const RunResult>(std::move(std::get<RunResult>(file)));
        piece.shownText = piece.run->origin.sourceText;
    }
    piece.current.name = piece.path.filename().string();
    return piece;
}

} // namespace

Workpiece openWorkpiece(const Path& path) {
    Workpiece piece = openAlone(path);
    const Experiment& experiment = piece.current.experiment;
    if (experiment.baseline.empty())
        return piece;
    try {
        Workpiece other = openAlone(experiment.folder / experiment.baseline);
        if (other.experimentPath().empty())
            other.current.experiment = experiment;
        piece.baseline = std::move(other.current);
    } catch (const Error& error) {
        piece.warning = error.what();
    }
    return piece;
}

Workpiece openHeader(const Path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        fail("{} is not on this machine", path.native());
    Workpiece piece;
    adoptSource(piece, readSource(path));
    return piece;
}

std::optional<Path> findIncluded(const std::string& name, const Path& includer, const std::vector<Path>& headers) {
    if (std::error_code ignored; std::filesystem::is_regular_file(includer.parent_path() / name, ignored))
        return (includer.parent_path() / name).lexically_normal();
    const auto found =
        std::ranges::find_if(headers, [&](const Path& header) { return header.native().ends_with('/' + name); });
    return found == headers.end() ? std::nullopt : std::optional(found->lexically_normal());
}

Version compileVersion(const CompileRequest& request, const Experiment& experiment, const std::stop_token& stop) {
    Version version{.source = request.source, .experiment = experiment};
    try {
        version.code = std::make_shared<const Compiled>(compile(request, Artifact::CodeObject, stop));
        version.report = std::make_shared<const CompileReport>(buildReport(request, *version.code, stop));
        version.headers = version.code->userHeaders;
    } catch (const MissingToolkit&) {
        const Compiled compiled = compile(request, Artifact::ExecutorBitcode, stop);
        CompileReport report = emptyReport(request, compiled);
        for (const KernelSignature& kernel : describeModule(request, compiled).kernels)
            report.entries.push_back({.name = kernel.name});
        version.report = std::make_shared<const CompileReport>(std::move(report));
        version.headers = compiled.userHeaders;
    }
    return version;
}

Version completeVersion(Version version, const std::string& target, const CompilerSettings& settings,
                        const std::stop_token& stop) {
    if (const auto& file = version.binary) {
        const std::string chosen = withPlace(file->name(), [&] {
            return file->chooseTarget(std::ranges::count(file->targets(), target) > 0 ? target : processorOf(target));
        });
        if (const auto& listed = version.report->binary; !listed || listed->target != chosen)
            version.report = std::make_shared<const CompileReport>(
                withPlace(file->name(), [&] { return listKernels(*file, chosen, stop); }));
    }
    if (!version.source)
        return version;
    if (const Target* wanted = findTarget(processorOf(target));
        wanted != nullptr && version.experiment.options.target != wanted->name) {
        for (const auto& [header, digest] : version.headers)
            if (headerDigest(header) != digest)
                fail("{} has changed since this version, so it cannot be compiled for {}; go back to {}, or set a new "
                     "baseline",
                     header.filename().string(), target, version.experiment.options.target);
        retarget(version.experiment.options, *wanted);
        version.report.reset();
        version.module.reset();
    }
    const CompileRequest request{*version.source, version.experiment.resolvedOptions(), settings};
    if (!version.report) {
        Version compiled = compileVersion(request, version.experiment, stop);
        version.report = std::move(compiled.report);
        version.code = std::move(compiled.code);
        version.headers = std::move(compiled.headers);
    }
    if (!version.module)
        version.module = std::make_shared<const KernelModule>(compileModule(request, stop));
    return version;
}

Job jobOfVersions(const Version& current, const std::string& kernel, const std::optional<Version>& baseline,
                  const std::string& counterpart, const RunSettings& settings, const std::stop_token& stop) {
    const KernelSignature& chosen = current.module->kernel(kernel);
    const RunPlan plan{current.module, selectKernel(current.experiment, *current.module, chosen), current.code};
    if (!baseline)
        return makeJob(plan, std::nullopt, settings, stop);

    std::optional<RunPlan> against;
    std::string whyNot = "it is a saved report, which holds nothing to run";
    try {
        if (baseline->module) {
            requireSeparateLaunches(current.experiment, *current.module, chosen, counterpart);
            const KernelSignature& other = baseline->module->kernel(counterpart.empty() ? kernel : counterpart);
            against = {
                baseline->module,
                baselineExperiment(current.experiment, *current.module, baseline->experiment, *baseline->module, other),
                baseline->code};
        }
    } catch (const Error& error) {
        whyNot = error.what();
    }
    Job job = makeJob(plan, against, settings, stop);
    if (!against)
        job.chain.origin.notes.push_back(fmt::format("The baseline did not run: {}.", whyNot));
    return job;
}

bool sameCode(const Version& a, const Version& b) {
    return a.source && b.source && a.report && b.report &&
           a.report->identity.sourceDigest == b.report->identity.sourceDigest &&
           a.report->identity.compiler == b.report->identity.compiler;
}

bool sameState(const Version& a, const Version& b) {
    return sameCode(a, b) && a.experiment == b.experiment;
}

} // namespace heddle
