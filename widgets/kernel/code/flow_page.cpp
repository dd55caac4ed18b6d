#include "widgets/kernel/code/flow_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/code/flow_graph.h"

#include <QLabel>

#include <set>

namespace heddle::widgets {

FlowPage::FlowPage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_graph(new FlowGraph), m_mix(new Table(tr("Instruction mix"))) {
    m_graph->setObjectName("flowGraph");
    m_mix->setObjectName("instructionMix");
    vbox({m_summary, {m_graph, 1}, m_mix}, this, pageMargin);
    connect(m_graph, &FlowGraph::blockChosen, this, [this](int index) {
        const Listing& listing = *m_view->listingAfter();
        const CodeBlock& block = listing.blocks.at(static_cast<std::size_t>(index));
        std::set<std::uint32_t> lines;
        for (InstructionIndex i = block.first; i < block.end; ++i)
            lines.insert(listing.instructions[i].line);
        lines.erase(0);
        emit linesChosen(lines.empty() ? 0 : *lines.begin(), {lines.begin(), lines.end()});
    });
    connect(m_graph, &FlowGraph::blockActivated, this, [this](int index) {
        emit instructionWanted(
            static_cast<int>(m_view->listingAfter()->blocks.at(static_cast<std::size_t>(index)).first));
    });
}

void FlowPage::showView(std::shared_ptr<const SideBySide> view) {
    m_view = std::move(view);
    const CodeShape& shape = m_view->current.shape;
    m_summary->setText(shape.blocks.empty() ? tr("Control flow cannot be shown, because there is no machine code.")
                                            : tr("Blocks: %1. Loops: %2. Double-click a block for its instructions.")
                                                  .arg(shape.blocks.size())
                                                  .arg(shape.loopCount));
    m_graph->showView(m_view);
    showMix();
}

void FlowPage::showMix() {
    const QStringList names{tr("Vector arithmetic"), tr("Transcendental"), tr("Matrix"),   tr("Scalar arithmetic"),
                            tr("Global memory"),     tr("Scratch"),        tr("LDS"),      tr("Scalar memory"),
                            tr("Branches"),          tr("Waits"),          tr("Barriers"), tr("No-ops and hints")};
    const InstructionMix& now = m_view->current.shape.mix;
    const auto& baseline = m_view->baseline;
    const InstructionMix* then = baseline && !baseline->shape.blocks.empty() ? &baseline->shape.mix : nullptr;
    const double most = std::max(std::ranges::max(now.all), 1U);
    std::vector<std::vector<Cell>> rows;
    for (std::size_t i = 0; i < instructionClassCount; ++i) {
        if (now.all.at(i) == 0 && (then == nullptr || then->all.at(i) == 0))
            continue;
        std::vector<Cell>& row =
            rows.emplace_back(std::vector<Cell>{{names.at(static_cast<int>(i))},
                                                {.text = figureText(now.all.at(i)), .bar = now.all.at(i) / most},
                                                {figureText(now.inLoops.at(i))}});
        if (then != nullptr)
            row.push_back({deltaText(deltaOf(then->all.at(i), now.all.at(i)))});
    }
    std::vector<Column> columns{
        {tr("Instructions"), false, tr("Each instruction in the code counts once, however often it runs.")},
        {tr("All"), true},
        {tr("In loops"), true}};
    if (then != nullptr)
        columns.push_back({tr("Change"), true});
    m_mix->setVisible(!rows.empty());
    m_mix->showRows(std::move(columns), std::move(rows), {1});
    m_mix->fitHeight(6);
}

} // namespace heddle::widgets
