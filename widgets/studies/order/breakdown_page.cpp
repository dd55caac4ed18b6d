#include "widgets/studies/order/breakdown_page.h"

#include "engine/studies/order/order_sentences.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/stacked_bars.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"

#include <QComboBox>
#include <QLabel>

namespace heddle::widgets {

using namespace order;

BreakdownPage::BreakdownPage(QWidget* parent)
    : QWidget(parent), m_headline(plainLabel()), m_bars(new StackedBars(tr("Breakdown"))),
      m_steps(namedTable(tr("Steps"), "steps")), m_grouping(new QComboBox), m_hint(plainLabel()),
      m_groups(namedTable(tr("Time by origin"), "groups")) {
    m_headline->setObjectName("breakdownHeadline");
    m_headline->setFont(scaledFont(1.15, true));
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("What the time is grouped by"));
    m_grouping->addItems({tr("By operator"), tr("By operator and shapes"), tr("By kind of module"),
                          tr("By Python function"), tr("By the operator that the model calls")});
    vbox({m_headline, m_bars, m_steps, hbox({m_grouping, {m_hint, 1}}), {m_groups, 1}}, this, pageMargin);
    connect(m_grouping, &QComboBox::activated, this, &BreakdownPage::showGroups);
    connect(m_groups, &Table::rowActivated, this, [this](int row) { emit eventWanted(groups().at(row).longestEvent); });
}

void BreakdownPage::showOrders(const std::shared_ptr<const Orders>& orders) {
    m_orders = orders;
    m_headline->setText(engineText(breakdownSentence(*orders)) + u' ' + engineText(stragglerSentence(*orders)));
    showSteps();
    showGroups();
}

void BreakdownPage::showSteps() {
    constexpr std::size_t mostBars = 8;
    const std::vector<Breakdown>& parts = m_orders->breakdowns.parts;
    const bool showsSteps = parts.size() > 1 && std::ranges::count(parts, "", &Breakdown::step) == 1;
    std::vector<StackedBars::Row> bars;
    for (const Breakdown& each : parts) {
        if (each.step.empty() == showsSteps || bars.size() == mostBars)
            continue;
        bars.push_back({toQt(showsSteps ? each.step : each.device), {}, spanText(each.total())});
        for (const Nanoseconds time : {each.exposed[0], each.exposed[1], each.exposed[2], each.idle})
            bars.back().values.push_back(static_cast<double>(time));
    }
    m_bars->showRows({{tr("Compute"), toneOf(Work::Compute)},
                      {tr("Exposed communication"), toneOf(Work::Communication)},
                      {tr("Exposed copies"), toneOf(Work::Copy)},
                      {tr("Idle"), Tone::Muted}},
                     std::move(bars));
    const auto cells = [orders = m_orders](int row, int column) -> Cell {
        const Breakdown& each = orders->breakdowns.parts[row];
        if (column < 2)
            return {column == 1 && each.step.empty() ? tr("all") : toQt(column == 0 ? each.device : each.step)};
        return timeCell(std::array{each.total(), each.exposed[0], each.exposed[1], each.exposed[2], each.idle,
                                   each.runningOf(Work::Communication) - each.exposedOf(Work::Communication)}
                            .at(column - 2));
    };
    m_steps->showCells({{tr("Device")},
                        {tr("Step")},
                        {tr("Total"), true},
                        {tr("Compute"), true, tr("The time in which a kernel or a memory fill ran.")},
                        {tr("Exposed communication"), true,
                         tr("The time in which a collective, such as an all-reduce, ran while no compute did.")},
                        {tr("Exposed copies"), true, tr("The time in which only copies ran.")},
                        {tr("Idle"), true, tr("How long nothing ran on any stream.")},
                        {tr("Hidden communication"), true,
                         tr("The time in which a collective, such as an all-reduce, overlapped with compute.")}},
                       static_cast<int>(parts.size()), cells, {0, 1});
    m_steps->fitHeight(6);
}

const std::vector<Group>& BreakdownPage::groups() const {
    return m_orders->groups.at(m_grouping->currentIndex());
}

void BreakdownPage::showGroups() {
    m_hint->setText(groups().empty() ? tr("The trace does not record what this grouping needs. PyTorch's profiler "
                                          "records it with record_shapes=True and with_stack=True.")
                                     : tr("Double-click a row to show its longest kernel."));
    const auto cells = [orders = m_orders, rows = &groups(),
                        total = std::max(m_orders->eventTime(), 1.0)](int row, int column) -> Cell {
        const Group& each = (*rows)[row];
        switch (column) {
        case 0: return {toQt(each.shapes.empty() ? each.name : each.name + ' ' + each.shapes)};
        case 1: return shareCell(static_cast<double>(each.total) / total);
        case 2: return timeCell(each.total);
        case 3: return timeCell(each.backward);
        case 4: return countCell(each.calls);
        case 5: return countCell(each.events);
        default: return nameCell(orders->log.names[orders->log.events[each.longestEvent].name]);
        }
    };
    m_groups->showCells({{tr("Name")},
                         {tr("Share of time"), true, tr("The row's share of the summed time of all events.")},
                         {tr("Total"), true},
                         {tr("Backward"), true, tr("The part of the total that is in a backward pass.")},
                         {tr("Calls"), true},
                         {tr("Kernels"), true},
                         {tr("Longest kernel")}},
                        static_cast<int>(groups().size()), cells, {0, 6});
}

} // namespace heddle::widgets
