#include "engine/run/gpu/stopwatch.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace heddle::gpu {
namespace {

constexpr double sampleNanoseconds = 1e6;
constexpr double mostDispatches = 256;
/// A GPU that was idle takes about this long to raise its clocks.
constexpr double warmUpNanoseconds = 1e8;
constexpr int fewestWarmUps = 5;
constexpr int mostWarmUps = 200;
/// Restoring large buffers takes far longer than the kernel does.
constexpr std::chrono::seconds longestWarmUp{1};

/// Something to time, and what must happen before each sample of it.
struct Subject {
    Work once;
    Work prepare;
    bool feedsItself = false; ///< A second dispatch would have other inputs than the first.
};

class Stopwatch {
public:
    Stopwatch(Device& device, Probes& probes, const RunSettings& settings)
        : m_device(device), m_probes(probes), m_settings(settings) {}

    std::vector<Timing> time(const std::vector<Subject>& subjects, TimingMethod& method) {
        method.dispatches = dispatchesFor(subjects);
        const std::vector<Work> batches = batchesOf(subjects, method);
        for (std::size_t i = 0; i < subjects.size(); ++i)
            warmUp(subjects[i], batches[i]);
        std::vector<Timing> timings(subjects.size());
        for (std::uint32_t pair = 0; pair < m_settings.pairs; ++pair) {
            for (std::size_t turn = 0; turn < subjects.size(); ++turn) {
                const std::size_t i = pair % 2 == 0 ? subjects.size() - 1 - turn : turn;
                timings[i].samplesNs.push_back(sample(subjects[i], batches[i]) / method.dispatches);
            }
        }
        return timings;
    }

private:
    double sample(const Subject& subject, const Work& work) {
        subject.prepare();
        if (m_settings.flushCache)
            m_probes.flushCache();
        m_probes.leadIn();
        return m_device.time(work);
    }

    void warmUp(const Subject& subject, const Work& work) {
        const auto end = std::chrono::steady_clock::now() + longestWarmUp;
        double spent = 0;
        for (int round = 0; round < fewestWarmUps || (round < mostWarmUps && spent < warmUpNanoseconds &&
                                                      std::chrono::steady_clock::now() < end);
             ++round)
            spent += sample(subject, work);
    }

    /// The same number for all, since the cost of starting a graph is shared among its dispatches.
    std::uint32_t dispatchesFor(const std::vector<Subject>& subjects) {
        if (m_settings.flushCache || m_settings.dispatches > 0)
            return m_settings.flushCache ? 1 : m_settings.dispatches;
        if (std::ranges::any_of(subjects, &Subject::feedsItself))
            return 1;
        double fastest = sampleNanoseconds;
        double slowest = 0;
        for (const Subject& subject : subjects) {
            const double once = std::min(sample(subject, subject.once), sample(subject, subject.once));
            fastest = std::min(fastest, once);
            slowest = std::max(slowest, once);
        }
        return static_cast<std::uint32_t>(
            std::ceil(std::min({sampleNanoseconds / fastest, 50 * sampleNanoseconds / slowest, mostDispatches})));
    }

    std::vector<Work> batchesOf(const std::vector<Subject>& subjects, TimingMethod& method) {
        std::vector<Work> direct;
        std::vector<Work> graphs;
        for (const Subject& subject : subjects) {
            direct.emplace_back([once = subject.once, count = method.dispatches] {
                for (std::uint32_t i = 0; i < count; ++i)
                    once();
            });
            if (std::optional<Work> graph = m_device.record(direct.back()))
                graphs.push_back(std::move(*graph));
        }
        method.graphs = graphs.size() == direct.size();
        return method.graphs ? graphs : direct;
    }

    Device& m_device;
    Probes& m_probes;
    const RunSettings& m_settings;
};

} // namespace

Measurement measure(Device& device, Probes& probes, const std::vector<LoadedChain*>& versions,
                    const RunSettings& settings) {
    const bool restore = std::ranges::any_of(
        versions, [](const LoadedChain* version) { return version->feedsItself(0, version->launchCount()); });
    Stopwatch stopwatch(device, probes, settings);
    Measurement measurement{.method = {.cacheFlushed = settings.flushCache, .buffersRestored = restore}};
    std::vector<Subject> chains;
    for (LoadedChain* version : versions) {
        version->restore(true);
        chains.push_back({[version] { version->enqueueAll(); },
                          [version, restore] {
                              if (restore)
                                  version->restore(false);
                          },
                          restore});
    }
    for (Timing& whole : stopwatch.time(chains, measurement.method))
        measurement.versions.push_back({.whole = std::move(whole)});

    for (std::size_t i = 0; i < versions.size(); ++i) {
        LoadedChain& version = *versions[i];
        ChainTimes& times = measurement.versions[i];
        if (version.launchCount() == 1) {
            times.launches = {times.whole};
            continue;
        }
        for (std::size_t launch = 0; launch < version.launchCount(); ++launch) {
            // Each launch of a chain is timed alone too, on what those before it leave.
            const Work prepare = [&] {
                chains[i].prepare();
                for (std::size_t earlier = 0; earlier < launch; ++earlier)
                    version.enqueue(earlier);
            };
            TimingMethod ignored;
            const Subject alone{[&] { version.enqueue(launch); }, prepare, version.feedsItself(launch, launch + 1)};
            times.launches.push_back(stopwatch.time({alone}, ignored).front());
        }
    }
    return measurement;
}

} // namespace heddle::gpu
