#include "engine/kernel/version/variants.h"

#include "engine/base/sorting.h"
#include "engine/launch/launch_fit.h"

namespace heddle {
namespace {

std::string stemOf(const KernelSignature& kernel) {
    std::string stem = bareName(kernel.name.name);
    std::erase_if(stem, [](char character) { return character >= '0' && character <= '9'; });
    return stem;
}

bool isVariantOf(const KernelSignature& kernel, const KernelSignature& other) {
    return stemOf(kernel) == stemOf(other) ||
           (kernel.parameters.size() > 1 &&
            std::ranges::equal(kernel.parameters, other.parameters, {}, &Parameter::name, &Parameter::name));
}

} // namespace

std::vector<const KernelSignature*> variantsOf(const Version& version, const KernelSignature& kernel) {
    const KernelModule& module = *version.module;
    const std::vector<Launch>& chain = version.experiment.launches;
    const auto isStep = [&](const KernelSignature& each) {
        return chain.size() > 1 && std::ranges::any_of(chain, [&](const Launch& launch) {
                   return kernelOf(launch, version.experiment, module) == &each;
               });
    };
    std::vector<const KernelSignature*> variants;
    for (const KernelSignature& other : module.kernels)
        if (&other == &kernel || (isVariantOf(kernel, other) && !(isStep(kernel) && isStep(other))))
            variants.push_back(&other);
    stableSort(variants, std::less(),
               [](const KernelSignature* each) { return std::pair(each->sourceFile, each->line); });
    return variants;
}

Pairing VariantTable::pairingOf(std::size_t before, std::size_t after) const {
    return {version, rows.at(after).kernel, before == after ? std::nullopt : std::optional(version),
            rows.at(before).kernel, rows.at(before).isGuess || rows.at(after).isGuess};
}

VariantTable tabulateVariants(const Version& version, const std::string& kernel, const Progress& progress,
                              const std::stop_token& stop) {
    VariantTable table{version};
    const KernelModule& module = *version.module;
    Experiment given = version.experiment;
    std::vector<const KernelSignature*> variants = variantsOf(version, module.kernel(kernel));
    const auto hasLaunch = [&](const KernelSignature* each) { return findLaunch(given, module, *each) != nullptr; };
    if (const auto first = std::ranges::find_if(variants, hasLaunch); first != variants.end())
        std::rotate(variants.begin(), first, first + 1);
    for (const KernelSignature* variant : variants) {
        table.version.experiment =
            withFittedLaunch({version.module, table.version.experiment, version.code}, *variant, stop);
        VariantTable::Row& row =
            table.rows.emplace_back(VariantTable::Row{.kernel = variant->name.name, .isGuess = !hasLaunch(variant)});
        const Glance glance = glanceAt(table.pairingOf(0, table.rows.size() - 1), false, stop);
        row.run = glance.run;
        row.verdict = verdictOf(nullptr, glance.run.get(), glance.whyNoRun);
        if (progress)
            progress(static_cast<double>(table.rows.size()) / static_cast<double>(variants.size()));
    }
    for (const Entry& entry : launchedReport(table.version).entries)
        if (const auto place = std::ranges::find(variants, module.counterpartOf(entry.name)); place != variants.end())
            table.rows.at(place - variants.begin()).entry = entry;
    return table;
}

} // namespace heddle
