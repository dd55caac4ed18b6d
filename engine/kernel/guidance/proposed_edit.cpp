#include "engine/kernel/guidance/proposed_edit.h"

#include "engine/base/strings.h"
#include "engine/kernel/guidance/patch.h"
#include "engine/kernel/guidance/source_edits.h"
#include "engine/launch/launch_selection.h"

namespace heddle {
namespace {

void shrinkGrids(ProposedEdit& proposed, const KernelModule& module, const std::string& kernel, std::uint32_t factor) {
    for (std::vector<Launch>* launches : {&proposed.experiment.launches, &proposed.experiment.alternatives}) {
        for (Launch& launch : *launches) {
            if (kernelOf(launch, proposed.experiment, module) != module.findKernel(kernel))
                continue;
            const std::string_view first = splitOutsideBrackets(launch.grid, ',').front();
            launch.grid = fmt::format("ceil_div({}, {})", first, factor);
        }
    }
    proposed.remark = phrase("Every launch of the edited kernel must have 1/{} as many blocks.", factor);
}

} // namespace

ProposedEdit proposeEdit(const Version& version, const Suggestion& suggestion, const std::stop_token& stop) {
    if (!suggestion.remedy || !version.source || !version.module)
        fail("the edit for this suggestion has to be made by hand");
    ProposedEdit proposed{{*version.source, version.experiment.resolvedOptions(), version.module->settings},
                          version.experiment};
    CompileRequest& request = proposed.request;
    if (const auto* setting = parameterSetBy(suggestion.remedy)) {
        setNamed(proposed.experiment.parameters, setting->parameter);
        request.options = proposed.experiment.resolvedOptions();
        return proposed;
    }
    if (const auto* several = std::get_if<remedy::SeveralElements>(&*suggestion.remedy))
        shrinkGrids(proposed, *version.module, suggestion.kernel, several->count);
    CompileRequest focused = request;
    focused.focusFile = suggestion.file;
    const SyntaxTree tree(focused, bareName(suggestion.kernel), stop);
    const EditedSource edit = editSource(tree, bareName(suggestion.kernel), *suggestion.remedy);
    const Path file = suggestion.file.empty() ? request.source.path : Path(suggestion.file);
    proposed.addedLines = static_cast<std::uint32_t>(splitLines(edit.text).size() - splitLines(tree.text()).size());
    proposed.patch = patchOf(file.filename().native(), tree.text(), edit.text);
    proposed.hazard = edit.hazard;
    (suggestion.file.empty() ? request.source.text : request.source.editedHeaders[file]) = edit.text;
    return proposed;
}

std::vector<std::string> editedLinesOf(const Version& version, const Suggestion& suggestion,
                                       const std::stop_token& stop) {
    if (const auto* setting = parameterSetBy(suggestion.remedy)) {
        const NamedText* old = findNamed(version.experiment.parameters, setting->parameter.name);
        return {fmt::format("-{} = {}", setting->parameter.name, old != nullptr ? old->text : ""),
                fmt::format("+{} = {}", setting->parameter.name, setting->parameter.text)};
    }
    std::string patch;
    try {
        patch = proposeEdit(version, suggestion, stop).patch;
    } catch (const Error&) {
        return {};
    }
    std::vector<std::string> lines;
    std::size_t indentation = std::string::npos;
    for (const std::string_view line :
         splitLines(std::string_view(patch).substr(std::min(patch.find("\n@@"), patch.size())))) {
        if (!line.starts_with('-') && !line.starts_with('+'))
            continue;
        lines.emplace_back(line);
        indentation = std::min(indentation, line.find_first_not_of(" \t", 1));
    }
    for (std::string& line : lines)
        line.erase(1, indentation - 1);
    return lines;
}

} // namespace heddle
