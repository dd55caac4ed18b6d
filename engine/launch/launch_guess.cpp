#include "engine/launch/launch_guess.h"

#include "engine/base/strings.h"

namespace heddle {
namespace {

bool takesSize(const Parameter& parameter) {
    return parameter.kind == Parameter::Kind::Scalar && parameter.element && !isFloating(*parameter.element) &&
           sizeOf(*parameter.element) >= 4 && !takesBlockSize(parameter);
}

/// Integers that a kernel updates are mostly counters and locks, which start at zero.
bool isInput(const Parameter& pointer) {
    return pointer.pointsToConst || !pointer.use.writes ||
           (pointer.use.reads && pointer.element && isFloating(*pointer.element));
}

std::string guessNumber(const Parameter& parameter, const KernelSignature& kernel,
                        const std::vector<NamedText>& parameters) {
    if (findNamed(parameters, parameter.name) != nullptr)
        return parameter.name;
    for (const NamedText& each : parameters)
        if (toLower(each.name) == toLower(parameter.name))
            return each.name;
    if (takesBlockSize(parameter))
        return std::to_string(volumeOf(guessBlock(kernel)));
    if (!parameter.element || !isFloating(*parameter.element))
        return takesSize(parameter) ? "N" : std::to_string(parameter.multipleOf);
    // A factor of 1, or two that are equal, would hide an edit that drops or swaps them.
    const auto earlier = std::ranges::count_if(kernel.parameters, [&](const Parameter& each) {
        return each.offset < parameter.offset && each.kind == Parameter::Kind::Scalar &&
               each.element == parameter.element;
    });
    return std::array{"0.5", "0.75", "1.25", "1.5"}.at(earlier % 4);
}

} // namespace

std::uint32_t guessRank(const KernelSignature& kernel) {
    // A kernel with two sizes mostly works on rows, however its threads are arranged.
    const std::uint32_t ofSizes = std::ranges::count_if(kernel.parameters, takesSize) > 1 ? 2 : 1;
    return std::max({kernel.threadAxes, kernel.blockAxes, ofSizes});
}

std::uint32_t guessSide(const KernelSignature& kernel) {
    return std::array{1024U, 256U, 32U}.at(guessRank(kernel) - 1);
}

Extent guessBlock(const KernelSignature& kernel) {
    constexpr std::array<Extent, 3> usual{{{256, 1, 1}, {16, 16, 1}, {8, 8, 4}}};
    Extent block = usual.at(kernel.threadAxes - 1);
    if (kernel.threadAxes == 1)
        block[0] = std::min(block[0], kernel.maxBlockSize);
    while (volumeOf(block) > std::max(kernel.maxBlockSize, 1U))
        *std::ranges::max_element(block) /= 2;
    return kernel.requiredBlock.value_or(block);
}

std::string extentText(const Extent& extent) {
    const std::ptrdiff_t axes = extent[2] > 1 ? 3 : 1 + static_cast<int>(extent[1] > 1);
    return fmt::to_string(fmt::join(extent.begin(), extent.begin() + axes, ", "));
}

Launch guessLaunch(const KernelSignature& kernel) {
    const Extent block = guessBlock(kernel);
    std::vector<std::string> grid(kernel.blockAxes);
    // A row of threads that works on a square does so in tiles of its own. Few are larger than this.
    constexpr std::uint32_t largeTile = 128;
    for (std::size_t axis = 0; axis < grid.size(); ++axis)
        grid[axis] =
            fmt::format("ceil_div(N, {})", kernel.threadAxes == 1 && grid.size() > 1 ? largeTile : block.at(axis));
    return {.kernel = kernel.name.name, .grid = join(grid, ", "), .block = kernel.triton ? "" : extentText(block)};
}

bool takesBlockSize(const Parameter& parameter) {
    return parameter.kind == Parameter::Kind::Scalar &&
           isAmong(toLower(parameter.name), "block_size blocksize block_dim blockdim");
}

std::string guessArgument(const Parameter& parameter, const KernelSignature& kernel,
                          const std::vector<NamedText>& parameters) {
    if (parameter.kind == Parameter::Kind::Pointer)
        return fmt::format("{}[{}]:{}", nameOf(parameter.element.value_or(ElementType::U8)),
                           join(std::vector<std::string>(guessRank(kernel), "N"), " * "),
                           isInput(parameter) ? "random" : "zero");
    if (parameter.kind == Parameter::Kind::Scalar)
        return guessNumber(parameter, kernel, parameters);
    constexpr std::size_t mostFieldsSpeltOut = 16;
    std::vector<std::string> fields;
    for (const Parameter& field : parameter.fields)
        if (parameter.fields.size() <= mostFieldsSpeltOut)
            fields.push_back((isIdentifier(field.name) ? field.name + " = " : "") +
                             guessArgument(field, kernel, parameters));
    return fmt::format("{{{}}}", join(fields, ", "));
}

} // namespace heddle
