#include "app/window/studies/order_pane.h"

#include "app/window/common/progress_banner.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/studies/order/device_orders.h"
#include "engine/studies/order/order_format.h"
#include "engine/studies/order/order_pictures.h"
#include "engine/studies/order/order_sentences.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/pictures.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/columns_dialog.h"
#include "widgets/studies/order/what_if_panel.h"

#include <QComboBox>
#include <QPushButton>

namespace heddle::window {

using widgets::Tone;
using widgets::toQt;

namespace {

/// The table lists them all.
constexpr std::size_t mostTracesInBox = 200;

} // namespace

OrderPane::OrderPane(const Path& path, EngineThread& engine, SharedOrders orders, SharedOrders baseline,
                     EventChoices choices)
    : StudyPane(path, engine), m_baseline(std::move(baseline)), m_choices(std::move(choices)),
      m_banner(new ProgressBanner), m_trace(new QComboBox), m_split(new QComboBox),
      m_columns(new QPushButton(tr("Columns…"))), m_pages(new widgets::OrderPages) {
    m_banner->setObjectName("orderBanner");
    m_trace->setObjectName("trace");
    m_trace->setAccessibleName(tr("Trace"));
    m_split->setObjectName("split");
    m_split->setAccessibleName(tr("How to split the events into traces"));
    for (QComboBox* box : {m_trace, m_split}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(20);
    }
    m_split->hide();
    m_columns->hide();
    for (QWidget* each : std::initializer_list<QWidget*>{m_trace, m_split, m_columns})
        m_pages->addBeside(each);
    m_pages->hide();
    layOut(m_banner, m_pages);

    connect(m_banner, &ProgressBanner::stopWanted, this, &OrderPane::stop);
    connect(m_columns, &QPushButton::clicked, this, &OrderPane::editColumns);
    connect(m_trace, &QComboBox::activated, this, [this] { showTrace(m_trace->currentData().toULongLong()); });
    connect(m_split, &QComboBox::activated, this, [this] {
        m_choices.split = m_split->currentData().toString().toStdString();
        read();
    });
    connect(m_pages, &widgets::OrderPages::traceChosen, this, [this](std::size_t trace) { showTrace(trace); });
    connect(m_pages, &widgets::OrderPages::kernelWanted, this, &StudyPane::kernelWanted);
    connect(m_pages, &widgets::OrderPages::longestWanted, this, [this](std::size_t activity) {
        if (m_orders)
            showLongest(m_orders->log.names[m_orders->activities.at(activity).name]);
    });
    connect(&m_pages->trace(), &widgets::TracePage::openWanted, this, &OrderPane::openBox);
    connect(&m_pages->trace(), &widgets::TracePage::searchWanted, this, &OrderPane::search);
    connect(&m_pages->trace().whatIf(), &widgets::WhatIfPanel::changed, this, &OrderPane::suppose);
    connect(m_pages, &widgets::OrderPages::eventWanted, this, &OrderPane::revealEvent);
    if (orders && orders->whatIf)
        m_pages->trace().whatIf().showChanges(orders->whatIf->changes);
    if (orders && m_baseline)
        m_pages->turnTo(m_pages->pages().back().widget);
    if (orders)
        show(std::move(orders));
    else
        read();
}

void OrderPane::read() {
    load(tr("Reading…"), [file = path(), choices = m_choices](const Progress& progress, const std::stop_token& stop) {
        return openOrders(file, choices, progress, stop);
    });
}

void OrderPane::load(const QString& activity, const Work& work) {
    using Loaded = std::pair<SharedOrders, std::vector<std::string>>;
    engine().submit(
        this, RequestKind::Load,
        [work, progress = m_banner->follow(activity)](const std::stop_token& stop) {
            const SharedOrders orders = work(progress, stop);
            return Loaded(orders, order::waysToSplit(orders->log));
        },
        [this](const Outcome<Loaded>& outcome) {
            if (!outcome.value) {
                sayFailure(outcome.error);
                return;
            }
            if (m_split->count() == 0 && !outcome.value->second.empty()) {
                m_split->addItem(tr("A trace for each device"), QString());
                for (const QString& name : toQt(outcome.value->second))
                    m_split->addItem(tr("For each %1").arg(name), name);
                m_split->setCurrentIndex(std::max(m_split->findData(toQt(m_choices.split)), 0));
                m_split->show();
            }
            show(outcome.value->first);
        });
}

void OrderPane::sayFailure(const QString& error) {
    std::vector<ProgressBanner::Choice> choices;
    // With nothing read yet there are no pages, so the ways on are here.
    if (!m_orders)
        choices = {{tr("Columns…"),
                    [this, error] {
                        sayFailure(error);
                        editColumns();
                    }},
                   {tr("Read it again"), [this] { read(); }}};
    m_banner->finish(Tone::Worse, error, choices);
}

void OrderPane::show(SharedOrders orders) {
    m_orders = std::move(orders);
    const order::EventLog& log = m_orders->log;
    QStringList warnings = widgets::engineText(log.warnings);
    if (!m_orders->fallbackReason.empty())
        warnings << tr("The order of events was worked out on the CPU instead, because %1.")
                        .arg(widgets::engineText(m_orders->fallbackReason));
    m_banner->finish(Tone::Caution, warnings.join(u' '), {{tr("Close"), {}}});
    m_columns->setVisible(log.format == "csv");
    m_trace->clear();
    for (std::size_t i = 0; i < std::min(log.traces.size(), mostTracesInBox); ++i)
        m_trace->addItem(toQt(log.traces[i].id), qulonglong{i});
    m_pages->showOrders(m_orders);
    setFocusProxy(m_pages->currentPage());
    showContent();
    showTrace(m_orders->longestTrace());
    if (m_baseline)
        compare([baseline = m_baseline](const std::stop_token&) { return baseline; });
    emit changed();
}

void OrderPane::showTrace(std::size_t trace, const std::function<void()>& then) {
    using Shown = std::pair<widgets::SharedTimeline, widgets::SharedFolds>;
    engine().cancel(this, RequestKind::Detail);
    engine().submit(
        this, RequestKind::Timeline,
        [orders = m_orders, trace](const std::stop_token&) {
            const auto timeline = std::make_shared<const order::Timeline>(orders, trace);
            return Shown(timeline, std::make_shared<const order::FoldedGraph>(foldTrace(*timeline)));
        },
        [this, trace, then](const Outcome<Shown>& outcome) {
            if (!outcome.value) {
                emit failed(outcome.error);
                return;
            }
            if (m_trace->findData(qulonglong{trace}) < 0)
                m_trace->addItem(toQt(m_orders->log.traces[trace].id), qulonglong{trace});
            m_trace->setCurrentIndex(m_trace->findData(qulonglong{trace}));
            m_pages->markTrace(trace);
            m_pages->trace().showTrace(outcome.value->first, outcome.value->second);
            suppose();
            if (then) {
                m_pages->turnTo(&m_pages->trace());
                then();
            }
        });
}

void OrderPane::showLongest(const std::string& name) {
    for (const order::Activity& each : m_orders->activities)
        if (m_orders->log.names[each.name] == name)
            revealEvent(each.longestEvent);
}

void OrderPane::revealEvent(order::EventId event) {
    showTrace(m_orders->log.events[event].trace, [this, event] { m_pages->trace().reveal(event); });
}

void OrderPane::search(const std::string& text) {
    const widgets::SharedTimeline timeline = m_pages->trace().timeline();
    engine().submit(
        this, RequestKind::Search,
        [timeline, text](const std::stop_token&) {
            return timeline && !text.empty() ? timeline->search(text) : std::vector<bool>();
        },
        [this, timeline](const Outcome<std::vector<bool>>& outcome) {
            if (outcome.value && m_pages->trace().timeline() == timeline)
                m_pages->trace().showFound(*outcome.value);
        });
}

void OrderPane::suppose() {
    widgets::WhatIfPanel& panel = m_pages->trace().whatIf();
    engine().cancel(this, RequestKind::WhatIf);
    if (panel.changes().empty() || !m_pages->trace().timeline())
        return;
    engine().submit(
        this, RequestKind::WhatIf,
        [timeline = m_pages->trace().timeline(), changes = panel.changes()](const std::stop_token&) {
            const order::Orders& orders = timeline->orders();
            return whatIfSentence(orders, order::Replay(orders.log, orders.collectives).suppose(changes),
                                  timeline->index());
        },
        [&panel](const Outcome<Message>& outcome) {
            panel.showAnswer(outcome.value ? widgets::engineText(*outcome.value) : outcome.error);
        });
}

void OrderPane::showLargestGap(const std::string& trace) {
    const std::size_t index =
        std::ranges::find(m_orders->log.traces, trace, &order::Trace::id) - m_orders->log.traces.begin();
    if (index < m_orders->streams.size() && m_orders->streams[index] && !m_orders->streams[index]->gaps.empty())
        showTrace(index, [this] { m_pages->trace().showGap(0); });
}

std::function<Json()> OrderPane::state() const {
    return [tab = TraceTab{m_choices, m_baseline}] { return toJson(tab); };
}

std::optional<analysis::Input> OrderPane::input() const {
    return m_orders ? std::optional(analysis::Input{.orders = m_orders}) : std::nullopt;
}

bool OrderPane::showEvidence(const analysis::Evidence& evidence) {
    if (evidence.kind == analysis::EvidenceKind::Events)
        showLongest(evidence.subject);
    else if (evidence.kind == analysis::EvidenceKind::Gaps)
        showLargestGap(evidence.subject);
    else
        return false;
    return true;
}

void OrderPane::openBox(std::uint32_t box) {
    const widgets::SharedFolds outer = m_pages->trace().graph();
    engine().submit(
        this, RequestKind::Detail,
        [timeline = m_pages->trace().timeline(), outer, box](const std::stop_token&) {
            return std::make_shared<const order::FoldedGraph>(unfold(*timeline, outer->boxes[box]));
        },
        [this, outer](const Outcome<widgets::SharedFolds>& outcome) {
            if (outcome.value && m_pages->trace().graph() == outer)
                m_pages->trace().showOpened(*outcome.value);
        });
}

void OrderPane::editColumns() {
    widgets::ColumnsDialog dialog(m_choices.table, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_choices.table = dialog.options();
    read();
}

void OrderPane::compare(const std::function<SharedOrders(const std::stop_token&)>& baseline) {
    const auto work = [baseline, after = m_orders](const std::stop_token& stop) {
        const SharedOrders before = baseline(stop);
        const auto longestOf = [](const SharedOrders& orders) {
            return std::make_shared<const order::Timeline>(orders, orders->longestTrace());
        };
        return std::make_shared<const widgets::ComparedOrders>(
            widgets::ComparedOrders{order::compareOrders(before, after), longestOf(before), longestOf(after)});
    };
    engine().submit(this, RequestKind::Compare, work,
                    [this](const Outcome<std::shared_ptr<const widgets::ComparedOrders>>& outcome) {
                        if (m_banner->isFollowing() && !engine().isPending(this, RequestKind::Load))
                            m_banner->finish(Tone::Plain, {});
                        if (!outcome.value) {
                            emit failed(outcome.error);
                            return;
                        }
                        m_compared = *outcome.value;
                        m_baseline = m_compared->comparison.before;
                        m_pages->showComparison(m_compared);
                    });
}

void OrderPane::openAsBaseline(const Path& other) {
    if (!m_orders)
        return;
    compare([other, choices = m_choices, progress = m_banner->follow(tr("Reading…"))](const std::stop_token& stop) {
        return openOrders(other, choices, progress, stop);
    });
    m_pages->turnTo(m_pages->pages().back().widget);
}

void OrderPane::setBaseline() {
    if (m_orders)
        compare([orders = m_orders](const std::stop_token&) { return orders; });
}

void OrderPane::run(const RunOptions& options, const std::string& /*target*/) {
    load(tr("Working out the order of events on the device…"),
         [orders = m_orders, runner = runnerOn(options, settings())](const Progress&, const std::stop_token& stop) {
             return std::make_shared<const order::Orders>(order::deriveOn(runner, orders->log, stop));
         });
    m_pages->turnTo(m_pages->pages()[2].widget);
}

bool OrderPane::canStop() const {
    return m_banner->isFollowing();
}

void OrderPane::stop() {
    engine().cancel(this, RequestKind::Load);
    engine().cancel(this, RequestKind::Compare);
    m_banner->finish(Tone::Caution, tr("Stopped."), {{tr("Read it again"), [this] { read(); }}});
}

std::vector<StudyPane::Export> OrderPane::exports() const {
    const widgets::TracePage& page = m_pages->trace();
    if (!page.timeline())
        return {};
    const auto svg = [timeline = page.timeline(), window = page.shownWindow(), graph = page.graph()] {
        return svgOf(*timeline, window, *graph);
    };
    std::vector<Export> files{
        {tr("Partial orders"), ".orders.json", [orders = m_orders] { return dumpJson(toJson(*orders)); }},
        {tr("Timeline and graph as SVG"), ".svg", svg},
        {tr("Timeline and graph as PNG"), ".png", [svg] { return widgets::pngOf(svg()); }},
        {tr("Graph as DOT"), ".dot",
         [timeline = page.timeline(), graph = page.graph()] { return dotOf(*timeline, *graph); }}};
    if (m_compared) {
        files.push_back({tr("Comparison of traces"), ".comparison.json",
                         [both = m_compared] { return dumpJson(toJson(both->comparison)); }});
        addWriteupExports(files, tr("Comparison"),
                          [both = m_compared] { return analysis::writeupOf(both->comparison); });
    }
    return files;
}

} // namespace heddle::window
