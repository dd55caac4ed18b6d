#include "engine/studies/sparse/study_format.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/run/job/result_format.h"

namespace heddle::sparse {
namespace {

std::string keyOf(Format format) {
    return toLower(nameOf(format));
}

void addFormat(Fields& fields, Format& format) {
    fields.convert(
        "format", [&] { return keyOf(format); },
        [&](const std::string& key) {
            const auto names = namesOf(format);
            const auto* const found = std::ranges::find(names, key, toLower);
            if (found == names.end())
                fields.source()["format"].reject(phrase("is not a format that this version knows"));
            format = static_cast<Format>(found - names.begin());
        });
}

void addBytes(Fields& fields, std::string_view key, double& bytes) {
    fields.convert(
        key, [&] { return wholeBytes(bytes); }, [&](long double read) { bytes = static_cast<double>(read); });
}

std::optional<double> ratio(double a, double b) {
    return b > 0 ? std::optional(a / b) : std::nullopt;
}

void sizeFields(Fields& fields, FormatSize& size, const Structure& structure) {
    addFormat(fields, size.format);
    fields.derive("bytes", wholeBytes(size.bytes()));
    addBytes(fields, "value_bytes", size.valueBytes);
    addBytes(fields, "index_bytes", size.indexBytes);
    fields.derive("compression_ratio", ratio(structure.denseBytes(), size.bytes()));
    fields.derive("bytes_per_nnz", ratio(size.bytes(), static_cast<double>(structure.nnz)));
    for (const auto& [key, format] :
         {std::pair("slots_per_row", Format::Ell), {"diagonals", Format::Dia}, {"block_size", Format::Bsr}})
        fields.convert(
            key, [&] { return onlyIf(size.format == format, size.width); },
            [&](std::optional<std::uint64_t> read) { size.width += read.value_or(0); });
    if (fields.isReading() && static_cast<std::ptrdiff_t>(size.format) != &size - structure.sizes.data())
        fields.source().reject(phrase("must have the six formats in their order"));
}

void productFields(Fields& fields, Product& product) {
    addFormat(fields, product.format);
    fields.add("device", product.device);
    fields.addOrNull("kernel", product.kernel);
    fields.derive("checked", product.problem.empty());
    fields.addOrNull("problem", product.problem);
    fields.add("conversion_ns", product.conversionNs);
    fields.add("time", product.time);
}

void choiceFields(Fields& fields, const Choice& choice) {
    fields.derive("device", [&] { return choice.best->device; });
    fields.derive("format", [&] { return keyOf(choice.best->format); });
    fields.derive("kernel", [&] { return unlessEmpty(choice.best->kernel); });
    fields.derive("saved_ns_against_csr", choice.savedNs);
    fields.derive("conversion_ns", [&] { return choice.best->conversionNs; });
    fields.derive("products_to_repay", choice.productsToRepay);
    fields.derive("ties_with", [&] {
        return mapped<std::string>(choice.ties, [](const Product* each) {
            return each->kernel.empty() ? std::string(keyOf(each->format)) : each->kernel;
        });
    });
}

void rowLengthFields(Fields& fields, Structure& structure) {
    for (const auto& [key, share] : {std::pair("min", 0.0), {"median", 0.5}, {"p95", 0.95}, {"max", 1.0}})
        fields.derive(key, [&] { return structure.quantile(share); });
    fields.derive("mean", ratio(static_cast<double>(structure.nnz), structure.header.rows));
    fields.add("counts", structure.rowLengths, [](Fields& inner, std::pair<Index, Index>& count) {
        inner.add("length", count.first);
        inner.add("rows", count.second);
    });
}

void patternFields(Fields& fields, Pattern& pattern, const Header& header) {
    fields.add("rows", pattern.rows.cells);
    fields.add("columns", pattern.columns.cells);
    fields.add("counts", pattern.counts);
    if (!fields.isReading())
        return;
    pattern.rows.end = header.rows;
    pattern.columns.end = header.columns;
    if (pattern.counts.size() != std::uint64_t{pattern.rows.cells} * pattern.columns.cells ||
        pattern.rows.cells > header.rows || pattern.columns.cells > header.columns)
        fields.source().reject(phrase("must have a count for each cell, and no more cells than the matrix"));
}

} // namespace

void listFields(Fields& fields, Study& study) {
    Structure& structure = study.structure;
    Header& header = structure.header;
    fields.add("name", header.name);
    fields.add("rows", header.rows);
    fields.add("columns", header.columns);
    fields.add("nnz", structure.nnz);
    fields.add("field", header.field);
    fields.add("symmetry", header.symmetry);
    fields.add("element_bytes", header.valueBytes);
    fields.add("computed_in", header.scalar);
    fields.add("explicit_zeros", structure.explicitZeros);
    fields.add("duplicates_summed", structure.duplicates);
    fields.derive("dense_bytes", wholeBytes(structure.denseBytes()));
    fields.add("formats", structure.sizes,
               [&](Fields& inner, FormatSize& size) { sizeFields(inner, size, structure); });
    fields.derive("best_for_memory", [&] { return keyOf(study.smallest().format); });
    if (fields.isReading())
        study.breaksTies = false;
    fields.addNew("breaks_ties", study.breaksTies);
    fields.derive("best_for_speed", [&] { return study.choices(); }, choiceFields);
    fields.group("row_lengths", [&](Fields& inner) { rowLengthFields(inner, structure); });
    fields.addOrNull("threads", study.threads);
    fields.add("gpu", study.gpu);
    fields.add("roof", study.roof);
    fields.add("products", study.products, productFields);
    fields.group("pattern", [&](Fields& inner) { patternFields(inner, structure.pattern, header); });
}

} // namespace heddle::sparse
