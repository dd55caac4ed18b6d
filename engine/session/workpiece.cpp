#include "engine/session/workpiece.h"

#include "engine/code/binary/binary_report.h"
#include "engine/compile/project/compile_database.h"
#include "engine/compile/project/revision.h"
#include "engine/compile/source/dialect.h"
#include "engine/kernel/guidance/advice.h"
#include "engine/kernel/tune/sweep.h"

namespace heddle {
namespace {

void adoptReport(Workpiece& piece, std::shared_ptr<const CompileReport> report) {
    if (report->source)
        piece.shownText = report->source->text;
    else if (report->loom)
        piece.shownText = dumpJson(parseJson(report->loom->json));
    piece.current.report = std::move(report);
}

void adoptSource(Workpiece& piece, const OpenedSource& source, bool isForEditing) {
    piece.path = isForEditing ? source.file.path.lexically_normal() : source.file.path;
    piece.encoding = source.encoding;
    piece.shownText = source.file.text;
    piece.current.source = SourceFile{.path = piece.path, .text = source.file.text, .triton = source.file.triton};
    if (source.file.triton)
        piece.path = (source.file.triton->folder / "").lexically_normal().parent_path();
    piece.current.experiment.folder = isForEditing ? piece.path.parent_path() : Path();
}

void adoptExperimentBeside(Workpiece& piece) {
    const Path path = Path(piece.path).replace_extension(".toml");
    const auto experiment = !pathExists(path) ? nullptr : openFile(path).experiment;
    if (experiment && (experiment->folder / experiment->source).lexically_normal() == piece.path) {
        piece.current.experiment = *experiment;
        piece.experimentFile = readSource(path);
    }
}

void adoptSavedResult(Workpiece& piece) {
    const OpenedFile& file = piece.file;
    if (file.report || file.advice) {
        adoptReport(piece, file.report ? file.report : file.advice->report);
    } else if (const auto& both = file.comparison) {
        piece.baseline = Version{.name = both->before.subject(), .report = {both, &both->before}};
        piece.comparison = both->options;
        adoptReport(piece, {both, &both->after});
    } else if (file.survey) {
        for (const TargetSurvey::Row& row : file.survey->rows)
            if (row.report && !piece.current.report)
                adoptReport(piece, {file.survey, &*row.report});
    } else if (file.sweep || file.run) {
        piece.shownText = file.sweep ? file.sweep->source.text : file.run->origin.sourceText;
    }
    if (file.profile && !file.profile->launches.empty() && piece.comparison.pairs.empty())
        piece.comparison.pairs = {{"", file.profile->launches.front().kernel}};
}

void orWarn(Workpiece& piece, const OpenRequest& request, const std::function<void()>& step) {
    try {
        step();
    } catch (const Error& error) {
        if (!request.isForEditing)
            throw;
        piece.warning = error.message();
    }
}

/// PTX also runs on later GPUs, so for one that Heddle does not know, the oldest that it knows will do.
void takeTargetOfPtx(CompileOptions& options, const SourceFile& source) {
    const std::string named = targetOfPtx(source.text);
    const bool isKnown = findTarget(named.substr(0, named.find_first_of("af"))) != nullptr;
    options.setTarget(isKnown ? named : oldestNvidiaTargetName);
}

Workpiece openAlone(OpenedFile opened, const OpenRequest& request) {
    Workpiece piece{.file = std::move(opened)};
    const OpenedFile& file = piece.file;
    piece.path = file.path;
    if (file.source) {
        adoptSource(piece, *file.source, request.isForEditing);
        if (isPtx(file.source->file))
            orWarn(piece, request, [&] { takeTargetOfPtx(piece.current.experiment.options, file.source->file); });
        else if (isPython(piece.path))
            piece.current.experiment.options.setTarget(defaultNvidiaTargetName);
        else if (request.takesProjectsTarget && !file.source->file.triton)
            orWarn(piece, request, [&] { takeProjectsTarget(piece.current.experiment.options, piece.path); });
        if (request.isForEditing)
            orWarn(piece, request, [&] { adoptExperimentBeside(piece); });
    } else if (const auto& experiment = file.experiment) {
        piece.experimentFile = request.isForEditing ? readSource(file.path) : OpenedSource();
        adoptSource(piece,
                    withPlace(file.path.native(), [&] { return readSource(experiment->folder / experiment->source); }),
                    request.isForEditing);
        piece.current.experiment = *experiment;
    } else if (file.binary) {
        piece.current.binary = file.binary;
        piece.current.binaryPath = file.path;
        adoptReport(piece, std::make_shared<const CompileReport>(
                               withPlace(file.path.native(), [&] { return listKernels(*file.binary, ""); })));
    } else {
        adoptSavedResult(piece);
    }
    if (const std::optional<SourceFile>& source = piece.current.source; source && source->triton)
        withPlace(piece.path.native(), [&] { piece.current.experiment.options.setTarget(source->triton->target); });
    if (!request.revision.empty())
        piece.current.source = sourceAtRevision(piece.path, request.revision);
    piece.current.name = piece.path.filename().string();
    return piece;
}

OpenedFile openByFullPath(const Path& path) {
    return openFile(std::filesystem::absolute(path).lexically_normal());
}

} // namespace

Workpiece openWorkpiece(OpenedFile opened, const OpenRequest& request) {
    Workpiece piece = openAlone(std::move(opened), request);
    const Experiment& experiment = piece.current.experiment;
    if (request.isForEditing && !experiment.baseline.empty())
        orWarn(piece, request, [&] {
            Workpiece other = openAlone(openByFullPath(experiment.folder / experiment.baseline), request);
            if (other.experimentPath().empty())
                other.current.experiment = experiment;
            piece.baseline = std::move(other.current);
        });
    return piece;
}

Workpiece openForEditing(const Path& path, bool usesProject) {
    return openWorkpiece(openByFullPath(path), {.takesProjectsTarget = usesProject, .isForEditing = true});
}

Workpiece openHeader(const Path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        fail("{} is not on this machine", path.native());
    Workpiece piece;
    adoptSource(piece, readSource(path), true);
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
