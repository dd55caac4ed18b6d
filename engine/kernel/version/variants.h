#pragma once

#include "engine/kernel/version/glance.h"
#include "engine/kernel/version/verdict.h"

namespace heddle {

/// The kernels of a source that do the same job as `kernel`, in the source's order and with itself among them. They
/// have its parameters' names, or its name apart from digits and template arguments. Steps of one chain are no
/// variants.
std::vector<const KernelSignature*> variantsOf(const Version& version, const KernelSignature& kernel);

/// Variants of one kernel, each run at a glance against the first.
struct VariantTable {
    struct Row {
        std::string kernel;
        std::optional<Entry> entry;
        bool isGuess = false; ///< Heddle guessed its launch.
        std::shared_ptr<const RunResult> run;
        Verdict verdict;
    };

    Version version; ///< With a launch for each of them.
    std::vector<Row> rows;

    /// The second row's kernel against the first's.
    Pairing pairingOf(std::size_t before, std::size_t after) const;
};

/// The first row is the first variant that has a launch of the user's, and all the others get its inputs.
VariantTable tabulateVariants(const Version& version, const std::string& kernel, const Progress& progress,
                              const std::stop_token& stop);

} // namespace heddle
