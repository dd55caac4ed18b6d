#include "widgets/kernel/compare/targets_page.h"

#include "engine/target/product.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QLabel>

namespace heddle::widgets {
namespace {

std::string productOfSurveyed(const CompileReport& report) {
    return report.source ? report.source->options.gpu : "";
}

} // namespace

TargetsPage::TargetsPage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_table(new Table(tr("Targets"))), m_problems(plainLabel()) {
    m_table->setObjectName("targets");
    vbox({m_summary, m_table, m_problems, spacer()}, this, pageMargin);
    connect(m_table, &Table::rowActivated, this,
            [this](int row) { emit targetChosen(m_survey->rows.at(static_cast<std::size_t>(row)).target); });
}

void TargetsPage::showSurvey(std::shared_ptr<const TargetSurvey> survey, const std::string& kernel,
                             const QString& target, bool underWay) {
    m_survey = std::move(survey);
    m_table->setVisible(m_survey != nullptr);
    if (underWay)
        m_summary->setText(
            tr("Working on each target… The first time takes longer, because it also prepares each target's headers."));
    else
        m_summary->setText(m_survey ? tr("Double-click a target to change to it.")
                                    : tr("Comparing targets needs source that compiles, or a binary."));

    static const TargetSurvey none;
    std::vector<std::vector<Cell>> rows;
    QMap<QString, QStringList> problems;
    for (const TargetSurvey::Row& row : (m_survey ? *m_survey : none).rows) {
        const QString name = toQt(row.target);
        const Entry* entry = TargetSurvey::entryOf(row, kernel);
        const Metrics metrics = entry != nullptr ? entry->metrics : Metrics();
        if (entry == nullptr)
            problems[row.report ? tr("the kernel does not exist for this target") : engineText(row.problem)] << name;
        const Target* known = findTarget(processorOf(row.target));
        const std::string product = row.report ? productOfSurveyed(*row.report) : "";
        std::vector<Cell>& cells =
            rows.emplace_back(std::vector<Cell>{{.text = toQt(withProductName(row.target, product)),
                                                 .tooltip = known != nullptr ? toQt(known->products) : QString(),
                                                 .bold = name == target}});
        for (const Metric metric : {Metric::VectorRegisters, Metric::AccumulatorRegisters, Metric::ScalarRegisters,
                                    Metric::LocalBytes, Metric::Spills})
            cells.push_back({figureText(metrics[metric]),
                             metric == Metric::Spills && metrics[metric] > 0U ? Tone::Worse : Tone::Plain});
        const Figure occupancy = metrics[Metric::OccupancyPercent];
        cells.push_back({.text = figureText(occupancy), .bar = static_cast<double>(occupancy.value_or(0)) / 100});
    }
    m_table->showRows({{tr("Target")},
                       {tr("VGPRs"), true},
                       {tr("AGPRs"), true},
                       {tr("SGPRs"), true},
                       {tr("LDS"), true},
                       {tr("Spills"), true},
                       {tr("Occupancy %"), true}},
                      std::move(rows), {6});
    m_table->fitHeight(14);
    QStringList lines;
    for (const auto& [problem, targets] : problems.asKeyValueRange())
        lines << tr("%1: %2").arg(targets.join(QStringLiteral(", ")), problem);
    m_problems->setText(lines.join(u'\n'));
}

} // namespace heddle::widgets
