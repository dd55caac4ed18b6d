#include "app/window/studies/plan_pane.h"

#include "engine/analysis/comparison_writeups.h"
#include "engine/session/graph_file.h"
#include "engine/studies/plan/kernel_chain.h"
#include "engine/studies/plan/plan_format.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/studies/plan/growth_page.h"
#include "widgets/studies/plan/plan_controls.h"
#include "widgets/studies/plan/plan_words.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>

namespace heddle::window {
namespace {

using plan::Plan;
using SharedPlan = std::shared_ptr<const Plan>;

/// The controls show a value for everything, so what is not chosen is the graph's own.
plan::PlanOptions startingOptions(const PlanSubject& subject) {
    plan::PlanOptions options = subject.options;
    options.bindings.merge(plan::startingBindings(*subject.graph));
    if (!options.alignment)
        options = {options.bindings, subject.graph->alignment, subject.graph->capacity};
    return options;
}

} // namespace

PlanPane::PlanPane(const Path& path, PlanSubject subject, EngineThread& engine,
                   const std::optional<PlanRequest>& earlier)
    : StudyPane(path, engine), m_subject(std::move(subject)), m_banner(new widgets::Banner),
      m_controls(new widgets::PlanControls(*m_subject.graph, startingOptions(m_subject))),
      m_figures(new widgets::Table(tr("Totals"))), m_searchButton(new QPushButton(tr("Search for a smaller arena"))),
      m_pages(new widgets::PlanPages(*m_subject.graph)) {
    m_banner->setObjectName("planBanner");
    if (earlier)
        m_controls->choose(earlier->training, earlier->variant);
    m_figures->setObjectName("planFigures");
    m_figures->horizontalHeader()->hide();
    m_searchButton->setToolTip(tr("Search for up to a minute for a plan that fits the budget. With no budget, search "
                                  "for the smallest plan. Stop keeps the best plan found so far."));
    auto* rest = new QWidget;
    auto* side = new QScrollArea;
    side->setWidget(widgets::column({m_controls, m_figures, m_searchButton, rest}, rest));
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setMinimumWidth(42 * fontMetrics().averageCharWidth());
    layOut(m_banner, widgets::split(Qt::Horizontal, {{side, 1}, {m_pages, 4}}));
    setFocusProxy(m_controls);

    widgets::GrowthPage* growth = &m_pages->growth();
    connect(m_controls, &widgets::PlanControls::changed, this, [this, growth](const QString& symbol) {
        growth->setSymbol(symbol);
        replan(false);
    });
    connect(m_searchButton, &QPushButton::clicked, this, [this] { replan(true); });
    connect(m_pages, &widgets::PlanPages::listWanted, this, &PlanPane::findList);
    connect(m_pages, &widgets::PageStack::turned, this, &PlanPane::refreshGrowth);
    connect(growth, &widgets::GrowthPage::symbolChosen, this, &PlanPane::refreshGrowth);
    connect(growth, &widgets::GrowthPage::valueWanted, this,
            [this, growth](std::int64_t value) { m_controls->setValue(growth->symbol(), value); });
    if (m_subject.saved && m_subject.saved->unboundSymbols.empty())
        showWhenDone([saved = m_subject.saved](const std::stop_token&) { return *saved; });
    else
        replan(m_subject.graph->capacity.has_value());
}

void PlanPane::chooseGpu(const std::string& name) {
    m_controls->chooseGpu(name);
}

void PlanPane::replan(bool searches) {
    plan::PlanOptions options;
    try {
        options = m_controls->options();
    } catch (const Error& error) {
        m_banner->say(widgets::Tone::Caution, widgets::engineText(messageOf(error)));
        return;
    }
    m_search = {};
    options.limits = {!searches, searches ? std::optional(plan::defaultSearchSeconds) : std::nullopt,
                      m_search.get_token()};
    const bool training = m_controls->wantsTraining();
    const plan::Variant variant = m_controls->variant();
    const auto isAsChosen = [training, variant](const plan::Graph& each) {
        return each.training == training && each.variant == variant;
    };
    const auto graph = m_shown && isAsChosen(*m_shown->plan.graph) ? m_shown->plan.graph : m_subject.graph;
    showWhenDone(
        [graph, options, training, variant, isAsChosen, search = m_search](const std::stop_token& stop) {
            const std::stop_callback link(stop, [search = search]() mutable { search.request_stop(); });
            return plan::makePlan(isAsChosen(*graph) ? graph : readyToPlan(graph, training, {}, variant), options);
        },
        searches ? tr("Searching…") : QString());
}

void PlanPane::showWhenDone(const Work& work, const QString& activity) {
    if (m_activity = activity; !activity.isEmpty())
        m_banner->say(widgets::Tone::Accent, activity, {{tr("Stop"), [this] { stop(); }}});
    engine().submit(
        this, RequestKind::Plan,
        [work, baseline = m_subject.baseline](const std::stop_token& stop) {
            return std::make_shared<const plan::PlanDisplay>(plan::displayOf(work(stop), baseline));
        },
        [this](const Outcome<widgets::ShownPlan>& outcome) {
            m_activity.clear();
            if (!outcome.value) {
                m_banner->say(widgets::Tone::Worse,
                              m_shown ? tr("%1. The figures shown are from the previous plan.").arg(outcome.error)
                                      : outcome.error);
                return;
            }
            m_shown = *outcome.value;
            const auto [tone, verdict] = widgets::verdictOf(*m_shown);
            m_banner->say(tone, verdict);
            m_figures->showRows({{}, {.numeric = true}}, widgets::figureRows(*m_shown), {0});
            m_figures->fitHeight(24);
            m_searchButton->setEnabled(m_shown->plan.arenaBytes && !m_shown->plan.provenSmallest);
            m_pages->showPlan(m_shown);
            emit changed();
            refreshGrowth();
        });
}

void PlanPane::showAgain() {
    if (m_shown && !engine().isPending(this, RequestKind::Plan))
        showWhenDone([shown = m_shown](const std::stop_token&) { return shown->plan; });
    else
        replan(false);
}

void PlanPane::refreshGrowth() {
    if (m_shown && m_pages->currentPage() == &m_pages->growth())
        engine().submit(
            this, RequestKind::Growth,
            [shown = m_shown, symbol = m_pages->growth().symbol()](const std::stop_token& stop) {
                return plan::growthOf(shown->plan, symbol, stop);
            },
            [this](const Outcome<plan::Growth>& outcome) {
                m_pages->growth().showGrowth(outcome.value.value_or(plan::Growth()));
            });
}

void PlanPane::findList(const QString& counter) {
    engine().submit(
        this, RequestKind::Detail,
        [shown = m_shown, name = counter.toStdString()](const std::stop_token&) {
            return plan::listBehind(shown->plan, name);
        },
        [this](Outcome<std::vector<plan::CountedItem>> outcome) {
            m_pages->showList(std::move(outcome.value).value_or(std::vector<plan::CountedItem>()));
        });
}

std::vector<StudyPane::Export> PlanPane::exports() const {
    std::vector<Export> files;
    if (m_shown)
        files.push_back({tr("Plan"), ".plan.json", [shown = m_shown] { return dumpJson(toJson(shown->plan)); }});
    if (m_shown && m_shown->comparison) {
        files.push_back({tr("Comparison of plans"), ".comparison.json",
                         [shown = m_shown, both = &*m_shown->comparison] { return dumpJson(toJson(*both)); }});
        addWriteupExports(files, tr("Comparison"),
                          [shown = m_shown, both = &*m_shown->comparison] { return analysis::writeupOf(*both); });
    }
    return files;
}

std::function<Json()> PlanPane::state() const {
    PlanTab tab{m_subject.baseline};
    if (const Plan* plan = m_shown ? &m_shown->plan : nullptr)
        tab.request = {{plan->bindings, plan->alignment, plan->capacity, {}, plan->memory},
                       plan->graph->training,
                       {},
                       plan->graph->variant};
    return [tab] { return toJson(tab); };
}

std::optional<analysis::Input> PlanPane::input() const {
    return m_shown ? std::optional(analysis::Input{.plan = {m_shown, &m_shown->plan}}) : std::nullopt;
}

bool PlanPane::showEvidence(const analysis::Evidence& evidence) {
    const bool ofFusion = evidence.kind == analysis::EvidenceKind::Fusion;
    if (!ofFusion && evidence.kind != analysis::EvidenceKind::Arena)
        return false;
    m_pages->turnTo(m_pages->pages().at(ofFusion ? 1 : 0).widget);
    return true;
}

void PlanPane::openAsBaseline(const Path& other) {
    const auto work = [other, now = m_shown ? m_shown->plan.bindings : plan::Bindings(),
                       training = m_controls->wantsTraining()](const std::stop_token& stop) {
        const OpenedFile file = openFile(other);
        if (file.topic != Topic::Plan)
            fail("{}: is {}, but the baseline of a plan must be a plan or a graph", other.native(), file.description);
        const PlanSubject subject = planSubjectOf(file, {.training = training && file.graph});
        plan::PlanOptions options = startingOptions(subject);
        options.limits.stop = stop;
        for (auto& [name, value] : options.bindings)
            value = now.contains(name) ? now.at(name) : value;
        return subject.saved ? subject.saved : withPlace(other.native(), [&] {
            return std::make_shared<const Plan>(plan::makePlan(subject.graph, options));
        });
    };
    engine().submit(this, RequestKind::PrepareBaseline, work, [this](const Outcome<SharedPlan>& outcome) {
        if (!outcome.value) {
            emit failed(outcome.error);
            return;
        }
        m_subject.baseline = *outcome.value;
        m_pages->turnTo(m_pages->pages().back().widget);
        showAgain();
    });
}

void PlanPane::setBaseline() {
    m_subject.baseline = m_shown ? SharedPlan(m_shown, &m_shown->plan) : nullptr;
    showAgain();
}

void PlanPane::run(const RunOptions& options, const std::string& target) {
    if (!m_subject.chain)
        return;
    showWhenDone(
        [shown = m_shown, chain = *m_subject.chain, options, target](const std::stop_token& stop) {
            PlanSubject::Chain retargeted = chain;
            if (const Target* wanted = findTarget(target))
                retarget(retargeted.request.options, *wanted);
            Plan plan = shown->plan;
            plan.replay = replayChain(plan, retargeted, options, stop);
            return plan;
        },
        tr("Running the chain of kernels with its buffers in the arena…"));
    m_search = std::stop_source(std::nostopstate);
}

void PlanPane::stop() {
    // A search ends by itself, with its best plan. A run has nothing to keep.
    if (!m_search.request_stop())
        showWhenDone([shown = m_shown](const std::stop_token&) { return shown ? shown->plan : throw Cancelled(); });
}

} // namespace heddle::window
