#include "widgets/kernel/run/variants_page.h"

#include "engine/base/mapped.h"
#include "engine/launch/launch_guess.h"
#include "engine/launch/profile_views.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/vocabulary.h"

#include <QLabel>
#include <QPushButton>

namespace heddle::widgets {

VariantsPage::VariantsPage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_table(namedTable(tr("Variants"), "variants")),
      m_compare(new QPushButton(tr("Compare the two"))) {
    m_compare->setEnabled(false);
    m_table->setTextElideMode(Qt::ElideMiddle);
    vbox({m_summary,
          {m_table, 1},
          hbox({{plainLabel(tr("Ctrl+click to select two variants. Double-click a variant to go to it.")), 1},
                m_compare})},
         this, pageMargin);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_compare->setEnabled(m_table->selectedRows().size() == 2); });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        if (const std::vector<int> rows = m_table->selectedRows(); rows.size() == 2)
            emit comparisonWanted(static_cast<std::size_t>(rows[0]), static_cast<std::size_t>(rows[1]));
    });
    connect(m_table, &Table::rowActivated, this, [this](int row) {
        emit kernelChosen(std::string(m_variants->rows.at(static_cast<std::size_t>(row)).kernel));
    });
}

std::vector<Cell> VariantsPage::cellsOf(const VariantTable::Row& row) const {
    const auto [icon, tone] = Vocabulary::markOf(row.verdict.correctness);
    const bool isFirst = &row == m_variants->rows.data();
    const QStringList words{tr("unchecked"), isFirst ? tr("reference") : tr("runs"), tr("agree"), tr("in doubt"),
                            tr("wrong")};
    const std::optional<MemoryTotals> totals = row.run ? totalsOf(*row.run) : std::nullopt;
    const auto count = [&](Figure value) {
        return Cell{.text = value ? (totals && totals->estimated ? QStringLiteral("≈") : QString()) +
                                        toQt(formatCount(*value))
                                  : dash(),
                    .tooltip = figureText(value),
                    .rank = value};
    };
    const auto figure = [&](Metric metric) {
        return Cell{.text = Vocabulary::figure(row.entry, metric),
                    .rank = row.entry ? row.entry->launchedMetrics()[metric] : std::nullopt};
    };
    QString launch = dash();
    if (row.run && !row.run->launches.empty())
        launch = tr("%1 × %2").arg(toQt(extentText(row.run->launches.back().grid)),
                                   toQt(extentText(row.run->launches.back().block)));
    return {{.text = toQt(m_labels(row.kernel)), .tooltip = toQt(row.kernel)},
            {.text = words.at(static_cast<int>(row.verdict.correctness)),
             .ink = tone,
             .tooltip = engineText(row.verdict.sentence()),
             .icon = icon},
            count(totals ? Figure(totals->allGlobal().sectors) : std::nullopt),
            count(totals ? Figure(totals->allShared().passes) : std::nullopt),
            figure(Metric::VectorRegisters),
            figure(Metric::OccupancyPercent),
            {row.isGuess ? tr("%1, guessed").arg(launch) : launch, Tone::Muted}};
}

void VariantsPage::showVariants(std::shared_ptr<const VariantTable> variants, const QString& activity) {
    m_summary->setText(activity.isEmpty()
                           ? tr("Each variant ran on the CPU executor with the first variant's inputs, and its outputs "
                                "were compared with the first variant's. The figures are counts, not times.")
                           : activity);
    m_table->setEnabled(activity.isEmpty());
    if (variants == m_variants)
        return;
    m_variants = std::move(variants);
    std::vector<std::vector<Cell>> rows;
    if (m_variants) {
        m_labels = KernelLabels(mapped<std::string>(m_variants->rows, &VariantTable::Row::kernel));
        rows =
            mapped<std::vector<Cell>>(m_variants->rows, [this](const VariantTable::Row& row) { return cellsOf(row); });
    }
    m_table->showRows({{tr("Kernel")},
                       {tr("Outputs")},
                       {tr("Sectors"), true, tr("Global sectors")},
                       {tr("Passes"), true, tr("LDS passes")},
                       {tr("VGPRs"), true},
                       {tr("Occ. %"), true},
                       {tr("Grid × block")}},
                      std::move(rows), {});
    m_compare->setEnabled(false);
}

} // namespace heddle::widgets
