#include "engine/launch/experiment/experiment.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <set>

namespace heddle {

Extent evaluateExtent(Evaluator& evaluator, std::string_view text, const Message& what) {
    const std::vector<std::string_view> parts = splitOutsideBrackets(text, ',');
    Extent extent{1, 1, 1};
    if (parts.size() > extent.size())
        fail("{}: '{}' has more than three dimensions", what, text);
    for (std::size_t i = 0; i < parts.size(); ++i)
        extent[i] = static_cast<std::uint32_t>(
            withPlace(what, [&] { return evaluator.evaluateCount(parts[i], 1, executor::lowBits(31)); }));
    if (static_cast<Number>(extent[0]) * extent[1] * extent[2] > 0x1p62L)
        fail("{}: '{}' is impossibly large", what, text);
    return extent;
}

CompileOptions Experiment::resolvedOptions() const {
    Evaluator evaluator(parameters);
    CompileOptions resolved = options;
    for (std::vector<std::string>* texts : {&resolved.defines, &resolved.instantiations})
        for (std::string& text : *texts)
            text = evaluator.substitute(text);
    for (std::string& include : resolved.includeFolders)
        include = (folder / include).lexically_normal().string();
    if (std::string& compiled = resolved.triton.compiled; !compiled.empty())
        compiled = (folder / compiled).lexically_normal();
    for (const std::vector<Launch>* list : {&launches, &alternatives})
        for (const Launch& launch : *list)
            resolved.instantiate(evaluator.substitute(launch.kernel));
    return resolved;
}

std::vector<LaunchShape> Experiment::launchShapes() const {
    Evaluator evaluator(parameters);
    std::vector<LaunchShape> shapes;
    for (const std::vector<Launch>* list : {&launches, &alternatives}) {
        for (const Launch& launch : *list) {
            const std::uint64_t threads =
                launch.block.empty() ? 0 : volumeOf(evaluateExtent(evaluator, launch.block, phrase("block")));
            if (threads > maxThreadsPerBlock)
                fail("block: {} threads are more than the {} that a block can have", threads, maxThreadsPerBlock);
            shapes.push_back({evaluator.substitute(launch.kernel),
                              threads == 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(threads)),
                              static_cast<std::uint32_t>(withPlace("shared", [&] {
                                  return evaluator.evaluateCount(launch.shared, 0, executor::lowBits(30));
                              }))});
        }
    }
    return shapes;
}

Experiment Experiment::movedTo(const Path& newFolder) const {
    Experiment moved = *this;
    moved.folder = newFolder;
    const auto rebase = [&](std::string& path) {
        if (!path.empty() && Path(path).is_relative())
            path = std::filesystem::proximate(std::filesystem::absolute(folder / path),
                                              std::filesystem::absolute(newFolder / "."))
                       .string();
    };
    rebase(moved.source);
    rebase(moved.baseline);
    rebase(moved.options.triton.compiled);
    std::ranges::for_each(moved.options.includeFolders, rebase);
    std::vector<std::vector<NamedText>*> lists{&moved.buffers, &moved.constants, &moved.expectations};
    for (std::vector<Launch>* list : {&moved.launches, &moved.alternatives})
        for (Launch& launch : *list)
            lists.push_back(&launch.arguments);
    for (std::vector<NamedText>* list : lists) {
        for (NamedText& item : *list) {
            if (const auto at = item.text.find('@'); at != std::string::npos && !item.text.starts_with('{')) {
                std::string file = item.text.substr(at + 1);
                rebase(file);
                item.text.replace(at + 1, std::string::npos, file);
            }
        }
    }
    return moved;
}

void addTuningAxis(Experiment& experiment, const std::string& parameter, const std::vector<std::string>& values) {
    if (!isIdentifier(parameter) || values.empty() ||
        std::ranges::count(experiment.tuning.axes, parameter, &TuningAxis::parameter) > 0)
        fail("a tuned parameter needs a valid name that is not tuned already, and a list of at least one number");
    TuningAxis& axis = experiment.tuning.axes.emplace_back(TuningAxis{parameter, {}});
    std::set<std::string> seen;
    for (const std::string& text : values)
        if (std::string value = Evaluator({}).substitute("${" + text + '}'); seen.insert(value).second)
            axis.values.push_back(std::move(value));
    if (findNamed(experiment.parameters, parameter) == nullptr)
        experiment.parameters.push_back({parameter, axis.values.front()});
}

std::string textOfData(const Experiment& experiment) {
    std::vector<const std::vector<NamedText>*> lists{&experiment.buffers, &experiment.constants};
    lists.reserve(lists.size() + experiment.launches.size());
    for (const Launch& launch : experiment.launches)
        lists.push_back(&launch.arguments);
    std::string text;
    for (const std::vector<NamedText>* list : lists)
        for (const NamedText& item : *list)
            text += item.text + ' ';
    return text;
}

NamedText splitNamed(std::string_view text) {
    const auto equals = text.find('=');
    const std::string_view name = trim(text.substr(0, equals));
    // Buffers made for a struct's fields are named like `params.input`.
    if (equals == std::string_view::npos ||
        !std::ranges::all_of(name, [](char each) { return isIdentifierCharacter(each) || each == '.'; }))
        return {"", std::string(trim(text))};
    return {std::string(name), std::string(trim(text.substr(equals + 1)))};
}

void setNamed(std::vector<NamedText>& items, const NamedText& item) {
    if (const auto found = std::ranges::find(items, item.name, &NamedText::name); found != items.end())
        *found = item;
    else
        items.push_back(item);
}

const NamedText* findNamed(const std::vector<NamedText>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &NamedText::name);
    return found == items.end() ? nullptr : &*found;
}

} // namespace heddle
