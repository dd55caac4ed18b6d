#include "engine/session/version_view.h"

namespace heddle {
ComparedView compareVersions(const Version& current, const std::optional<Version>& baseline, const ViewChoice& choice) {
    ComparedView result;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            if (std::ranges::count(result.failures, error.message()) == 0)
                result.failures.push_back(error.message());
        }
    };
    std::vector<LaunchShape> launches;
    attempt([&] { launches = current.source ? current.experiment.launchShapes() : choice.assumedLaunches; });
    CompileReport after = *current.report;
    applyLaunches(after, launches);
    if (baseline && baseline->report) {
        CompileReport before = *baseline->report;
        // A version's own launches come first. A saved report keeps the ones that it was saved with.
        if (baseline->source || baseline->binary || !choice.assumedLaunches.empty())
            applyLaunches(before, launches);
        attempt([&] { applyLaunches(before, baseline->experiment.launchShapes()); });
        attempt([&] {
            result.view =
                std::make_shared<const SideBySide>(buildSideBySide(before, after, choice.kernels, choice.isForced));
        });
    }
    if (!result.view)
        result.view =
            std::make_shared<const SideBySide>(buildSideBySide(std::nullopt, after, choice.kernels, choice.isForced));
    return result;
}

} // namespace heddle
