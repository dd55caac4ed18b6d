#pragma once

#include "engine/kernel/version/glance.h"

namespace heddle {

/// The launches that were fitted to one source's kernels. A guess outlasts edits to its kernel's body, so that fitting
/// is not repeated, and versions are compared on one launch.
class GuessedLaunches {
public:
    /// What withLaunches would give. Nothing if a launch must be fitted first.
    std::optional<Pairing> completed(Pairing given) const;

    void keep(const Pairing& given, const Pairing& fitted);

    /// For a guess that did not work, which another edit may mend.
    void forget(const std::string& kernel) { m_guesses.erase(kernel); }

private:
    struct Guess {
        Experiment given;
        std::vector<std::string> parameters;
        std::string counterpart;
        std::weak_ptr<const KernelModule> baseline;
        Experiment fitted;
        Experiment fittedBaseline;
    };

    std::map<std::string, Guess> m_guesses; ///< By kernel.
};

} // namespace heddle
