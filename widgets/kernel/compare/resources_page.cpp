#include "widgets/kernel/compare/resources_page.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/launch_fields.h"
#include "widgets/kernel/compare/occupancy_plot.h"
#include "widgets/kernel/compare/vocabulary.h"

#include <QLabel>

namespace heddle::widgets {
namespace {

/// Rows that would only say "0 and 0" about something rare.
bool isWorthARow(const EntryChange& change, Metric metric) {
    const Figure before = change.figureBefore(metric);
    const Figure after = change.figureAfter(metric);
    if (metric == Metric::VectorSpills || metric == Metric::ScalarSpills || metric == Metric::AccumulatorRegisters)
        return before > 0U || after > 0U;
    return before || after || metric < Metric::BankModeledPackets;
}

} // namespace

ResourcesPage::ResourcesPage(QWidget* parent)
    : QScrollArea(parent), m_figures(new Table(tr("Resources"))), m_launch(new LaunchFields),
      m_explanation(plainLabel()), m_plot(new OccupancyPlot) {
    m_figures->setObjectName("resources");
    m_explanation->setObjectName("occupancyText");
    auto* content = new QWidget;
    vbox({m_figures, m_launch, m_explanation, {m_plot, 1}}, content, pageMargin);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(m_launch, &LaunchFields::edited, this, &ResourcesPage::launchAssumed);
}

void ResourcesPage::showView(const SideBySide& view, bool allowsBetter) {
    showFigures(view, allowsBetter);
    const bool ofBinary = view.current.report.binary.has_value();
    const std::optional<Entry>& chosen = view.selected.after;
    m_launch->setVisible(ofBinary && chosen && chosen->residency);
    if (chosen && chosen->residency)
        m_launch->showFor(*chosen, *chosen->residency);
    const auto textOf = [&](const std::optional<Entry>& entry) {
        return entry && entry->residency ? describe(*entry->residency, ofBinary) : QString();
    };
    const QString before = textOf(view.selected.before);
    const QString after = textOf(view.selected.after);
    QStringList lines = engineText(view.notes);
    if (before.isEmpty() || before == after)
        lines << after;
    else
        lines << tr("Current: %1").arg(after) << tr("Baseline: %1").arg(before);
    if (view.baseline && !view.selected.before && view.selected.after)
        lines << tr("The baseline has no kernel of this name. Choose one to compare with in the toolbar.");
    if (chosen && chosen->listing && chosen->metrics == Metrics())
        lines << tr(
            "This is a function that kernels call. Its registers and scratch count towards each kernel that calls it.");
    lines.removeAll(QString());
    m_explanation->setText(lines.join(u'\n'));
    m_plot->showView(view);
}

void ResourcesPage::showFigures(const SideBySide& view, bool allowsBetter) {
    const EntryChange& change = view.selected;
    std::vector<std::vector<Cell>> rows;
    for (const MetricInfo& info : allMetrics) {
        if (!isWorthARow(change, info.metric))
            continue;
        const Trend trend = change.judgement(info.metric);
        Cell verdict = Vocabulary::trend(trend, allowsBetter);
        const Cell delta{deltaText(change.delta(info.metric)), verdict.ink};
        if (trend == Trend::Changed && info.isTradeOff())
            verdict = {change.trend(Metric::OccupancyPercent) == Trend::Same ? tr("same occupancy") : tr("trade-off"),
                       Tone::Muted};
        const Cell current{.text = Vocabulary::figure(change.after, info.metric),
                           .bold = trend != Trend::Same && trend != Trend::Unknown};
        if (view.baseline)
            rows.push_back({Vocabulary::metric(info.metric),
                            {Vocabulary::figure(change.before, info.metric)},
                            current,
                            delta,
                            verdict});
        else
            rows.push_back({Vocabulary::metric(info.metric), current, {}});
    }
    const Column origin{tr("From the compiler")};
    if (view.baseline)
        m_figures->showRows({origin, {tr("Baseline"), true}, {tr("Current"), true}, {tr("Change"), true}, {}},
                            std::move(rows), {1, 2, 3});
    else
        m_figures->showRows({origin, {tr("Current"), true}, {}}, std::move(rows), {2});
    m_figures->fitHeight(static_cast<int>(allMetrics.size()));
}

QString ResourcesPage::describe(const Residency& residency, bool ofBinary) {
    const Occupancy& occupancy = residency.occupancy;
    QStringList limits;
    QStringList cuts;
    for (const ResourceLimit& limit : occupancy.limits) {
        if (limit.limiting)
            limits << Vocabulary::resource(limit.resource);
        if (limit.cut && limit.used)
            cuts << (limit.resource == Resource::Lds ? tr("%1 from %2 to %3 bytes") : tr("%1 from %2 to %3"))
                        .arg(Vocabulary::resource(limit.resource), figureText(limit.used),
                             figureText(*limit.used - *limit.cut));
    }
    const QString both = tr(" and ");
    QStringList sentences{limits.isEmpty() ? tr("All %1 wave slots can be filled.").arg(occupancy.maxWavesPerSimd)
                                           : tr("%1 of %2 waves, limited by %3.")
                                                 .arg(occupancy.wavesPerSimd)
                                                 .arg(occupancy.maxWavesPerSimd)
                                                 .arg(limits.join(both))};
    if (occupancy.nextTier)
        sentences << tr("To reach %1 waves, cut %2.").arg(*occupancy.nextTier).arg(cuts.join(both));
    const std::uint32_t threads = residency.inputs.blockSize;
    sentences << (residency.basis == BlockSizeBasis::LargestAllowed
                      ? tr("No launch is set, so Heddle assumes %1 threads a block, the most that the kernel allows.")
                      : tr("The launch has %1 threads a block."))
                     .arg(threads);
    if (residency.dynamicLdsBytes > 0U)
        sentences << tr("The launch adds %1 bytes of dynamic LDS.").arg(figureText(residency.dynamicLdsBytes));
    else if (residency.lacksDynamicLds())
        sentences << tr("The kernel uses dynamic LDS, but the amount is unknown and taken as zero, so this occupancy "
                        "is an upper bound.");
    else if (ofBinary && !residency.dynamicLdsBytes)
        sentences << tr("A binary does not record the LDS that a launch adds, so this occupancy is an upper bound.");
    if (occupancy.wavesPerSimd == 0)
        sentences << tr("That launch would fail: not even one block fits.");
    if (threads > residency.maxBlockSize)
        sentences
            << tr("That launch would fail: the kernel allows at most %1 threads a block.").arg(residency.maxBlockSize);
    return sentences.join(u' ');
}

} // namespace heddle::widgets
