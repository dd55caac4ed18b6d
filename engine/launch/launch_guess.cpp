#include "engine/launch/launch_guess.h"

#include "engine/base/strings.h"

namespace heddle {
namespace {

std::uint32_t axesOfWork(const KernelSignature& kernel) {
    return std::max(kernel.threadAxes, kernel.readsBlockRow ? 2U : 1U);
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

} // namespace

std::string guessSide(const KernelSignature& kernel) {
    return std::array{"1024", "128", "32"}.at(axesOfWork(kernel) - 1);
}

Launch guessLaunch(const KernelSignature& kernel) {
    const Extent block = guessBlock(kernel);
    std::vector<std::string> grid(axesOfWork(kernel));
    // A row of threads that works on a square does so in tiles of its own. Few are larger than this.
    constexpr std::uint32_t largeTile = 128;
    for (std::size_t axis = 0; axis < grid.size(); ++axis)
        grid[axis] = fmt::format("ceil_div(N, {})", grid.size() > kernel.threadAxes ? largeTile : block.at(axis));
    const std::ptrdiff_t blockAxes = block[2] > 1 ? 3 : 1 + static_cast<int>(block[1] > 1);
    return {.kernel = kernel.name.name,
            .grid = join(grid, ", "),
            .block = fmt::to_string(fmt::join(block.begin(), block.begin() + blockAxes, ", "))};
}

std::string guessArgument(const Parameter& parameter, const KernelSignature& kernel) {
    if (parameter.kind == Parameter::Kind::Pointer)
        return fmt::format("{}[{}]:{}", nameOf(parameter.element.value_or(ElementType::U8)),
                           join(std::vector<std::string>(axesOfWork(kernel), "N"), " * "),
                           parameter.pointsToConst ? "random" : "zero");
    if (parameter.kind == Parameter::Kind::Scalar)
        return parameter.element && !isFloating(*parameter.element) && sizeOf(*parameter.element) >= 4 ? "N" : "1";
    constexpr std::size_t mostFieldsSpeltOut = 16;
    std::vector<std::string> fields;
    for (const Parameter& field : parameter.fields)
        if (parameter.fields.size() <= mostFieldsSpeltOut)
            fields.push_back((isIdentifier(field.name) ? field.name + " = " : "") + guessArgument(field, kernel));
    return fmt::format("{{{}}}", join(fields, ", "));
}

} // namespace heddle
