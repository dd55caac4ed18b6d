#include "widgets/studies/program/predictions_page.h"

#include "engine/base/sorting.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"
#include "widgets/kernel/summary/time_section.h"

namespace heddle::widgets {

PredictionsPage::PredictionsPage(QWidget* parent)
    : QWidget(parent), m_table(namedTable(tr("Predicted times"), "predictions")),
      m_detail(vbox({}, nullptr, {.spacing = 6})) {
    vbox({new ToneLabel(tr("These times are predicted by Heddle's model of each GPU. None of them is measured."),
                        Tone::Muted),
          {m_table, 1},
          m_detail},
         this, pageMargin);
    connect(m_table, &Table::rowChosen, this, &PredictionsPage::showGpu);
}

void PredictionsPage::showReport(const PredictionReport& report) {
    m_gpus = report.allGpus();
    stableSort(m_gpus, std::less(), [](const PredictionReport::OnGpu& each) {
        return totalNanoseconds(each.launches).value_or(std::numeric_limits<double>::max());
    });
    double slowest = 0;
    for (const PredictionReport::OnGpu& gpu : m_gpus)
        slowest = std::max(slowest, totalNanoseconds(gpu.launches).value_or(0));
    std::vector<std::vector<Cell>> rows;
    for (const PredictionReport::OnGpu& gpu : m_gpus) {
        const std::optional<double> total = totalNanoseconds(gpu.launches);
        const Prediction* longest = total ? longestOf(gpu.launches) : nullptr;
        const auto* product = findProduct(gpu.gpu);
        std::vector<Cell>& row =
            rows.emplace_back(std::vector<Cell>{{toQt(product != nullptr ? std::string(product->title) : gpu.gpu)},
                                                {toQt(gpu.target)},
                                                durationCell(total)});
        if (longest == nullptr) {
            row.insert(
                row.end(),
                {Cell(), {.text = gpu.notes.empty() ? QString() : engineText(gpu.notes.back()), .ink = Tone::Muted}});
            continue;
        }
        row.back().bar = total.value_or(0) / slowest;
        row.insert(row.end(), {longest->medianError ? shareCell(longest->medianError)
                                                    : Cell{.text = tr("not validated"), .ink = Tone::Muted},
                               {engineText(describe(longest->bound))}});
    }
    m_table->showRows(
        {{tr("GPU")}, {tr("Target")}, {tr("Predicted time"), true}, {tr("Median error"), true}, {tr("Bound by")}},
        std::move(rows), {2, 4});
    m_table->markRow(0);
    showGpu(0);
}

void PredictionsPage::showGpu(int row) {
    empty(*m_detail);
    if (row < 0)
        return;
    const PredictionReport::OnGpu& gpu = m_gpus.at(static_cast<std::size_t>(row));
    const Prediction* baseline = longestOf(gpu.against);
    if (const Prediction* longest = longestOf(gpu.launches))
        m_detail->addWidget(new TimeSection(*longest, baseline != nullptr ? std::optional(*baseline) : std::nullopt));
}

} // namespace heddle::widgets
