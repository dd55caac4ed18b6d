#include "engine/session/workspace.h"

#include "engine/launch/experiment/experiment_file.h"
#include "engine/code/report_json.h"

namespace heddle {
namespace {

constexpr std::uint64_t workspaceSchemaVersion = 1;

Json pathJson(const Path& path, const Path& folder) {
    return path.empty() ? Json() : Json(std::filesystem::absolute(path).lexically_proximate(folder).string());
}

Path readPath(const JsonCursor& json, const Path& folder) {
    return json.hasValue() ? (folder / json.text()).lexically_normal() : Path();
}

Json baselineJson(const Version& version, const Path& folder) {
    Json json{{"name", version.name},
              {"path", pathJson(version.source ? version.source->path : version.binaryPath, folder)},
              {"text", nullptr},
              {"experiment", nullptr},
              {"report", nullptr}};
    if (version.source && ((version.headers.empty() && !version.source->snapshot) || !version.report)) {
        Experiment experiment = version.experiment.movedTo(folder);
        experiment.source = version.source->name();
        json["text"] = version.source->text;
        json["experiment"] = toToml(experiment);
    } else if (version.binaryPath.empty() && version.report) {
        json["report"] = toJson(*version.report);
    }
    return json;
}

Version readBaseline(const JsonCursor& json, const Path& folder) {
    Version version{.name = json["name"].text()};
    if (json["text"].hasValue()) {
        version.source = SourceFile{readPath(json["path"], folder), json["text"].text()};
        version.experiment = parseExperiment(json["experiment"].text(), folder / "baseline.toml");
    } else if (json["report"].hasValue()) {
        version.report = std::make_shared<const CompileReport>(readHeddleReport(json["report"]));
    } else {
        version.binaryPath = readPath(json["path"], folder);
    }
    return version;
}

} // namespace

Json toJson(const Workspace& workspace, const Path& folder) {
    const auto tabJson = [&](const Workspace::Tab& tab) {
        return Json{{"path", pathJson(tab.path, folder)},
                    {"page", tab.page},
                    {"target", orNull(tab.target)},
                    {"kernel", orNull(tab.kernels.after)},
                    {"against", orNull(tab.kernels.before)},
                    {"line", nullIfZero(tab.line)},
                    {"baseline", tab.baseline ? baselineJson(*tab.baseline, folder) : Json()},
                    {"study", tab.study}};
    };
    return {{"kind", workspaceKind},
            {"schema_version", workspaceSchemaVersion},
            {"front", workspace.front},
            {"tabs", jsonArray(workspace.tabs, tabJson)},
            {"layout", workspace.layout}};
}

Workspace readWorkspace(const JsonCursor& root, const Path& folder) {
    checkSchemaVersion(root, workspaceSchemaVersion);
    const auto readTab = [&](const JsonCursor& tab) {
        const auto textOf = [&](const char* key) { return tab[key].optionalText().value_or(""); };
        return Workspace::Tab{readPath(tab["path"], folder),
                              tab["page"].count(),
                              textOf("target"),
                              {textOf("against"), textOf("kernel")},
                              tab["line"].optionalCount32().value_or(0),
                              tab["baseline"].hasValue() ? std::optional(readBaseline(tab["baseline"], folder))
                                                         : std::nullopt,
                              tab["study"].json()};
    };
    Workspace workspace{root["tabs"].list(readTab), root["front"].count()};
    for (const auto& member : root["layout"].requireObject().json().items())
        workspace.layout[member.key()] = root["layout"][member.key()].text();
    return workspace;
}

} // namespace heddle
