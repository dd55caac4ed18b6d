#include "engine/launch/equal_inputs.h"
#include "engine/lower/module/signature.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

const PointerArgument* findPointer(const JobLaunch& launch, const std::string& parameter) {
    const auto found = std::ranges::find(launch.pointers, parameter, &PointerArgument::parameter);
    return found == launch.pointers.end() ? nullptr : &*found;
}

/// Buffer indices, in the order of the first launch's parameters.
std::vector<std::pair<std::uint32_t, std::uint32_t>> pairArguments(const JobLaunch& first, const JobLaunch& other) {
    const bool sameNames = std::ranges::all_of(
        first.pointers, [&](const PointerArgument& each) { return findPointer(other, each.parameter) != nullptr; });
    const bool byOrder = !sameNames && first.pointers.size() == other.pointers.size();
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (std::size_t i = 0; i < first.pointers.size(); ++i)
        if (const PointerArgument* match =
                byOrder ? &other.pointers[i] : findPointer(other, first.pointers[i].parameter))
            pairs.emplace_back(first.pointers[i].buffer, match->buffer);
    return pairs;
}

} // namespace

BufferPairs equaliseInputs(const Chain& first, Chain& other) {
    BufferPairs pairs;
    std::set<std::string> taken;
    const auto pair = [&](const BufferRecipe& source, BufferRecipe& target) {
        if (source.name.starts_with(tritonScratchName) || pairs.contains(source.name) ||
            !taken.insert(target.name).second)
            return;
        const std::string name = pairs[source.name] = target.name;
        if (source.type == target.type && source.count == target.count) {
            target = source;
            target.name = name;
        }
    };
    // In chains of different lengths the launches do not correspond, and only the buffers' names are left to go by.
    for (std::size_t i = 0; i < first.launches.size() && first.launches.size() == other.launches.size(); ++i)
        for (const auto& [source, target] : pairArguments(first.launches[i], other.launches[i]))
            pair(first.buffers[source], other.buffers[target]);
    for (const BufferRecipe& source : first.buffers)
        if (const auto target = std::ranges::find(other.buffers, source.name, &BufferRecipe::name);
            target != other.buffers.end())
            pair(source, *target);
    for (BufferRecipe& target : other.variables)
        if (const auto source = std::ranges::find(first.variables, target.name, &BufferRecipe::name);
            source != first.variables.end())
            target.seed = source->seed;
    return pairs;
}

} // namespace heddle
