#include "app/window/kernel/sweeper.h"

#include "engine/kernel/tune/search.h"
#include "engine/kernel/tune/tuner.h"
#include "engine/kernel/tune/tuning_text.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include <mutex>

namespace heddle::window {

using widgets::toQt;

struct Sweeper::Progress {
    std::mutex mutex;
    std::shared_ptr<const Sweep> sweep;
    std::size_t planned = 0;
};

Sweeper::Sweeper(Document& document, EngineThread& engine, std::shared_ptr<const Sweep> saved)
    : m_document(document), m_engine(engine), m_state{.sweep = std::move(saved), .isEditable = document.isEditable()} {
    m_poll.setInterval(300);
    connect(&m_poll, &QTimer::timeout, this, &Sweeper::takeProgress);
}

Sweeper::~Sweeper() {
    m_engine.cancelAll(this);
}

void Sweeper::takeProgress() {
    {
        const std::scoped_lock lock(m_progress->mutex);
        m_state.sweep = m_progress->sweep;
        m_state.planned = m_progress->planned;
    }
    emit changed();
}

void Sweeper::start(const std::string& tuningText, std::uint64_t budget, std::size_t jobs, const RunOptions& options) {
    const std::optional<SourceFile>& source = m_document.source();
    if (!source)
        return;
    try {
        Experiment experiment = withTuningText(m_document.experiment(), tuningText);
        experiment.tuning.budget = budget;
        m_document.setExperiment(experiment);
    } catch (const Error& error) {
        m_state.failure = widgets::engineText(messageOf(error));
        emit changed();
        return;
    }
    m_progress = std::make_shared<Progress>();
    const auto work = [source = *source, experiment = m_document.experiment(), settings = m_document.settings(),
                       tuneOptions = TuneOptions{.run = options, .jobs = jobs},
                       progress = m_progress](const std::stop_token& stop) {
        const auto keep = [&](const Sweep& soFar, std::size_t planned) {
            const std::scoped_lock lock(progress->mutex);
            progress->sweep = std::make_shared<const Sweep>(soFar);
            progress->planned = planned;
        };
        return std::make_shared<const Sweep>(runSweep(source, experiment, settings, tuneOptions, keep, stop));
    };
    m_state = {.isRunning = true, .isEditable = true};
    m_poll.start();
    m_engine.submit(this, RequestKind::Tune, work, [this](const Outcome<std::shared_ptr<const Sweep>>& outcome) {
        m_poll.stop();
        m_state.isRunning = false;
        m_state.failure = outcome.error;
        m_state.sweep = outcome.value.value_or(m_state.sweep);
        emit changed();
    });
    emit changed();
}

void Sweeper::stop() {
    m_engine.cancelAll(this);
    m_poll.stop();
    if (std::exchange(m_state.isRunning, false))
        takeProgress();
}

void Sweeper::compare(std::size_t before, std::size_t after, const RunOptions& options) {
    const auto work = [sweep = m_state.sweep, before, after, options,
                       settings = m_document.settings()](const std::stop_token& stop) {
        const Version first = versionOf(*sweep, before, settings, stop);
        const Version second = versionOf(*sweep, after, settings, stop);
        const KernelPair kernels{first.experiment.launchShapes().front().kernel,
                                 second.experiment.launchShapes().front().kernel};
        Preview preview{.view = std::make_shared<const SideBySide>(
                            buildSideBySide(launchedReport(first), launchedReport(second), kernels, true)),
                        .caption = tr("Two candidates of the sweep"),
                        .message =
                            tr("Before: %1\nAfter: %2")
                                .arg(toQt(sweep->candidates[before].label()), toQt(sweep->candidates[after].label()))};
        try {
            preview.run = std::make_shared<const RunResult>(
                runExperiment({second.module, second.experiment, second.code},
                              CompiledExperiment{first.module, first.experiment, first.code}, options, stop));
        } catch (const Error& error) {
            preview.message +=
                u'\n' + tr("The two candidates could not be run: %1").arg(widgets::engineText(messageOf(error)));
        }
        return preview;
    };
    m_engine.submit(this, RequestKind::Compare, work, [this](const Outcome<Preview>& outcome) {
        m_state.failure = outcome.error;
        emit changed();
        if (outcome.value)
            m_document.showPreview(*outcome.value);
    });
}

void Sweeper::useValuesOf(std::size_t candidate) {
    m_document.setExperiment(withValues(m_document.experiment(), m_state.sweep->candidates.at(candidate).values));
}

} // namespace heddle::window
