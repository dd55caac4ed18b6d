#include "widgets/kernel/summary/summary_page.h"

#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"
#include "widgets/kernel/compare/vocabulary.h"
#include "widgets/kernel/compare/wait_picture.h"
#include "widgets/kernel/guidance/guidance_cards.h"
#include "widgets/kernel/summary/cost_row.h"

#include "widgets/kernel/summary/time_section.h"
#include <QPushButton>
#include <QScrollBar>

namespace heddle::widgets {

SummaryPage::SummaryPage(QWidget* parent)
    : QScrollArea(parent), m_subject(new ToneLabel({}, Tone::Muted)), m_notice(new Banner),
      m_above(vbox({}, nullptr, {.spacing = 7})), m_guidance(new GuidanceCards),
      m_below(vbox({}, nullptr, {.spacing = 7})) {
    setObjectName("summary");
    m_notice->setObjectName("summaryNotice");
    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    vbox({m_subject, m_notice, m_above, m_guidance, m_below, spacer(1)}, content, {.spacing = 10})
        ->setContentsMargins(14, 8, 14, 14);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_guidance, &GuidanceCards::cardSelected, this, [this](const QWidget* card) {
        const int top = card->mapTo(widget(), QPoint()).y();
        ensureVisible(0, top + card->height(), 0, 8);
        ensureVisible(0, top, 0, 8);
    });
}

void SummaryPage::scrollToTop() {
    verticalScrollBar()->setValue(0);
}

void SummaryPage::showVerdict(const Verdict& verdict, const SideBySide& view, const QString& subject, bool isOfGuess) {
    m_subject->say(subject);
    showNotice(verdict, isOfGuess);
    empty(*m_above);
    empty(*m_below);
    m_above->addWidget(new ToneLabel(engineText(verdict.recentChange), Vocabulary::trend(verdict.recentTrend, true).ink,
                                     scaledFont(1.05, true)));
    addTime(verdict);
    addCosts(verdict);
    // The waits come first where they are the news.
    addWaits(std::ranges::any_of(verdict.costs, &CostChange::hasChanged) ? *m_below : *m_above, verdict, view);
    addTradeOffs(view.selected, verdict.allowsBetter());
}

void SummaryPage::showNotice(const Verdict& verdict, bool isOfGuess) {
    const Banner::Choice launch{tr("Set the launch"), [this] {
                                    m_notice->show();
                                    emit launchWanted();
                                }};
    const Banner::Choice outputs{tr("Show the outputs"), [this] {
                                     m_notice->show();
                                     emit outputsWanted();
                                 }};
    const QString said = tr("%1: %2.").arg(engineText(verdict.outputs), engineText(verdict.detail));
    if (!verdict.allowsBetter())
        m_notice->say(
            Vocabulary::markOf(verdict.correctness).second,
            isOfGuess ? said + u' ' + tr("The launch is a guess.") : said,
            {isOfGuess && m_isLaunchEditable && verdict.correctness == Correctness::Doubtful ? launch : outputs});
    else if (!verdict.cautions.empty())
        m_notice->say(Tone::Caution, engineText(join(verdict.cautions, " ")));
    else if (verdict.correctness == Correctness::Unchecked && !verdict.detail.empty())
        m_notice->say(Tone::Plain, said);
    else
        m_notice->say(Tone::Plain, isOfGuess ? tr("The launch is a guess.") : QString(),
                      m_isLaunchEditable ? std::vector{launch} : std::vector<Banner::Choice>());
}

QString SummaryPage::headingOf(const Verdict& verdict) {
    if (!verdict.costs.front().before)
        return tr("What the kernel costs");
    if (verdict.trend == Trend::Better || verdict.trend == Trend::Worse)
        return verdict.trend == Trend::Better ? tr("Why this version is better") : tr("Why this version is worse");
    return tr("What changed");
}

void SummaryPage::addTime(const Verdict& verdict) {
    if (!verdict.prediction) {
        m_below->addWidget(new ToneLabel(engineText(verdict.whyNoTime), Tone::Muted));
        return;
    }
    auto* section = new TimeSection(*verdict.prediction, verdict.baselinePrediction);
    m_above->addWidget(headingLabel(tr("Predicted time")));
    m_above->addWidget(section);
    connect(section, &TimeSection::lineChosen, this, &SummaryPage::lineChosen);
}

void SummaryPage::addCosts(const Verdict& verdict) {
    if (verdict.costs.empty())
        return;
    m_above->addWidget(headingLabel(headingOf(verdict)));
    QStringList lesser;
    for (const CostChange& cost : verdict.costs) {
        const bool isNews =
            cost.isArithmetic ? cost.hasChanged() && verdict.change == cost.amount : cost.hasChanged() || !cost.before;
        if (!isNews) {
            const QString count = tr("%1 %2").arg(toQt(formatCount(cost.after)), engineText(cost.name));
            const QString steady = cost.before ? tr("%1, as before").arg(count) : count;
            lesser << (cost.hasChanged() ? engineText(cost.amount) : steady);
            continue;
        }
        auto* row = new CostRow(cost);
        m_above->addWidget(row);
        connect(row, &CostRow::lineChosen, this, &SummaryPage::lineChosen);
    }
    m_above->addWidget(new ToneLabel(lesser.join(QStringLiteral("  ·  ")), Tone::Muted));
}

void SummaryPage::addWaits(QBoxLayout& section, const Verdict& verdict, const SideBySide& view) const {
    constexpr std::size_t mostShown = 3;
    const std::vector<ChangedWait>& waits = view.changedWaits;
    if (waits.empty())
        return;
    section.addWidget(headingLabel(tr("Waits that changed")));
    for (std::size_t place = 0; place < std::min(waits.size(), mostShown); ++place) {
        // A verdict may be of an earlier state of the view.
        const WaitCost cost = verdict.waitCosts.size() == waits.size() ? verdict.waitCosts[place] : WaitCost{place};
        const ChangedWait& wait = waits[cost.wait];
        const WaitReasonChange& change = wait.change;
        const auto counts = [&](WaitCount count) {
            return tr("%1 → %2").arg(figureText(change.before ? change.countBefore(count) : 0),
                                     figureText(change.after ? change.countAfter(count) : 0));
        };
        const Cell reason = Vocabulary::waitReason(change.reason);
        auto* title = new ToneLabel(tr("%1, %2: waits %3, full drains %4")
                                        .arg(Vocabulary::counter(change.counter, change.isaCounter).text, reason.text,
                                             counts(WaitCount::Actions), counts(WaitCount::FullDrains)),
                                    Tone::Plain, scaledFont(1, true));
        title->setToolTip(plainTooltip(reason.tooltip));
        section.addWidget(title);
        if (cost.before && cost.after)
            section.addWidget(new ToneLabel(
                tr("Predicted time in these waits: %1 → %2").arg(durationText(*cost.before), durationText(*cost.after)),
                Tone::Muted));
        if (!wait.before && !wait.after)
            continue;
        auto* picture = new WaitPicture;
        picture->setObjectName("summaryWait");
        picture->showChange(wait);
        section.addWidget(picture);
    }
    if (waits.size() <= mostShown)
        return;
    auto* all = new QPushButton(tr("Show all %1").arg(waits.size()));
    section.addWidget(all, 0, Qt::AlignLeft);
    connect(all, &QPushButton::clicked, this, &SummaryPage::waitsWanted);
}

/// Spills are a verdict of the compiler's, and stand above the suggestions. The rest are trade-offs.
void SummaryPage::addTradeOffs(const EntryChange& kernel, bool allowsBetter) {
    QStringList lines;
    bool hasChanged = false;
    for (const Metric metric : {Metric::Spills, Metric::PrivateBytes, Metric::BankExtraRounds, Metric::VectorRegisters,
                                Metric::AccumulatorRegisters, Metric::LocalBytes, Metric::OccupancyPercent}) {
        const QString name = Vocabulary::metric(metric).text;
        const Trend trend = kernel.judgement(metric);
        const QString after = Vocabulary::figure(kernel.after, metric);
        const QString change = tr("%1: %2 → %3").arg(name, Vocabulary::figure(kernel.before, metric), after);
        if (trend == Trend::Better || trend == Trend::Worse)
            m_above->addWidget(
                new ToneLabel(change, Vocabulary::trend(trend, allowsBetter).ink, scaledFont(1.05, true)));
        else if (trend == Trend::Changed)
            lines << change;
        else if (kernel.figureAfter(metric) > 0U)
            lines << tr("%1: %2").arg(name, after);
        hasChanged = hasChanged || trend == Trend::Changed;
    }
    if (lines.isEmpty())
        return;
    m_below->addWidget(headingLabel(hasChanged ? tr("Trade-offs") : tr("From the compiler")));
    m_below->addWidget(new ToneLabel(lines.join(u'\n')));
    if (hasChanged)
        m_below->addWidget(new ToneLabel(tr("These figures come from the compiler. They do not show which version is "
                                            "faster: a faster kernel often has more registers and a lower occupancy."),
                                         Tone::Muted));
}

} // namespace heddle::widgets
