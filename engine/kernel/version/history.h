#pragma once

#include "engine/kernel/version/verdict.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// What the last check of each kernel said.
using Verdicts = std::map<std::string, Verdict>;

struct KeptVersion {
    std::string label;
    std::chrono::system_clock::time_point kept;
    Version version;
    Verdicts verdicts;
};

/// The name of the count of memory work in which the kernel's versions differ most. It may be empty.
Message mostTellingCost(const Verdict& current, const std::vector<KeptVersion>& versions, const std::string& kernel);

/// The versions of one source that are kept, and which of them is the baseline.
class VersionHistory {
public:
    static constexpr std::size_t mostVersions = 100;

    const std::vector<KeptVersion>& versions() const { return m_versions; }

    std::optional<std::size_t> baseline() const { return m_baseline; }

    KeptVersion& at(std::size_t index) { return m_versions.at(index); }

    /// Returns its index.
    std::size_t add(std::string label, Version version);

    void setBaseline(std::size_t index) { m_baseline = index; }

    void remove(std::size_t index);

    /// Asks for the next state that compiles to be kept.
    void promise(std::string label, bool asBaseline) { m_promises.push_back({std::move(label), asBaseline}); }

    void dropPromises() { m_promises.clear(); }

    /// Keeps `version` for up to `count` promises, unless its state is kept already. Returns the index that one of them
    /// wants as the baseline. Past `mostVersions` the oldest gives way, but never the first or the baseline.
    std::optional<std::size_t> keepPromises(const Version& version, std::size_t count = SIZE_MAX);

    /// Gives a launch that has worked to the versions that had none: to those with the code of `current`, or with
    /// `toAll` to every one.
    void shareLaunches(const Experiment& ran, const Version& current, bool toAll);

    /// Marks the kept versions that have this state. Outputs that were found to differ stay so marked until they are
    /// compared again.
    void mark(const Version& version, const Verdicts& verdicts);

    /// The newest version that has other code than `current` and its launches, unless that is the baseline. It may be
    /// null.
    const KeptVersion* predecessorOf(const Version& current) const;

private:
    struct Promise {
        std::string label;
        bool asBaseline = false;
    };

    std::vector<KeptVersion> m_versions;
    std::optional<std::size_t> m_baseline;
    std::vector<Promise> m_promises;
};

} // namespace heddle
