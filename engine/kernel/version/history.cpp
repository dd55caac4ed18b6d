#include "engine/kernel/version/history.h"

#include "engine/launch/launch_selection.h"

namespace heddle {
std::size_t VersionHistory::add(std::string label, Version version) {
    m_versions.push_back({std::move(label), std::chrono::system_clock::now(), std::move(version)});
    return m_versions.size() - 1;
}

void VersionHistory::remove(std::size_t index) {
    m_versions.erase(m_versions.begin() + static_cast<std::ptrdiff_t>(index));
    if (m_baseline == index)
        m_baseline.reset();
    else if (m_baseline && *m_baseline > index)
        --*m_baseline;
}

std::optional<std::size_t> VersionHistory::keepPromises(const Version& version, std::size_t count) {
    std::optional<std::size_t> wanted;
    for (; count > 0 && !m_promises.empty(); --count, m_promises.erase(m_promises.begin())) {
        const auto same =
            std::ranges::find_if(m_versions, [&](const KeptVersion& each) { return sameState(each.version, version); });
        auto index = static_cast<std::size_t>(same - m_versions.begin());
        if (same == m_versions.end()) {
            if (m_versions.size() >= mostVersions)
                remove(m_baseline == 1U ? 2 : 1);
            index = add(m_promises.front().label, version);
        }
        wanted = m_promises.front().asBaseline ? index : wanted;
    }
    return wanted;
}

void VersionHistory::shareLaunches(const Experiment& ran, const Version& current, bool toAll) {
    for (KeptVersion& kept : m_versions) {
        Version& version = kept.version;
        if (version.source && version.experiment.launches.empty() && (toAll || sameCode(version, current)))
            version.experiment = withLaunchesOf(version.experiment, ran);
    }
}

void VersionHistory::mark(const Version& version, const Verdicts& verdicts) {
    for (KeptVersion& kept : m_versions) {
        if (!sameState(kept.version, version))
            continue;
        for (const auto& [kernel, verdict] : verdicts) {
            const auto [earlier, isNew] = kept.verdicts.try_emplace(kernel, verdict);
            if (verdict.correctness > Correctness::Runs || earlier->second.correctness <= Correctness::Runs)
                earlier->second = verdict;
        }
    }
}

const KeptVersion* VersionHistory::predecessorOf(const Version& current) const {
    for (std::size_t index = m_versions.size(); index > 0 && m_baseline != index - 1; --index)
        if (const Version& version = m_versions[index - 1].version;
            version.experiment == current.experiment && !sameCode(version, current))
            return &m_versions[index - 1];
    return nullptr;
}

Message mostTellingCost(const Verdict& current, const std::vector<KeptVersion>& versions, const std::string& kernel) {
    const auto spreadOf = [&](const CostChange& cost) {
        std::uint64_t spread = 0;
        for (const KeptVersion& kept : versions)
            if (const auto verdict = kept.verdicts.find(kernel); verdict != kept.verdicts.end() && !cost.isArithmetic)
                for (const CostChange& other : verdict->second.costs)
                    if (other.name == cost.name)
                        spread =
                            std::max(spread, std::max(other.after, cost.after) - std::min(other.after, cost.after));
        return spread;
    };
    return current.costs.empty() ? Message() : std::ranges::max_element(current.costs, {}, spreadOf)->name;
}

} // namespace heddle
