#include "widgets/studies/matrix/matrix_page.h"

#include "engine/launch/bundled_kernels.h"
#include "engine/studies/sparse/device_product.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/studies/matrix/pattern_plot.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace heddle::widgets {

using namespace sparse;

MatrixPage::MatrixPage(bool offersKernels, QWidget* parent)
    : QWidget(parent), m_pattern(new PatternPlot), m_summary(plainLabel()), m_verdict(plainLabel()),
      m_sizes(namedTable(tr("Size in each format"), "formatSizes")),
      m_products(namedTable(tr("Time in each format"), "formatTimes")),
      m_kernels(new QPushButton(tr("Open a GPU kernel"))) {
    m_summary->setObjectName("matrixSummary");
    m_verdict->setObjectName("matrixVerdict");
    m_kernels->setToolTip(tr("Open one of the bundled kernels for tuning, with this matrix as its input"));
    auto* menu = new QMenu(this);
    for (std::size_t i = 0; i < deviceKernels.size(); ++i)
        menu->addAction(toQt(deviceKernels.at(i).name), this, [this, i] { emit kernelWanted(i); })
            ->setObjectName(toQt(deviceKernels.at(i).name));
    m_kernels->setMenu(menu);
    vbox({split(Qt::Horizontal,
                {{m_pattern, 2},
                 {column({m_summary, m_sizes, row({m_verdict, m_kernels}, m_verdict), m_products}, m_products), 3}})},
         this, noMargin);
    if (!offersKernels)
        m_kernels->hide();
}

QString MatrixPage::verdictOf(const Study& study) {
    QStringList lines{tr("Smallest format: %1.").arg(toQt(study.smallest().label()))};
    for (const Choice& each : study.choices()) {
        const QString device = engineText(describeDevice(each.best->device));
        const QString name = toQt(study.labelOf(*each.best));
        lines << (each.productsToRepay
                      ? tr("Best for speed on %1: %2. Each product saves %3 against CSR, so converting pays off after "
                           "%4 products.")
                            .arg(device, name, durationCell(each.savedNs).text, figureText(each.productsToRepay))
                      : tr("Best for speed on %1: %2. No format is clearly faster than CSR.").arg(device, name));
        if (!each.ties.empty())
            lines.back() += u' ' + engineText(study.describeTie(each));
    }
    if (!study.gpu && !study.products.empty())
        lines << tr("To time the GPU kernels too, choose a GPU as the device and press Run.");
    return lines.join(u'\n');
}

void MatrixPage::showStudy(const Study& study) {
    const Structure& structure = study.structure;
    const Header& header = structure.header;
    m_summary->setText(tr("%1 × %2, %3, %4. Non-zeros: %5. Explicit zeros among them: %6. Duplicates summed: %7. Rows "
                          "have from %8 to %9 entries.")
                           .arg(figureText(header.rows), figureText(header.columns), toQt(header.field),
                                toQt(header.symmetry), figureText(structure.nnz), figureText(structure.explicitZeros),
                                figureText(structure.duplicates), figureText(structure.quantile(0)),
                                figureText(structure.quantile(1))));
    m_verdict->setText(verdictOf(study));
    for (int i = 0; i < std::ssize(deviceKernels); ++i)
        m_kernels->menu()->actions().at(i)->setEnabled(whyNotBuilt(structure, deviceKernels.at(i).format).empty());
    m_pattern->showStructure(structure);
    showSizes(study);
    showProducts(study);
}

void MatrixPage::showSizes(const Study& study) {
    const Structure& structure = study.structure;
    const std::array meanings{
        tr("Stores a row, a column and a value for each entry."),
        tr("Stores the entries row by row, and where each row starts."),
        tr("Stores the entries column by column, and where each column starts."),
        tr("Stores every row padded to the length of the longest row."),
        tr("Stores in full every diagonal that has an entry."),
        tr("Stores in full every block that has an entry. Heddle picks the block size that takes the fewest bytes.")};
    std::vector<std::vector<Cell>> rows;
    rows.reserve(structure.sizes.size());
    for (const FormatSize& each : structure.sizes)
        rows.push_back({{.text = toQt(each.label()),
                         .tooltip = meanings.at(static_cast<std::size_t>(each.format)),
                         .bold = &each == &study.smallest()},
                        sizeCell(each.bytes()),
                        sizeCell(each.valueBytes),
                        sizeCell(each.indexBytes),
                        countCell(structure.denseBytes() / each.bytes(), 2),
                        countCell(each.bytes() / static_cast<double>(structure.nnz), 2)});
    m_sizes->showRows(
        {{tr("Format")},
         {tr("Bytes"), true},
         {tr("Values"), true},
         {tr("Indices"), true},
         {tr("Compression"), true, tr("The size of the dense matrix divided by the size in this format.")},
         {tr("Bytes per non-zero"), true}},
        std::move(rows), {0});
    m_sizes->fitHeight(6);
}

void MatrixPage::showProducts(const Study& study) {
    const std::vector<Choice> choices = study.choices();
    std::vector<std::vector<Cell>> rows;
    for (const Product& each : study.products) {
        const auto quantile = [&](double share) {
            return durationCell(each.time ? std::optional(each.time->quantile(share)) : std::nullopt);
        };
        const QString device = each.device == "cpu_executor" ? tr("CPU executor") : toQt(each.device);
        rows.push_back({{.text = toQt(each.kernel.empty() ? study.structure[each.format].label() : each.kernel),
                         .bold = std::ranges::count(choices, &each, &Choice::best) > 0},
                        {each.device == "cpu" ? tr("CPU, threads: %1").arg(study.threads) : device},
                        quantile(0.5),
                        quantile(0.95),
                        durationCell(each.conversionNs),
                        each.problem.empty() ? Cell{tr("agrees with Eigen"), Tone::Better}
                                             : Cell{engineText(each.problem), Tone::Caution}});
    }
    m_products->showRows(
        {{tr("Product")},
         {tr("Device")},
         {tr("Median"), true},
         {tr("p95"), true, tr("95% of the samples took this long or less.")},
         {tr("Conversion"), true, tr("The time to build this format from sorted coordinates, on the CPU.")},
         {tr("Result")}},
        std::move(rows), {5});
}

} // namespace heddle::widgets
