#include "widgets/kernel/timing/timing_page.h"

#include "engine/compile/names/kernel_labels.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/table.h"
#include "widgets/common/text.h"
#include "widgets/kernel/run/launch_choice.h"
#include "widgets/kernel/timing/roofline_plot.h"
#include "widgets/kernel/timing/samples_plot.h"

#include <QComboBox>
#include <QLabel>

namespace heddle::widgets {
namespace {

QString percentText(double percent) {
    return (percent < 0 ? QStringLiteral("−") : QStringLiteral("+")) + QLocale().toString(std::abs(percent), 'f', 1) +
           u'%';
}

const Timing* baselineTime(const RunResult& result) {
    if (!result.against)
        return nullptr;
    const std::optional<Timing>& time = result.against->time;
    return time ? &*time : nullptr;
}

} // namespace

TimingPage::TimingPage(QWidget* parent)
    : QWidget(parent), m_verdict(new Banner), m_body(new QWidget), m_times(new Table(tr("Times"))),
      m_samples(new SamplesPlot), m_launch(new QComboBox), m_roofline(new RooflinePlot), m_method(plainLabel()) {
    m_verdict->setObjectName("speedVerdict");
    m_times->setObjectName("times");
    m_launch->setAccessibleName(tr("Launch on the roofline"));
    vbox({m_times, {m_samples, 2}, {m_launch, 0, Qt::AlignLeft}, {m_roofline, 3}, m_method}, m_body,
         {.margin = 0, .spacing = 4});
    vbox({m_verdict, {m_body, 1}, spacer()}, this, pageMargin);
    m_body->hide();
    connect(m_launch, &QComboBox::activated, this, &TimingPage::showRoofline);
}

std::pair<Tone, QString> TimingPage::verdictOf(const RunResult* result) {
    if (result == nullptr || !result->gpu)
        return {Tone::Plain,
                tr("Measuring times needs a GPU. Choose a local or remote GPU under Device, then press Run (F5).")};
    if (!result->time)
        return {Tone::Caution, tr("This run was not timed. The Output page says why.")};
    if (!result->speed)
        return {Tone::Plain, tr("%1 on %2. There was no other version to compare with.")
                                 .arg(durationText(result->time->median()), toQt(result->gpu->name))};
    const SpeedComparison& speed = *result->speed;
    const auto verdict = static_cast<int>(speed.verdict);
    const QString text = tr("%1: the time changed by %2 (95% interval %3 to %4).")
                             .arg(QStringList{tr("Faster"), tr("Slower"), tr("No difference")}.at(verdict),
                                  percentText(-speed.improvementPercent), percentText(-speed.highPercent),
                                  percentText(-speed.lowPercent));
    return {QList{Tone::Better, Tone::Worse, Tone::Plain}.at(verdict),
            speed.workChanged ? text : tr("%1 The code and the launches are the same.").arg(text)};
}

QString TimingPage::methodOf(const RunResult& result, const Timing& time) {
    const TimingMethod& method = result.timingMethod;
    const GpuInfo gpu = result.gpu.value_or(GpuInfo());
    return tr("%1 (%2). %3 samples of %4 dispatches each, with the cache %5. Cache hits can put a kernel above the "
              "roofline.")
        .arg(toQt(gpu.name), toQt(gpu.driver), figureText(time.samplesNs.size()), figureText(method.dispatches),
             method.cacheFlushed ? tr("flushed") : tr("warm"));
}

void TimingPage::showRun(std::shared_ptr<const RunResult> result, bool outdated, bool allowsBetter) {
    const auto [tone, text] = verdictOf(result.get());
    if (outdated && result && result->gpu)
        m_verdict->say(Tone::Plain, tr("Before your last change: %1").arg(text));
    else if (tone == Tone::Better && !allowsBetter)
        m_verdict->say(
            Tone::Caution,
            tr("This version takes less time, but it does not count as faster until its outputs are right."));
    else
        m_verdict->say(tone, text);
    if (result == m_result)
        return;
    m_result = std::move(result);
    const std::optional<Timing> whole = m_result ? m_result->time : std::nullopt;
    m_body->setVisible(whole.has_value());
    if (!whole)
        return;
    showTimes(*whole);
    m_samples->showTimes(*whole, baselineTime(*m_result));
    m_method->setText(methodOf(*m_result, *whole));
    offerLaunches(*m_launch, m_result.get());
    showRoofline();
}

void TimingPage::showTimes(const Timing& whole) {
    const Timing* baseline = baselineTime(*m_result);
    std::vector<std::vector<Cell>> rows;
    const auto add = [&](const QString& name, const Timing* before, const Timing& after) {
        const auto cell = [](const Timing* timing) {
            return timing == nullptr
                       ? Cell{dash()}
                       : Cell{.text = durationText(timing->median()),
                              .tooltip = tr("From %1 to %2")
                                             .arg(durationText(timing->quantile(0)), durationText(timing->quantile(1))),
                              .rank = timing->median()};
        };
        rows.push_back(baseline != nullptr ? std::vector<Cell>{{name}, cell(before), cell(&after)}
                                           : std::vector<Cell>{{name}, cell(&after)});
    };
    const std::vector<LaunchResult>& launches = m_result->launches;
    add(launches.size() == 1 ? toQt(labelOf(launches.front().kernel)) : tr("The whole chain"), baseline, whole);
    for (std::size_t i = 0; launches.size() > 1 && i < launches.size(); ++i) {
        const LaunchResult* other = m_result->counterpartOf(i);
        if (const std::optional<Timing>& time = launches[i].time)
            add(tr("   %1. %2, alone").arg(i + 1).arg(toQt(labelOf(launches[i].kernel))),
                other != nullptr && other->time ? &*other->time : nullptr, *time);
    }
    std::vector<Column> columns{{tr("Median, by the GPU's timer")}, {tr("Current"), true}};
    if (baseline != nullptr)
        columns.insert(columns.begin() + 1, {tr("Baseline"), true});
    m_times->showRows(std::move(columns), std::move(rows), {0});
    m_times->fitHeight(4);
}

void TimingPage::showRoofline() {
    const auto throughput = [this](bool ofBaseline) {
        const LaunchResult* launch = chosenLaunch(*m_launch, m_result.get(), ofBaseline);
        return launch != nullptr ? throughputOf(*launch) : std::nullopt;
    };
    const std::optional<Throughput> current = throughput(false);
    const std::optional<Roof>& roof = m_result->roof;
    m_roofline->setVisible(current && roof);
    if (current && roof)
        m_roofline->showThroughput(*roof, *current, throughput(true));
}

} // namespace heddle::widgets
