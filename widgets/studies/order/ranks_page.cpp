#include "widgets/studies/order/ranks_page.h"

#include "engine/studies/order/order_sentences.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"

#include <QLabel>

namespace heddle::widgets {

using namespace order;

RanksPage::RanksPage(QWidget* parent)
    : QWidget(parent), m_headline(plainLabel()), m_ranks(namedTable(tr("Ranks"), "ranks")),
      m_path(namedTable(tr("Critical path through the ranks"), "pathThroughRanks")),
      m_acrossRanks(split(Qt::Horizontal, {{m_ranks, 2}, {m_path, 3}})),
      m_collectives(namedTable(tr("Collectives"), "collectives")) {
    m_headline->setObjectName("ranksHeadline");
    vbox({m_headline, {split(Qt::Vertical, {{m_acrossRanks, 2}, {m_collectives, 3}}), 1}}, this, pageMargin);
    connect(m_path, &Table::rowActivated, this,
            [this](int row) { emit eventWanted(m_orders->pathThroughRanks.at(row).last); });
    connect(m_collectives, &Table::rowActivated, this,
            [this](int row) { emit eventWanted(m_orders->collectives.all.at(row).last); });
}

void RanksPage::showOrders(const std::shared_ptr<const Orders>& orders) {
    m_orders = orders;
    const std::vector<RankDelays>& ranks = orders->collectives.ranks;
    m_headline->setText(ranks.empty() ? tr("This trace is from a single rank. To see which rank the others wait for, "
                                           "open the folder that holds the traces of all ranks.")
                                      : engineText(stragglerSentence(*orders)));
    m_acrossRanks->setVisible(!ranks.empty());
    std::vector<std::vector<Cell>> rows;
    rows.reserve(ranks.size());
    for (const RankDelays& each : ranks)
        rows.push_back({{toQt(each.device)}, countCell(each.timesLast), timeCell(each.caused), timeCell(each.waited)});
    m_ranks->showRows({{tr("Rank")},
                       {tr("Came last"), true},
                       {tr("Made others wait"), true,
                        tr("The sum of the longest waits in the collectives at which this rank arrived last.")},
                       {tr("Waited"), true}},
                      std::move(rows), {0});
    const auto legs = [orders](int row, int column) -> Cell {
        const PathLeg& leg = orders->pathThroughRanks[row];
        const Event& last = orders->log.events[leg.last];
        switch (column) {
        case 0: return {toQt(orders->log.deviceOf(last))};
        case 1: return countCell(leg.events);
        case 2: return timeCell(leg.busy);
        default: return nameCell(orders->log.names[last.name]);
        }
    };
    m_path->showCells({{tr("The critical path runs on")}, {tr("Events"), true}, {tr("Busy"), true}, {tr("Last event")}},
                      static_cast<int>(orders->pathThroughRanks.size()), legs, {3});
    showCollectives();
}

void RanksPage::showCollectives() {
    const auto cells = [orders = m_orders](int row, int column) -> Cell {
        const Collective& each = orders->collectives.all[row];
        const Event& last = orders->log.events[each.last];
        const bool isMatched = each.events.size() > 1;
        switch (column) {
        case 0: return nameCell(each.name);
        case 1: return {each.group.empty() ? dash() : toQt(each.group)};
        case 2: return sizeCell(each.bytes);
        case 3: return countCell(each.events.size());
        case 4: return timeCell(last.duration());
        case 5: return timeCell(isMatched ? std::optional(each.longestWait) : std::nullopt);
        default: return {isMatched ? toQt(orders->log.deviceOf(last)) : dash()};
        }
    };
    m_collectives->showCells(
        {{tr("Collective")},
         {tr("Group")},
         {tr("Size"), true},
         {tr("Ranks"), true},
         {tr("Shortest"), true,
          tr("The collective's time on the rank that arrived last, which did not have to wait for any other rank.")},
         {tr("Longest wait"), true},
         {tr("Last to come")}},
        static_cast<int>(m_orders->collectives.all.size()), cells, {0});
}

} // namespace heddle::widgets
