#include "widgets/studies/plan/plan_pages.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/graph_view.h"
#include "widgets/common/layouts.h"
#include "widgets/common/stacked_bars.h"
#include "widgets/common/table.h"
#include "widgets/studies/plan/arena_map.h"
#include "widgets/studies/plan/counter_words.h"
#include "widgets/studies/plan/growth_page.h"
#include "widgets/studies/plan/plan_words.h"

#include <QLabel>

namespace heddle::widgets {

PlanPages::PlanPages(const plan::Graph& graph, QWidget* parent)
    : PageStack(parent), m_total(new StackedBars(tr("Memory in all"))), m_map(new ArenaMap),
      m_unsharedMap(new ArenaMap(ArenaMap::Layout::Unshared)), m_packedTitle(plainLabel()),
      m_unsharedTitle(plainLabel()), m_sharers(plainLabel()), m_buffers(namedTable(tr("Buffers"), "planBuffers")),
      m_graph(new GraphView(tr("Fused graph"))), m_misses(namedTable(tr("Missed fusions"), "missedFusions")),
      m_fusion(plainLabel()), m_step(plainLabel()), m_growth(new GrowthPage(graph.symbols, this)),
      m_counters(namedTable(tr("Counters"), "planCounters")),
      m_list(namedTable(tr("What the counter counts"), "countedItems")), m_sides{new ArenaMap, new ArenaMap},
      m_sideTitles{plainLabel(), plainLabel()}, m_changes(namedTable(tr("Changes"), "planChanges")),
      m_arenaPage(new QWidget),
      m_graphPage(split(Qt::Horizontal, {{m_graph, 5}, {column({m_fusion, m_misses, m_step}, m_misses), 3}})) {
    QWidget* layouts = split(Qt::Horizontal, {{column({m_unsharedTitle, m_unsharedMap}, m_unsharedMap), 2},
                                              {column({m_packedTitle, m_map}, m_map), 3}});
    vbox({m_total, {split(Qt::Vertical, {{layouts, 2}, {column({m_sharers, m_buffers}, m_buffers), 1}}), 1}},
         m_arenaPage, pageMargin);
    m_sharers->setObjectName("sharers");
    m_map->setObjectName("arenaMap");
    m_graph->setObjectName("planGraph");
    m_step->setObjectName("planStep");
    QWidget* maps = split(Qt::Horizontal, {{column({m_sideTitles[0], m_sides[0]}, m_sides[0]), 1},
                                           {column({m_sideTitles[1], m_sides[1]}, m_sides[1]), 1}});
    std::vector<Page> pages{{m_arenaPage, tr("Arena")}};
    for (const auto& [page, wanted] : {std::pair(Page{m_graphPage, tr("Graph")}, graph.origin != plan::Origin::Table),
                                       std::pair(Page{m_growth, tr("Growth")}, !graph.symbols.empty())}) {
        page.widget->setParent(this);
        page.widget->hide();
        if (wanted)
            pages.push_back(page);
    }
    pages.push_back({split(Qt::Horizontal, {{m_counters, 5}, {m_list, 2}}), tr("Diagnostics")});
    pages.push_back({split(Qt::Vertical, {{maps, 3}, {m_changes, 2}}), tr("Compare")});
    addPages(pages);
    for (const ArenaMap* map : {m_map, m_unsharedMap})
        connect(map, &ArenaMap::chosen, this,
                [this](std::size_t buffer) { selectTensor(m_shown->plan.buffers[buffer].tensor); });
    connect(m_buffers, &Table::rowChosen, this, [this](int row) { selectTensor(m_shown->plan.buffers[row].tensor); });
    connect(m_graph, &GraphView::chosen, this, &PlanPages::selectStep);
    connect(m_misses, &Table::rowChosen, this, &PlanPages::selectMiss);
    connect(m_list, &Table::rowActivated, this, &PlanPages::followItem);
    connect(m_counters, &Table::rowChosen, this,
            [this](int row) { emit listWanted(toQt(m_shown->counters[m_counter = row].name)); });
}

void PlanPages::showPlan(ShownPlan shown) {
    m_shown = std::move(shown);
    m_map->showPlan({m_shown, &m_shown->plan});
    m_unsharedMap->showPlan({m_shown, &m_shown->plan});
    showTotal();
    showBuffers();
    showGraph();
    showCounters();
    showComparison();
}

void PlanPages::showTotal() {
    const plan::Plan& plan = m_shown->plan;
    m_unsharedTitle->setText(tr("With nothing shared, the buffers take %1.").arg(bytesText(plan.unsharedBytes)));
    m_packedTitle->setText(tr("Packed into the arena, the buffers take %1.").arg(bytesText(plan.arenaBytes)));
    m_sharers->setText(tr("Select a buffer to see which others use its bytes."));
    constexpr std::array tones{Tone::Muted, Tone::Accent, Tone::Caution, Tone::Special, Tone::Better};
    const plan::MemoryTotal total = m_shown->total.value_or(plan::MemoryTotal());
    std::vector<StackedBars::Part> parts;
    StackedBars::Row row{
        total.isInOptimiserStep ? tr("In the optimiser's step") : tr("At the peak"), {}, bytesText(total.sum())};
    for (std::size_t i = 0; i < tones.size(); ++i) {
        if (const std::uint64_t bytes = total.*plan::memoryParts.at(i).member; bytes > 0) {
            parts.push_back({engineText(plan::memoryParts.at(i).label) + u' ' + bytesText(bytes), tones.at(i)});
            row.values.push_back(static_cast<double>(bytes));
        }
    }
    // A budget that is far off would leave no room for the parts.
    const std::uint64_t limit = plan.memory <= 4 * total.sum() ? plan.memory.value_or(0) : 0;
    m_total->showRows(parts, parts.size() > 1 ? std::vector{row} : std::vector<StackedBars::Row>(),
                      static_cast<double>(limit));
}

void PlanPages::showSharers(std::size_t buffer) {
    constexpr std::size_t mostNamed = 6;
    const plan::Plan& plan = m_shown->plan;
    const std::vector<std::size_t> sharers = sharersOf(plan, buffer);
    QStringList names;
    for (const std::size_t each : std::span(sharers).first(std::min(sharers.size(), mostNamed)))
        names << toQt(plan.tensorOf(plan.buffers[each]).name);
    const QString own = toQt(plan.tensorOf(plan.buffers[buffer]).name);
    m_sharers->setText(sharers.empty()
                           ? tr("No other buffer uses the bytes of %1.").arg(own)
                           : tr("The bytes of %1 are also used by %2 other buffers, shown in red: %3")
                                 .arg(own, QString::number(sharers.size()),
                                      names.join(QStringLiteral(", ")) + (sharers.size() > mostNamed ? ", …" : "")));
    for (ArenaMap* map : {m_map, m_unsharedMap})
        map->select(buffer, sharers);
}

void PlanPages::showBuffers() {
    m_buffers->showCells({{tr("Buffer")},
                          {tr("Shape")},
                          {tr("Size"), true},
                          {tr("Offset"), true},
                          {tr("First"), true},
                          {tr("Last"), true}},
                         static_cast<int>(m_shown->plan.buffers.size()),
                         [shown = m_shown](int row, int column) {
                             const plan::PlannedBuffer& buffer = shown->plan.buffers[row];
                             const plan::Tensor& tensor = shown->plan.tensorOf(buffer);
                             switch (column) {
                             case 0: return Cell{toQt(tensor.name)};
                             case 1:
                                 return Cell{
                                     engineText(tensor.doubt.empty()
                                                    ? tensor.type + (tensor.shape ? toString(*tensor.shape) : "")
                                                    : tensor.doubt),
                                     Tone::Muted};
                             case 2: return bytesCell(buffer.size);
                             case 3: return Cell{figureText(buffer.offset)};
                             default: return Cell{QString::number(column == 4 ? buffer.first : buffer.last)};
                             }
                         },
                         {0, 1});
}

void PlanPages::showGraph() {
    m_graph->showGraph({m_shown, &m_shown->layers}, [shown = m_shown](std::uint32_t at) {
        const plan::Graph& graph = *shown->plan.graph;
        const plan::Step& step = graph.steps[at];
        const QString operations = step.nodes.empty() ? toQt(step.name) : toQt(operationsOf(graph, step.nodes));
        const bool fused = step.nodes.size() > 1;
        const Tone tone = fused ? Tone::Accent : Tone::Muted;
        return GraphBox{fused && !step.pattern.empty() ? patternText(step.pattern) : operations,
                        fused ? operations : toQt(step.name), describeStep(shown->plan, at),
                        shown->missAfter[at] != nullptr ? Tone::Caution : tone, fused};
    });
    const auto& fusion = m_shown->fusion;
    m_fusion->setText(
        fusion ? tr("Fusion reduces %1 nodes to %2. This is Heddle's own plan, and a runtime may fuse differently. "
                    "Fused groups are blue, and missed fusions (%3) are amber.")
                     .arg(fusion->nodesBefore)
                     .arg(fusion->nodesAfter)
                     .arg(fusion->missed.size())
               : tr("These steps are shown as they are in the file, because Heddle fuses only ONNX graphs."));
    m_misses->showCells({{tr("Missed after")},
                         {tr("Reason")},
                         {tr("Traffic"), true, tr("The bytes of reads and writes that this fusion would save")}},
                        fusion ? static_cast<int>(fusion->missed.size()) : 0,
                        [shown = m_shown, missed = fusion ? &fusion->missed : nullptr](int row, int column) {
                            const plan::MissedFusion& miss = *(*missed)[row];
                            return column == 2
                                       ? bytesCell(shown->plan.valueOf(miss.traffic))
                                       : Cell{column == 0 ? toQt(shown->plan.graph->nodes[miss.nodes.front()].name)
                                                          : reasonText(miss.reason),
                                              Tone::Plain, engineText(miss.hint)};
                        },
                        {0});
    m_step->setText(m_graph->selected() ? describeStep(m_shown->plan, m_graph->selected().value_or(0))
                                        : tr("Select a step or a missed fusion."));
}

void PlanPages::showCounters() {
    std::vector<std::vector<Cell>> rows;
    for (const plan::Counter& counter : m_shown->counters)
        rows.push_back({{CounterWords::meaningOf(counter.name)},
                        {toQt(counter.name), Tone::Muted},
                        counter.isAvailable() ? Cell{engineText(counter.text())}
                                              : Cell{tr("not available"), Tone::Muted, engineText(counter.whyAbsent)}});
    m_counters->showRows({{tr("What it counts")}, {tr("Counter")}, {tr("Value"), true}}, std::move(rows), {0});
    showList({});
    if (m_counter >= 0) {
        m_counters->markRow(m_counter);
        emit listWanted(toQt(m_shown->counters[m_counter].name));
    }
}

void PlanPages::showList(std::vector<plan::CountedItem> items) {
    m_items = std::move(items);
    QString title = tr("Select a counter to list what it counts");
    if (m_counter >= 0)
        title = m_shown->counters[m_counter].isAvailable()
                    ? tr("%1 in all; double-click one to go to it").arg(m_items.size())
                    : tr("Not available: %1").arg(engineText(m_shown->counters[m_counter].whyAbsent));
    m_list->showCells({{title}}, static_cast<int>(m_items.size()),
                      [this](int row, int) { return Cell{engineText(m_items.at(row).text)}; }, {0});
}

void PlanPages::showComparison() {
    const auto& comparison = m_shown->comparison;
    for (std::size_t side = 0; side < 2; ++side) {
        m_sides.at(side)->setVisible(comparison.has_value());
        m_sideTitles.at(side)->setText(
            side == 0 ? tr("Set a baseline (Ctrl+B) and change something, or use File > Open as baseline.")
                      : QString());
    }
    m_changes->setVisible(comparison.has_value());
    m_sides[1]->parentWidget()->setVisible(comparison.has_value());
    std::vector<std::pair<QString, const plan::PlanComparison::Change*>> changes;
    if (comparison) {
        const std::uint64_t height = std::max(comparison->before.arenaBytes, comparison->after.arenaBytes).value_or(0);
        m_sides[0]->showPlan({m_shown, &comparison->before}, height);
        m_sides[1]->showPlan({m_shown, &comparison->after}, height);
        m_sideTitles[0]->setText(tr("⚑ Baseline: %1").arg(describePlan(comparison->before)));
        m_sideTitles[1]->setText(tr("● Current: %1").arg(describePlan(comparison->after)));
        for (const auto& [kind, list] :
             {std::pair(tr("Total"), &comparison->figures), std::pair(tr("Counter"), &comparison->counters),
              std::pair(tr("Missed fusion"), &comparison->missed), std::pair(tr("Buffer"), &comparison->buffers)})
            for (const plan::PlanComparison::Change& change : *list)
                if (change.status != "same")
                    changes.emplace_back(kind, &change);
    }
    const auto count = static_cast<int>(changes.size());
    m_changes->showCells(
        {{tr("Kind")}, {tr("What changed")}, {tr("Baseline"), true}, {tr("Current"), true}, {tr("Change"), true}},
        count,
        [shown = m_shown, changes = std::move(changes)](int row, int column) {
            const auto& [kind, change] = changes[row];
            const QString status = change->status == "added" ? tr("added") : tr("removed");
            const std::array texts{
                kind, figureLabel(change->name), figureText(change->before), figureText(change->after),
                change->status == "changed" ? deltaText(deltaOf(change->before, change->after)) : status};
            return Cell{texts.at(column), column == 0 ? Tone::Muted : Tone::Plain};
        },
        {1});
}

void PlanPages::selectTensor(plan::TensorId id) {
    const plan::Plan& plan = m_shown->plan;
    const auto buffer = std::ranges::find(plan.buffers, plan.graph->rootOf(id), &plan::PlannedBuffer::tensor);
    if (buffer == plan.buffers.end())
        return;
    showSharers(buffer - plan.buffers.begin());
    m_buffers->markRow(static_cast<int>(buffer - plan.buffers.begin()));
    if (currentPage() != m_graphPage && buffer->first < std::ssize(plan.graph->steps))
        selectStep(buffer->first);
}

void PlanPages::selectStep(std::size_t step) {
    const plan::Graph& graph = *m_shown->plan.graph;
    if (step >= graph.steps.size())
        return;
    m_graph->select(step);
    const plan::MissedFusion* miss = m_shown->missAfter[step];
    m_step->setText(describeStep(m_shown->plan, step) +
                    (miss != nullptr ? "\n\n" + describeMiss(m_shown->plan, *miss) : QString()));
    if (currentPage() == m_graphPage && !graph.steps[step].writes.empty())
        selectTensor(graph.steps[step].writes.front());
}

void PlanPages::selectMiss(int row) {
    if (const auto& fusion = m_shown->fusion) {
        const plan::MissedFusion& miss = *fusion->missed[row];
        selectStep(m_shown->stepOfNode[miss.nodes.front()]);
        m_step->setText(describeMiss(m_shown->plan, miss));
    }
}

void PlanPages::followItem(int row) {
    const plan::CountedItem& item = m_items.at(row);
    const plan::Graph& graph = *m_shown->plan.graph;
    std::optional<std::size_t> step = item.step;
    if (!step && item.tensor && graph.tensors[*item.tensor].role == plan::Role::Virtual)
        for (plan::NodeId node = 0; node < graph.nodes.size(); ++node)
            step = std::ranges::count(graph.nodes[node].outputs, *item.tensor) > 0 ? m_shown->stepOfNode[node] : step;
    if (step || item.tensor)
        turnTo(step ? m_graphPage : m_arenaPage);
    if (step)
        selectStep(*step);
    else if (item.tensor)
        selectTensor(*item.tensor);
}

} // namespace heddle::widgets
