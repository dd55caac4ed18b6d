#include "engine/session/workpiece.h"

#include "engine/code/binary/binary_report.h"
#include "engine/compile/project/compile_database.h"
#include "engine/base/json.h"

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

Workpiece openAlone(const Path& given, bool usesProject) {
    Workpiece piece{.path = std::filesystem::absolute(given).lexically_normal()};
    OpenedFile file = openFile(piece.path);
    if (auto* source = std::get_if<OpenedSource>(&file)) {
        adoptSource(piece, std::move(*source));
        try {
            if (usesProject)
                takeProjectsTarget(piece.current.experiment.options, piece.path);
        } catch (const Error& error) {
            piece.warning = error.what();
        }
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
        piece.current.binaryPath = piece.path;
        adoptReport(piece, withPlace(piece.path.native(), [&] { return listKernels(**binary, ""); }));
    } else if (auto* survey = std::get_if<TargetSurvey>(&file)) {
        piece.survey = std::make_shared<const TargetSurvey>(std::move(*survey));
        for (const TargetSurvey::Row& row : piece.survey->rows)
            if (row.report && !piece.current.report)
                adoptReport(piece, *row.report);
    } else if (auto* advice = std::get_if<Advice>(&file)) {
        adoptReport(piece, *advice->report);
        piece.advice = std::make_shared<const Advice>(std::move(*advice));
    } else if (auto* sweep = std::get_if<Sweep>(&file)) {
        piece.shownText = sweep->source.text;
        piece.sweep = std::make_shared<const Sweep>(std::move(*sweep));
    } else if (auto* counters = std::get_if<MeasuredCounters>(&file)) {
        piece.counters = std::make_shared<const MeasuredCounters>(std::move(*counters));
    } else if (auto* run = std::get_if<RunResult>(&file)) {
        piece.run = std::make_shared<const RunResult>(std::move(*run));
        piece.shownText = piece.run->origin.sourceText;
    } else {
        piece.other = std::make_shared<const OpenedFile>(std::move(file));
    }
    piece.current.name = piece.path.filename().string();
    return piece;
}

} // namespace

Workpiece openWorkpiece(const Path& path, bool usesProject) {
    Workpiece piece = openAlone(path, usesProject);
    const Experiment& experiment = piece.current.experiment;
    if (experiment.baseline.empty())
        return piece;
    try {
        Workpiece other = openAlone(experiment.folder / experiment.baseline, usesProject);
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

} // namespace heddle
