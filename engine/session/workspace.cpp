#include "engine/session/workspace.h"

#include "engine/code/report_format.h"
#include "engine/launch/experiment/experiment_file.h"

namespace heddle {
namespace {

void addPath(Fields& fields, Path& path) {
    fields.convert(
        "path",
        [&] {
            return path.empty() ? std::nullopt
                                : std::optional(std::filesystem::absolute(path).lexically_proximate(fields.folder()));
        },
        [&](const std::optional<Path>& read) { path = read ? (fields.folder() / *read).lexically_normal() : Path(); });
}

void baselineFields(Fields& fields, Version& version) {
    Path path = version.source ? version.source->path : version.binaryPath;
    // A folder of Triton's cache is opened again, as a binary is.
    const bool isPrecompiled = version.source && version.source->triton;
    if (isPrecompiled)
        path = version.source->triton->folder;
    std::optional<std::string> text;
    std::optional<std::string> experiment;
    std::shared_ptr<const CompileReport> report;
    if (version.source && !isPrecompiled &&
        ((version.headers.empty() && !version.source->snapshot) || !version.report)) {
        Experiment moved = version.experiment.movedTo(fields.folder());
        moved.source = version.source->name();
        text = version.source->text;
        experiment = toToml(moved);
    } else if (version.binaryPath.empty() && !isPrecompiled) {
        report = version.report;
    }
    fields.add("name", version.name);
    addPath(fields, path);
    fields.add("text", text);
    fields.add("experiment", experiment);
    fields.add("report", report);
    if (!fields.isReading())
        return;
    if (text) {
        version.source = SourceFile{path, *text};
        version.experiment = parseExperiment(fields.source()["experiment"].text(), fields.folder() / "baseline.toml");
    } else {
        version.report = report;
        version.binaryPath = report ? Path() : path;
    }
}

void tabFields(Fields& fields, Workspace::Tab& tab) {
    addPath(fields, tab.path);
    fields.add("page", tab.page);
    fields.addOrNull("target", tab.target);
    fields.addOrNull("kernel", tab.kernels.after);
    fields.addOrNull("against", tab.kernels.before);
    fields.addOrNull("line", tab.line);
    fields.add("baseline", tab.baseline, baselineFields);
    fields.add("study", tab.study);
}

} // namespace

void listFields(Fields& fields, Workspace& workspace) {
    fields.document("heddle.workspace", 1);
    fields.add("front", workspace.front);
    fields.add("tabs", workspace.tabs, tabFields);
    fields.add("layout", workspace.layout);
}

} // namespace heddle
