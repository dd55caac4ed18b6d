#include "engine/launch/launch_fit.h"

#include "engine/base/child_process.h"
#include "engine/base/strings.h"
#include "engine/launch/launch_guess.h"
#include "engine/launch/launch_selection.h"
#include "engine/lower/module/lowering.h"

#include <cmath>

namespace heddle {
namespace {

constexpr Seconds longestFit{6};
constexpr double longestAttemptSeconds = 1;
constexpr std::uint64_t mostGuessedElements = std::uint64_t{1} << 22;

/// A size in terms of N. Step 0 is N, and the steps go on 4 * N, N * N, 4 * N * N.
struct SizeStep {
    std::uint32_t step = 0;

    std::uint32_t rank() const { return 1 + (step / 2); }

    double elements(std::uint64_t side) const {
        return (step % 2 == 1 ? 4 : 1) * std::pow(static_cast<double>(side), rank());
    }

    std::string text() const {
        return (step % 2 == 1 ? "4 * " : "") + join(std::vector<std::string>(rank(), "N"), " * ");
    }
};

/// Gives each buffer that `text` describes this many elements.
void setCounts(std::string& text, const std::string& count) {
    for (auto open = text.find('['); open != std::string::npos; open = text.find('[', open + 1))
        text.replace(open + 1, text.find(']', open) - open - 1, count);
}

/// An experiment in which the kernel has a launch, and what became of its last run.
struct Attempt {
    enum class Ending : std::uint8_t { Refused, TooLarge, Stopped, Flawed, Clean };

    Experiment experiment;
    Ending ending = Ending::Stopped;
    double written = 0; ///< Elements, in all buffers.
    bool fillsOutput = false;
    std::map<std::string, SizeStep> sizes; ///< By parameter, where a buffer has grown.

    bool isClean() const { return ending == Ending::Clean; }
};

class LaunchFitter {
public:
    LaunchFitter(const CompiledExperiment& subject, const KernelSignature& kernel, std::stop_token stop)
        : m_subject(subject), m_kernel(kernel), m_stop(std::move(stop)) {}

    Experiment fit() {
        Attempt usual{m_subject.experiment};
        // The guessed inputs are of about 1, so a sum that cancels is off by this much from rounding alone.
        if (usual.experiment.launches.empty() && !usual.experiment.tolerance.absolute)
            usual.experiment.tolerance.absolute = 1e-5;
        completeLaunch(usual.experiment, *m_subject.module, m_kernel);
        m_best = usual;
        m_best.ending = Attempt::Ending::Refused;
        if (fitsLikeAnother(usual))
            return m_best.experiment;
        const bool choosesSide = findNamed(m_subject.experiment.parameters, "N") == nullptr;
        constexpr std::uint32_t smallestSide = 8;
        for (std::uint32_t side = guessSide(m_kernel); side >= smallestSide; side /= 4) {
            if (choosesSide)
                setNamed(usual.experiment.parameters, {"N", std::to_string(side)});
            if (fitsWithSide(usual) || !choosesSide)
                break;
        }
        return m_best.experiment;
    }

private:
    Launch& launchOf(Attempt& attempt) const { return *findLaunch(attempt.experiment, *m_subject.module, m_kernel); }

    static std::uint64_t sideOf(const Attempt& attempt) {
        return Evaluator(attempt.experiment.parameters).evaluateCount("N", 1, UINT32_MAX);
    }

    /// Variants of one kernel often share their grid and block.
    bool fitsLikeAnother(const Attempt& usual) {
        const std::vector<Launch>& others = m_subject.experiment.launches;
        if (others.size() != 1)
            return false;
        Attempt like = usual;
        Launch& launch = launchOf(like);
        std::tie(launch.grid, launch.block, launch.shared) =
            std::tie(others[0].grid, others[0].block, others[0].shared);
        settle(like, false);
        if (like.isClean() && like.fillsOutput)
            m_best = like;
        return m_best.isClean();
    }

    /// False if a smaller N might do better.
    bool fitsWithSide(Attempt usual) {
        const Attempt fresh = usual;
        settle(usual, false);
        consider(usual);
        if (usual.ending == Attempt::Ending::Refused || (usual.isClean() && usual.fillsOutput))
            return true;
        if (usual.ending == Attempt::Ending::TooLarge)
            return false;
        // One workgroup shows which block the kernel wants and how large its buffers are, whatever its grid should be.
        for (const Extent& block : blocksToTry()) {
            Attempt single = fresh;
            setBlock(single, block);
            launchOf(single).grid = "1";
            settle(single, true);
            if (single.ending == Attempt::Ending::TooLarge)
                break;
            consider(single.isClean() ? widened(single) : single);
            if (m_best.isClean() && m_best.fillsOutput)
                break;
        }
        return m_best.isClean();
    }

    /// Of two that end alike the earlier has the more usual block, and stays unless the later does more of the work.
    void consider(Attempt attempt) {
        const bool doesMore = launchOf(attempt).block == launchOf(m_best).block
                                  ? attempt.written > m_best.written
                                  : attempt.fillsOutput && !m_best.fillsOutput;
        if (attempt.ending > m_best.ending || (attempt.ending == m_best.ending && doesMore))
            m_best = std::move(attempt);
    }

    std::vector<Extent> blocksToTry() const {
        const std::array<std::vector<Extent>, 3> usual{
            {{{512, 1, 1}, {1024, 1, 1}, {128, 1, 1}, {64, 1, 1}, {32, 1, 1}},
             {{32, 32, 1}, {32, 8, 1}, {32, 16, 1}, {32, 4, 1}, {64, 4, 1}, {8, 8, 1}},
             {{8, 8, 8}, {4, 4, 4}}}};
        std::vector<Extent> blocks{guessBlock(m_kernel)};
        for (const Extent& block : usual.at(m_kernel.threadAxes - 1))
            if (!m_kernel.requiredBlock && block != blocks.front() && volumeOf(block) <= m_kernel.maxBlockSize)
                blocks.push_back(block);
        // One thread cannot race with itself, so for any other kernel this would only hide a fault.
        if (!m_kernel.triton &&
            !m_subject.module->lowering->facts(*m_subject.module).at(m_kernel.name.symbol).tellsThreadsApart)
            blocks.insert(blocks.begin(), {1, 1, 1});
        return blocks;
    }

    void setBlock(Attempt& attempt, const Extent& block) const {
        Launch& launch = launchOf(attempt);
        launch.block = m_kernel.triton ? "" : extentText(block);
        for (const Parameter& parameter : m_kernel.parameters)
            if (takesBlockSize(parameter))
                setNamed(launch.arguments, {parameter.name, std::to_string(volumeOf(block))});
    }

    /// In terms of N, so that the launch follows when the user changes that.
    void setGrid(Attempt& attempt, const Extent& grid) const {
        const std::uint64_t side = sideOf(attempt);
        std::vector<std::string> axes;
        for (const std::uint32_t count : std::span(grid).first(m_kernel.blockAxes)) {
            if (count % side == 0)
                axes.push_back(count == side ? "N" : fmt::format("{} * N", count / side));
            else
                axes.push_back(side % count == 0 ? fmt::format("ceil_div(N, {})", side / count)
                                                 : std::to_string(count));
        }
        launchOf(attempt).grid = join(axes, ", ");
    }

    /// Doubles each axis of the grid for as long as the new workgroups write new elements.
    Attempt widened(const Attempt& single) {
        Attempt widest = single;
        Extent grid{1, 1, 1};
        for (std::size_t axis = 0; axis < m_kernel.blockAxes; ++axis) {
            while (true) {
                Extent doubled = grid;
                doubled.at(axis) *= 2;
                Attempt wider = widest;
                setGrid(wider, doubled);
                runOnce(wider, false);
                if (!wider.isClean() || wider.written <= 1.5 * widest.written)
                    break;
                widest = std::move(wider);
                grid = doubled;
            }
        }
        if (volumeOf(grid) == 1)
            return single;
        Attempt searched = widest;
        runOnce(searched, true);
        return searched.ending == Attempt::Ending::Flawed ? single : widest;
    }

    /// Runs it, and again with more room for as long as it overruns something that may grow.
    void settle(Attempt& attempt, bool growsBuffers) {
        while (const std::optional<OverrunPlace> overrun = runOnce(attempt, true)) {
            const bool grew =
                overrun->isDynamicLds ? growShared(attempt, *overrun) : growsBuffers && growBuffer(attempt, *overrun);
            if (!grew)
                return;
        }
    }

    bool growShared(Attempt& attempt, const OverrunPlace& overrun) const {
        constexpr std::int64_t fewestBytes = 1024;
        const std::uint64_t bytes =
            std::bit_ceil(static_cast<std::uint64_t>(std::max(overrun.byteOffset + 16, fewestBytes)));
        return bytes <= m_subject.module->target->ldsPerWorkgroup.value &&
               std::exchange(launchOf(attempt).shared, std::to_string(bytes)) != std::to_string(bytes);
    }

    bool growBuffer(Attempt& attempt, const OverrunPlace& overrun) const {
        const std::string name = overrun.array.substr(0, overrun.array.find('.'));
        const auto parameter = std::ranges::find(m_kernel.parameters, name, &Parameter::name);
        if (overrun.space != MemorySpace::Global || parameter == m_kernel.parameters.end() ||
            findNamed(m_subject.experiment.buffers, name) != nullptr)
            return false;
        std::string& argument = launchOf(attempt).arguments.at(parameter - m_kernel.parameters.begin()).text;
        const auto buffer = std::ranges::find(attempt.experiment.buffers, name, &NamedText::name);
        const bool isNamed = buffer != attempt.experiment.buffers.end();
        // A stencil reads ahead of its first element, so it is given a pointer into the buffer.
        if (overrun.byteOffset < 0 && (!isNamed || std::exchange(argument, name + " + 2 * N") != name))
            return false;
        const std::uint64_t side = sideOf(attempt);
        const double needed = static_cast<double>(overrun.byteOffset) /
                              static_cast<double>(sizeOf(parameter->element.value_or(ElementType::U8)));
        SizeStep& size = attempt.sizes.try_emplace(name, SizeStep{2 * (guessRank(m_kernel) - 1)}).first->second;
        constexpr std::uint32_t mostSteps = 12;
        do
            ++size.step;
        while (size.elements(side) <= needed && size.step < mostSteps);
        if (size.elements(side) > mostGuessedElements || size.step >= mostSteps) {
            attempt.ending = Attempt::Ending::TooLarge;
            return false;
        }
        setCounts(isNamed ? buffer->text : argument, size.text());
        return true;
    }

    /// Notes how the run ended. Returns the overrun, if it had one.
    std::optional<OverrunPlace> runOnce(Attempt& attempt, bool searches) {
        attempt.ending = Attempt::Ending::Refused;
        if (std::chrono::steady_clock::now() - m_start > longestFit)
            return std::nullopt;
        Experiment experiment = selectKernel(attempt.experiment, *m_subject.module, m_kernel);
        experiment.expectations.clear();
        experiment.timeLimitSeconds = longestAttemptSeconds;
        RunResult run;
        attempt.ending = Attempt::Ending::Stopped;
        try {
            // A search of these sees the grid's two ends and a neighbour along each axis.
            const std::uint64_t searched = searches ? 6 : 0;
            run = runExperiment({m_subject.module, experiment, m_subject.code}, std::nullopt,
                                {{.profiledWorkgroups = searched, .workBudget = workOfAGlance}}, m_stop);
        } catch (const Error&) {
            return std::nullopt;
        }
        measure(attempt, run);
        if (run.wasRefused())
            attempt.ending = Attempt::Ending::Refused;
        else if (std::ranges::count(run.faults, fault_kind::timeout, &Fault::kind) > 0)
            attempt.ending = Attempt::Ending::TooLarge;
        else if (run.completed)
            attempt.ending = run.faults.empty() ? Attempt::Ending::Clean : Attempt::Ending::Flawed;
        return run.faults.empty() ? std::nullopt : run.faults.back().overrun;
    }

    static void measure(Attempt& attempt, const RunResult& run) {
        const LaunchResult& launch = run.launches.back();
        const std::uint64_t all = volumeOf(launch.grid);
        const double scale = static_cast<double>(all) / static_cast<double>(launch.sampledWorkgroups.value_or(all));
        attempt.written = 0;
        attempt.fillsOutput = false;
        for (const BufferResult& buffer : run.buffers) {
            const double changed = scale * static_cast<double>(buffer.changedCount.value_or(0));
            attempt.written += changed;
            attempt.fillsOutput = attempt.fillsOutput || changed > 0.9 * static_cast<double>(buffer.count);
        }
    }

    const CompiledExperiment& m_subject;
    const KernelSignature& m_kernel;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Attempt m_best;
};

} // namespace

Experiment withFittedLaunch(const CompiledExperiment& subject, const KernelSignature& kernel,
                            const std::stop_token& stop) {
    Experiment experiment = subject.experiment;
    if (findLaunch(experiment, *subject.module, kernel) != nullptr)
        return experiment;
    // A launch whose kernel has been renamed is the user's own, and no guess.
    completeLaunch(experiment, *subject.module, kernel);
    if (experiment.launches.size() + experiment.alternatives.size() ==
        subject.experiment.launches.size() + subject.experiment.alternatives.size())
        return experiment;
    try {
        return LaunchFitter(subject, kernel, stop).fit();
    } catch (const Error&) {
        // The user's N has no value. The run says so.
        return experiment;
    }
}

} // namespace heddle
