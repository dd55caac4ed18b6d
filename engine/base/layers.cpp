#include "engine/base/layers.h"

#include "engine/base/sorting.h"

namespace heddle {
namespace {

void assignRows(Layers& layers) {
    std::vector<Layers::Place>& places = layers.places;
    for (std::uint32_t node = 0; node < places.size(); ++node)
        for (const std::uint32_t source : layers.sources[node])
            places[node].row = std::max(places[node].row, source < node ? places[source].row + 1 : 0);
    // A node moves down to its readers where that shortens more edges than it lengthens.
    for (std::size_t node = places.size(); node-- > 0;) {
        const std::vector<std::uint32_t>& targets = layers.targets[node];
        if (targets.size() <= layers.sources[node].size() || targets.front() <= node)
            continue;
        const auto rowOf = [&](std::uint32_t each) { return places[each].row; };
        places[node].row = rowOf(std::ranges::min(targets, {}, rowOf)) - 1;
    }
}

} // namespace

Layers layOut(std::vector<std::vector<std::uint32_t>> sources) {
    Layers layers{std::move(sources)};
    layers.targets.resize(layers.sources.size());
    layers.places.resize(layers.sources.size());
    for (std::uint32_t node = 0; node < layers.sources.size(); ++node) {
        std::vector<std::uint32_t>& own = layers.sources[node];
        std::ranges::sort(own);
        own.erase(std::ranges::unique(own).begin(), own.end());
        for (const std::uint32_t source : own)
            layers.targets[source].push_back(node);
    }
    assignRows(layers);
    for (std::uint32_t node = 0; node < layers.places.size(); ++node) {
        layers.rows.resize(std::max<std::size_t>(layers.rows.size(), layers.places[node].row + 1));
        layers.rows[layers.places[node].row].push_back(node);
    }
    std::vector<double> across(layers.places.size());
    for (std::vector<std::uint32_t>& row : layers.rows) {
        for (const std::uint32_t node : row)
            for (const std::uint32_t source : layers.sources[node])
                across[node] += across[source] / static_cast<double>(layers.sources[node].size());
        stableSort(row, std::less(), [&](std::uint32_t node) { return across[node]; });
        for (std::uint32_t column = 0; column < row.size(); ++column) {
            layers.places[row[column]].column = column;
            across[row[column]] = column - (static_cast<double>(row.size() - 1) / 2);
        }
        layers.widestRow = std::max(layers.widestRow, row.size());
    }
    return layers;
}

} // namespace heddle
