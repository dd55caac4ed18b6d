#include "engine/analysis/analysis_writeup.h"

#include "engine/analysis/charts.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/base/svg.h"
#include "engine/compile/names/traced_names.h"

namespace heddle::analysis {
namespace {

using Cell = Writeup::Cell;
using Section = Writeup::Section;

Cell textField(std::string_view text) {
    return {text.empty() ? "-" : std::string(text)};
}

Cell rateField(std::optional<double> perSecond, std::string_view unit) {
    return perSecond ? Cell{fmt::format("{:.1f} {}", *perSecond / 1e9, unit), perSecond} : Cell{"-"};
}

Section recommendationsOf(const Analysis& analysis) {
    Section section{
        "What to fix",
        "Those that save time come first, and then those that save memory, each by the share that it would save.",
        {{"rank", ">#"},
         {"name", "Recommendation"},
         {"share", ">Share"},
         {"saved_ns", ">Time saved"},
         {"saved_bytes", ">Bytes saved"},
         {"label", "Saving is"},
         {"effort", "Effort"},
         {"category", "Kind"},
         {"source", "File"},
         {"action", "Action"}}};
    std::vector<ChartBar> bars;
    for (const Recommendation& each : analysis.recommendations) {
        const char* label = each.measured ? "measured" : "estimated";
        section.rows.push_back({countField(section.rows.size() + 1),
                                {each.title.text()},
                                shareField(each.share),
                                timeField(each.savedNs),
                                bytesField(each.savedBytes),
                                {each.share ? label : "unknown"},
                                textField(nameOf(each.effort)),
                                textField(nameOf(each.category)),
                                {analysis.sources[each.evidence.source].name},
                                {(each.action + ' ' + each.basis).text()}});
        if (each.share)
            bars.push_back({each.title.text(), *each.share, fmt::format("{}, {}", shareField(each.share).text, label)});
    }
    addBarChart(section.pictures, bars);
    return section;
}

Section prioritiesOf(const Analysis& analysis) {
    Section section{"Priorities",
                    "The numbers of the recommendations. High impact is from 20%, and medium from 5%.",
                    {{"name", "Impact"},
                     {"low_effort", "Low effort"},
                     {"medium_effort", "Medium effort"},
                     {"high_effort", "High effort"}}};
    if (analysis.recommendations.empty())
        return section;
    for (const Impact impact : {Impact::High, Impact::Medium, Impact::Low, Impact::Unknown}) {
        std::vector<Cell>& row = section.rows.emplace_back(1, textField(nameOf(impact)));
        for (const Effort effort : {Effort::Low, Effort::Medium, Effort::High}) {
            const auto ranks = mapped<std::string>(analysis.priorities(impact, effort),
                                                   [](const std::size_t place) { return std::to_string(place + 1); });
            row.push_back(textField(join(ranks, ", ")));
        }
    }
    return section;
}

Section bottlenecksOf(const Analysis& analysis) {
    Section section{
        "Bottlenecks",
        "By share of their own file's time.",
        {{"name", "Operation"}, {"source", "File"}, {"share", ">Share"}, {"bound", "Bound by"}, {"reason", "Because"}}};
    std::vector<ChartBar> bars;
    for (const Operation* each : analysis.bottlenecks()) {
        section.rows.push_back({{each->name},
                                {analysis.sources[each->evidence.source].name},
                                shareField(each->share),
                                textField(each->bound ? nameOf(*each->bound) : ""),
                                textField(each->reason.text())});
        if (each->share)
            bars.push_back({readableName(each->name), *each->share, shareField(each->share).text});
    }
    addBarChart(section.pictures, bars);
    return section;
}

Section operationsOf(const Analysis& analysis) {
    Section section{"Operations",
                    "",
                    {{"name", "Operation"},
                     {"source", "File"},
                     {"device", "Time of"},
                     {"count", ">Count"},
                     {"median_ns", ">Median"},
                     {"p95_ns", ">p95"},
                     {"std_dev_ns", ">Deviation"},
                     {"bandwidth_share", ">Of bandwidth"},
                     {"arithmetic_share", ">Of peak"}}};
    for (const Operation& each : analysis.operations)
        section.rows.push_back({{each.name},
                                {analysis.sources[each.evidence.source].name},
                                textField(each.device),
                                countField(each.statistics.count),
                                timeField(each.statistics.median),
                                timeField(each.statistics.p95),
                                timeField(each.statistics.deviation),
                                shareField(each.bandwidthShare),
                                shareField(each.arithmeticShare)});
    return section;
}

Section machinesOf(const Analysis& analysis) {
    Section section{"Machines",
                    "Bandwidth and peaks are measured, and the rest is queried.",
                    {{"name", "Machine"},
                     {"units", ">Units"},
                     {"l1_bytes", ">L1"},
                     {"l2_bytes", ">L2"},
                     {"l3_bytes", ">L3"},
                     {"memory_bytes", ">Memory"},
                     {"vector_bits", ">Vector bits"},
                     {"bytes_per_second", ">Bandwidth"},
                     {"f32_per_second", ">f32 peak"},
                     {"f64_per_second", ">f64 peak"}}};
    for (const Machine& each : analysis.machines)
        section.rows.push_back({{each.name},
                                countField(each.units),
                                bytesField(each.cacheBytes[0]),
                                bytesField(each.cacheBytes[1]),
                                bytesField(each.cacheBytes[2]),
                                bytesField(each.memoryBytes),
                                countField(each.vectorBits),
                                rateField(each.bandwidth(), "GB/s"),
                                rateField(each.peak("f32"), "GFLOP/s"),
                                rateField(each.peak("f64"), "GFLOP/s")});
    return section;
}

std::string pictureOf(const sparse::Pattern& pattern) {
    const double side = 256.0 / std::max({pattern.rows.cells, pattern.columns.cells, 1U});
    const Svg::Point size{side * pattern.columns.cells, side * pattern.rows.cells};
    const double most = pattern.counts.empty() ? 1 : std::ranges::max(pattern.counts);
    Svg svg;
    svg.box({}, size, Svg::grey, 0.1);
    for (std::size_t row = 0; row < pattern.rows.cells; ++row)
        for (std::size_t column = 0; column < pattern.columns.cells; ++column)
            if (const double count = pattern.counts[(row * pattern.columns.cells) + column]; count > 0)
                svg.box({side * static_cast<double>(column), side * static_cast<double>(row)}, {side, side}, Svg::blue,
                        0.3 + (0.7 * count / most));
    return svg.finish(size);
}

void addMatrix(Writeup& writeup, const sparse::Study& study) {
    const sparse::Structure& structure = study.structure;
    Section sizes{"Formats of " + structure.header.name,
                  fmt::format("Rows have from {} to {} entries, and {} at the median.", structure.quantile(0),
                              structure.quantile(1), structure.quantile(0.5)),
                  {{"name", "Format"},
                   {"bytes", ">Bytes"},
                   {"value_bytes", ">Values"},
                   {"index_bytes", ">Indices"},
                   {"compression_ratio", ">Against dense"},
                   {"bytes_per_nnz", ">Per non-zero"}}};
    for (const sparse::FormatSize& each : structure.sizes)
        sizes.rows.push_back({{each.label()},
                              bytesField(each.bytes()),
                              bytesField(each.valueBytes),
                              bytesField(each.indexBytes),
                              countField(structure.denseBytes() / each.bytes(), 2),
                              countField(each.bytes() / static_cast<double>(structure.nnz), 2)});
    std::vector<ChartBar> rows;
    for (const auto& [label, count] : structure.histogram())
        if (count > 0)
            rows.push_back({"rows of " + label, static_cast<double>(count), std::to_string(count)});
    sizes.pictures = {pictureOf(structure.pattern)};
    addBarChart(sizes.pictures, rows);
    Section times{"Products of " + structure.header.name,
                  fmt::format("Each time is of a result that agreed with Eigen's. CPU threads: {}.", study.threads),
                  {{"name", "Format"},
                   {"device", "Time of"},
                   {"kernel", "Kernel"},
                   {"median_ns", ">Median"},
                   {"conversion_ns", ">Conversion"},
                   {"problem", "Problem"}}};
    for (const sparse::Product& each : study.products)
        times.rows.push_back({textField(nameOf(each.format)),
                              {each.device},
                              textField(each.kernel),
                              timeField(each.time ? std::optional(each.time->median()) : std::nullopt),
                              timeField(each.conversionNs),
                              textField(each.problem.text())});
    writeup.sections.insert(writeup.sections.end(), {sizes, times});
}

} // namespace

Writeup writeupOf(const Analysis& analysis) {
    Writeup writeup{"Analysis", {}, {recommendationsOf(analysis), prioritiesOf(analysis), bottlenecksOf(analysis)}};
    for (const Source& each : analysis.sources)
        writeup.summary.push_back(fmt::format("{}: {}", each.name, each.summary.text()));
    if (analysis.recommendations.empty())
        writeup.summary.emplace_back("The evidence supports no recommendation.");
    for (const sparse::Study& each : analysis.matrices)
        addMatrix(writeup, each);
    writeup.sections.insert(writeup.sections.end(), {operationsOf(analysis), machinesOf(analysis)});
    return writeup;
}

} // namespace heddle::analysis
