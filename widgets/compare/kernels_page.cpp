#include "widgets/compare/kernels_page.h"

#include "widgets/common/text.h"
#include "widgets/compare/vocabulary.h"

namespace heddle::widgets {

KernelsPage::KernelsPage(QWidget* parent) : Table(tr("All kernels"), parent) {
    setObjectName("kernels");
    connect(this, &Table::rowChosen, this, [this](int row) {
        if (const auto& entry = m_view->kernels.at(static_cast<std::size_t>(row)).after)
            emit kernelChosen(entry->name.name);
    });
}

void KernelsPage::showView(std::shared_ptr<const SideBySide> view) {
    m_view = std::move(view);
    static constexpr std::array metrics{Metric::VectorRegisters, Metric::ScalarRegisters, Metric::LocalBytes,
                                        Metric::Spills, Metric::OccupancyPercent};
    const auto cellAt = [view = m_view](int row, int column) -> Cell {
        const EntryChange& change = view->kernels.at(static_cast<std::size_t>(row));
        if (column == 0)
            return {.text = toQt(change.name),
                    .tooltip = toQt(change.function),
                    .bold = change.function == view->selected.function};
        if (column > std::ssize(metrics))
            return Vocabulary::status(change.status());
        const Metric metric = metrics.at(static_cast<std::size_t>(column - 1));
        const Trend trend = change.trend(metric);
        if (trend == Trend::Same || trend == Trend::Unknown)
            return {figureText(change.figureAfter(metric))};
        const Cell verdict = Vocabulary::trend(trend);
        return {tr("%1 → %2").arg(figureText(change.figureBefore(metric)), figureText(change.figureAfter(metric))),
                verdict.ink, verdict.text};
    };
    std::vector<Column> columns{{tr("Kernel")},    {tr("VGPRs"), true},  {tr("SGPRs"), true},
                                {tr("LDS"), true}, {tr("Spills"), true}, {tr("Occupancy %"), true}};
    if (m_view->baseline)
        columns.push_back({tr("Status")});
    const int row = currentIndex().row();
    showCells(std::move(columns), static_cast<int>(m_view->kernels.size()), cellAt, {0});
    setCurrentIndex(model()->index(row, 0));
}

} // namespace heddle::widgets
