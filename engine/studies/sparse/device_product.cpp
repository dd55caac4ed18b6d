#include "engine/studies/sparse/device_product.h"

#include "engine/base/digest.h"
#include "engine/base/input_guard.h"
#include "engine/base/strings.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/run/data/npy.h"
#include "engine/studies/sparse/reference.h"
#include "engine/studies/sparse/study.h"

#include <bit>

namespace heddle::sparse {
namespace {

/// As TILE in the kernel.
constexpr Index tileEntries = 1024;

ElementType elementOf(Scalar scalar) {
    return scalar == Scalar::Float ? ElementType::F32 : ElementType::F64;
}

Launch launchOf(std::string_view kernel, std::string_view grid, std::string_view arguments) {
    Launch launch{std::string(kernel), std::string(grid), "BLOCK"};
    for (const std::string_view argument : split(arguments, ' '))
        launch.arguments.push_back({"", std::string(argument)});
    return launch;
}

void addIndices(BundledWork& work, const char* name, const std::vector<Index>& indices) {
    work.addInput(name, ElementType::U32, std::as_bytes(std::span(indices)));
}

/// A tile is as many whole rows as fit, or a piece of one that does not.
void addTiles(BundledWork& work, const StoredMatrix& layout) {
    const std::vector<Index>& starts = layout.starts;
    std::vector<Index> tiles;
    std::vector<Index> longRows;
    for (Index row = 0, end = 0; row < layout.rows; row = end) {
        while (end < layout.rows && end - row < tileEntries && starts[end + 1] - starts[row] <= tileEntries)
            ++end;
        if (end > row) {
            tiles.insert(tiles.end(), {row, end - row, starts[row], starts[end] - starts[row]});
            continue;
        }
        const auto first = static_cast<Index>(tiles.size() / 4);
        for (Index at = starts[row]; at < starts[row + 1]; at += tileEntries)
            tiles.insert(tiles.end(), {row, 0, at, std::min(tileEntries, starts[row + 1] - at)});
        longRows.insert(longRows.end(), {end++, first, static_cast<Index>(tiles.size() / 4)});
    }
    Experiment& experiment = work.experiment;
    addIndices(work, "tiles", tiles);
    experiment.parameters.push_back({"TILES", std::to_string(tiles.size() / 4)});
    experiment.buffers.push_back({"pieces", fmt::format("{}[PARTS * TILES]", nameOf(elementOf(layout.scalar)))});
    experiment.launches = {launchOf("spmv_csr_balanced", "TILES", "tiles starts indices values x y pieces")};
    if (longRows.empty())
        return;
    addIndices(work, "long_rows", longRows);
    experiment.parameters.push_back({"LONG_ROWS", std::to_string(longRows.size() / 3)});
    experiment.launches.push_back(
        launchOf("spmv_join_pieces", "ceil_div(32 * LONG_ROWS, BLOCK)", "long_rows pieces y LONG_ROWS"));
}

} // namespace

BundledWork workOf(const StoredMatrix& layout, const Values& vector, std::string_view kernel) {
    const ElementType type = elementOf(layout.scalar);
    const auto text = [](std::size_t number) { return std::to_string(number); };
    BundledWork work{.experiment = {.source = "spmv.hip",
                                    .options = {.defines = {"BLOCK=${BLOCK}", "PARTS=${PARTS}",
                                                            type == ElementType::F32 ? "REAL=float" : "REAL=double"}},
                                    .parameters = {{"ROWS", text(layout.rows)},
                                                   {"COLUMNS", text(layout.columns)},
                                                   {"BLOCK", "256"},
                                                   {"PARTS", layout.scalar == Scalar::Complex ? "2" : "1"}},
                                    .buffers = {{"y", fmt::format("{}[PARTS * ROWS]", nameOf(type))}}},
                     .output = "y",
                     .timed = true};
    Experiment& experiment = work.experiment;
    if (!layout.starts.empty())
        addIndices(work, "starts", layout.starts);
    addIndices(work, "indices", layout.indices);
    work.addInput("values", type, layout.values);
    work.addInput("x", type, vector);
    const auto launch = [&](std::string_view threads, std::string_view arguments, const NamedText& parameter = {}) {
        experiment.launches.push_back(launchOf(kernel, fmt::format("ceil_div({}, BLOCK)", threads), arguments));
        if (!parameter.name.empty())
            experiment.parameters.push_back(parameter);
    };
    if (layout.format == Format::Coo || layout.format == Format::Csc)
        experiment.launches.push_back(launchOf("spmv_clear", "ceil_div(ROWS, BLOCK)", "y ROWS"));
    if (layout.format == Format::Coo) {
        launch("ENTRIES", "starts indices values x y ENTRIES", {"ENTRIES", text(layout.indices.size())});
    } else if (layout.format == Format::Csc) {
        launch("COLUMNS", "starts indices values x y COLUMNS");
    } else if (layout.format == Format::Ell || layout.format == Format::Dia) {
        launch("ROWS",
               layout.format == Format::Ell ? "indices values x y ROWS WIDTH" : "indices values x y ROWS COLUMNS WIDTH",
               {"WIDTH", text(layout.width)});
    } else if (layout.format == Format::Bsr) {
        launch("ROWS", "starts indices values x y ROWS");
        experiment.options.defines.push_back("SIDE=" + text(layout.width));
    } else if (kernel == "spmv_csr_balanced") {
        addTiles(work, layout);
    } else if (kernel == "spmv_csr_group") {
        // About four entries for a lane.
        launch(
            "LANES * ROWS", "starts indices values x y ROWS",
            {"LANES", text(std::clamp<std::size_t>(std::bit_floor(layout.indices.size() / layout.rows / 4), 2, 16))});
        experiment.options.defines.emplace_back("LANES=${LANES}");
    } else {
        launch(kernel == "spmv_csr_wave" ? "32 * ROWS" : "ROWS", "starts indices values x y ROWS");
    }
    return work;
}

std::string experimentFolderOf(const Path& file) {
    return file.stem().native() + '-' + digestOf({fileStamp(file)}).substr(0, 8);
}

Path writeExperiment(const Matrix& matrix, const Structure& structure, const DeviceKernel& kernel, const Path& folder) {
    if (const Message reason = whyNotBuilt(structure, kernel.format); !reason.empty())
        fail("{} is not built: {}", nameOf(kernel.format), reason);
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error)
        fail("{}: cannot make the folder: {}", folder.native(), error.message());
    const Scalar scalar = matrix.header.scalar;
    BundledWork work =
        workOf(layoutOf(matrix, structure[kernel.format]), valuesOf(vectorFor(matrix.header), scalar), kernel.name);
    Experiment& experiment = work.experiment;
    const Reference reference(matrix);
    const Values product = valuesOf(reference.product(), scalar);
    writeOutput(folder / "y.npy",
                toNpy({"y", elementOf(scalar), {reinterpret_cast<const char*>(product.data()), product.size()}}));
    for (const Buffer& input : work.inputs) {
        const std::string file =
            fmt::format("{}{}.npy", input.name == "x" ? "" : toLower(nameOf(kernel.format)) + '_', input.name);
        writeOutput(folder / file, toNpy(input));
        setNamed(experiment.buffers, {input.name, '@' + file});
    }
    experiment.title = fmt::format("{} on {}", kernel.name, matrix.header.name);
    experiment.expectations = {{"y", "@y.npy"}};
    experiment.tolerance = {0, reference.largestAllowance()};
    Path path = folder / fmt::format("{}.toml", kernel.name);
    if (!pathExists(folder / experiment.source))
        writeOutput(folder / experiment.source, bundledSource(experiment.source));
    if (!pathExists(path))
        writeOutput(path, toToml(experiment));
    return path;
}

} // namespace heddle::sparse
