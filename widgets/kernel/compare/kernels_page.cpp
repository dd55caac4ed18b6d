#include "widgets/kernel/compare/kernels_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/vocabulary.h"

#include <QLabel>
#include <QLineEdit>

namespace heddle::widgets {
namespace {

constexpr std::array listedMetrics{Metric::VectorRegisters, Metric::Spills, Metric::OccupancyPercent,
                                   Metric::LocalBytes};

} // namespace

KernelsPage::KernelsPage(QWidget* parent)
    : QWidget(parent), m_filter(new QLineEdit), m_count(plainLabel()), m_table(new Table(tr("All kernels"))) {
    m_table->setObjectName("kernels");
    // The instances of a template differ at the ends of their names.
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_filter->setObjectName("kernelFilter");
    m_filter->setPlaceholderText(tr("Filter by words in the name"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_count->setWordWrap(false);
    QBoxLayout* heading = hbox({{m_filter, 1}, m_count});
    vbox({heading, {m_table, 1}}, this, pageMargin);
    connect(m_filter, &QLineEdit::textChanged, this, &KernelsPage::showRows);
    connect(m_table, &Table::rowChosen, this, [this](int row) {
        if (const auto& entry = m_shown.at(static_cast<std::size_t>(row))->after)
            emit kernelChosen(entry->name.name);
    });
}

void KernelsPage::showView(std::shared_ptr<const SideBySide> view, bool allowsBetter) {
    m_allowsBetter = allowsBetter;
    m_view = std::move(view);
    const int row = m_table->currentRow();
    showRows();
    m_table->markRow(row);
}

Cell KernelsPage::cellOf(const EntryChange& change, int column, bool allowsBetter) {
    if (column > std::ssize(listedMetrics)) {
        const auto isOneWay = [](Trend trend) { return trend == Trend::Better || trend == Trend::Worse; };
        if (!isOneWay(change.judgement()) && isOneWay(change.overall()))
            return {tr("trade-off"), Tone::Muted};
        const Cell verdict = Vocabulary::trend(change.judgement(), allowsBetter);
        return verdict.text.isEmpty() ? Vocabulary::status(change.status()) : verdict;
    }
    const Metric metric = listedMetrics.at(static_cast<std::size_t>(column - 1));
    const Trend trend = change.judgement(metric);
    if (trend == Trend::Same || trend == Trend::Unknown)
        return {.text = Vocabulary::figure(change.after, metric), .rank = change.figureAfter(metric)};
    const Cell verdict = Vocabulary::trend(trend, allowsBetter);
    return {tr("%1 → %2").arg(Vocabulary::figure(change.before, metric), Vocabulary::figure(change.after, metric)),
            verdict.ink, verdict.text};
}

void KernelsPage::showRows() {
    const std::string filter = m_filter->text().toStdString();
    m_shown.clear();
    for (const EntryChange& change : m_view->kernels)
        if (filter.empty() || matchesFilter(change.function, filter))
            m_shown.push_back(&change);
    const QString count = tr("%1 of %2").arg(figureText(m_shown.size()), figureText(m_view->kernels.size()));
    m_count->setText(m_view->baseline && m_view->current.report.binary ? tr("%1, the worst first").arg(count) : count);
    const auto cellAt = [view = m_view, shown = m_shown, allowsBetter = m_allowsBetter](int row, int column) -> Cell {
        const EntryChange& change = *shown.at(static_cast<std::size_t>(row));
        if (column > 0)
            return cellOf(change, column, allowsBetter || change.function != view->selected.function);
        return {.text = toQt(view->current.report.binary ? briefName(view->current.labels(change.name))
                                                         : view->current.labels(change.name)),
                .tooltip = toQt(change.function),
                .bold = change.function == view->selected.function};
    };
    std::vector<Column> columns{{tr("Kernel")},
                                {tr("VGPRs"), true},
                                {tr("Spills"), true},
                                {tr("Occ. %"), true, Vocabulary::metric(Metric::OccupancyPercent).tooltip},
                                {tr("LDS"), true}};
    if (m_view->baseline)
        columns.push_back({tr("Status")});
    m_table->showCells(std::move(columns), static_cast<int>(m_shown.size()), cellAt, {0});
}

} // namespace heddle::widgets
