#include "widgets/kernel/code/ttgir_page.h"

#include "engine/base/mapped.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/isa_cells.h"

#include <QLabel>
#include <QSplitter>

namespace heddle::widgets {
namespace {

Cell bandedByLine(Cell cell, std::uint32_t line) {
    cell.band = line != 0 ? std::optional<std::size_t>(line) : std::nullopt;
    return cell;
}

} // namespace

TtgirPage::TtgirPage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_ttgir{namedTable(tr("TTGIR"), "ttgir")},
      m_machineCode{namedTable(tr("Machine code"), "machineCodeOfTtgir")} {
    auto* halves = new QSplitter;
    halves->addWidget(m_ttgir.table);
    halves->addWidget(m_machineCode.table);
    halves->setSizes({5800, 4200});
    vbox({m_summary, {halves, 1}}, this, pageMargin);
    link(m_ttgir, m_machineCode);
    link(m_machineCode, m_ttgir);
}

void TtgirPage::link(const Half& leader, const Half& follower) {
    connect(leader.table, &Table::rowChosen, this, [this, &leader, &follower](int row) {
        const std::uint32_t line = leader.lines.at(static_cast<std::size_t>(row));
        follower.selectLine(line);
        emit lineChosen(line);
    });
}

bool TtgirPage::appliesTo(const SideBySide& view) {
    return view.selected.after && view.selected.after->triton && !view.selected.after->triton->ttgir.empty();
}

void TtgirPage::showView(const std::shared_ptr<const SideBySide>& view) {
    const auto origin =
        appliesTo(*view) ? view->selected.after.value_or(Entry()).triton : std::make_shared<const TritonOrigin>();
    m_summary->setText(tr("TTGIR is Triton's intermediate code after it has chosen the layouts and the pipeline. This "
                          "kernel has num_warps = %1 and num_stages = %2.")
                           .arg(origin->warps)
                           .arg(origin->stages));
    m_ttgir.lines = mapped<std::uint32_t>(origin->ttgir, &IntermediateLine::line);
    const auto cellOfTtgir = [origin](int row, int column) {
        const IntermediateLine& each = origin->ttgir.at(static_cast<std::size_t>(row));
        return bandedByLine(column == 0 ? Cell{lineText(each.line), Tone::Muted}
                                        : Cell{.text = toQt(each.text), .code = true},
                            each.line);
    };
    m_ttgir.table->showCells({{tr("Line"), true}, {tr("TTGIR")}}, static_cast<int>(m_ttgir.lines.size()), cellOfTtgir,
                             {1});

    const Listing* listing = appliesTo(*view) ? view->listingAfter() : nullptr;
    std::vector<const ListedInstruction*> shown;
    // On AMD, Triton's kernels start with some sixty instructions of padding that never run.
    for (const ListedInstruction& each :
         listing != nullptr ? std::span(listing->instructions) : std::span<const ListedInstruction>())
        if (shown.empty() || each.text != "s_nop 0" || shown.back()->text != each.text)
            shown.push_back(&each);
    m_machineCode.lines = mapped<std::uint32_t>(shown, &ListedInstruction::line);
    const auto cellOfCode = [view, shown](int row, int column) {
        const ListedInstruction& each = *shown.at(static_cast<std::size_t>(row));
        return bandedByLine(column == 0 ? Cell{lineText(each.line), Tone::Muted} : instructionCell(each), each.line);
    };
    m_machineCode.table->showCells({{tr("Line"), true}, {tr("Machine code")}},
                                   static_cast<int>(m_machineCode.lines.size()), cellOfCode, {1});
}

void TtgirPage::Half::selectLine(std::uint32_t line) const {
    if (const auto first = std::ranges::find(lines, line); line != 0 && first != lines.end()) {
        table->markRow(static_cast<int>(first - lines.begin()));
        table->centreOn(static_cast<int>(first - lines.begin()));
    }
}

void TtgirPage::selectLine(std::uint32_t line) {
    if (isVisible())
        for (const Half* half : {&m_ttgir, &m_machineCode})
            half->selectLine(line);
}

} // namespace heddle::widgets
