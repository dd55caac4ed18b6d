#include "engine/studies/sparse/study_json.h"

#include "engine/run/job/timing_json.h"
#include "engine/base/strings.h"

namespace heddle::sparse {
namespace {

constexpr std::array<std::string_view, 3> scalarNames{"f32", "f64", "c128"};

std::string keyOf(Format format) {
    return toLower(nameOf(format));
}

Format readFormat(const JsonCursor& json) {
    for (int value = 0; value <= static_cast<int>(Format::Bsr); ++value)
        if (keyOf(static_cast<Format>(value)) == json.text())
            return static_cast<Format>(value);
    json.reject("is not a format that this version knows");
}

Json ratio(double a, double b) {
    return b > 0 ? Json(a / b) : Json();
}

Json sizeJson(const Structure& structure, const FormatSize& size) {
    const auto widthIf = [&](Format format) { return size.format == format ? Json(size.width) : Json(); };
    return {{"format", keyOf(size.format)},
            {"bytes", bytesJson(size.bytes())},
            {"value_bytes", bytesJson(size.valueBytes)},
            {"index_bytes", bytesJson(size.indexBytes)},
            {"compression_ratio", ratio(structure.denseBytes(), size.bytes())},
            {"bytes_per_nnz", ratio(size.bytes(), static_cast<double>(structure.nnz))},
            {"slots_per_row", widthIf(Format::Ell)},
            {"diagonals", widthIf(Format::Dia)},
            {"block_size", widthIf(Format::Bsr)}};
}

Json productJson(const Product& each) {
    return {{"format", keyOf(each.format)},
            {"device", each.device},
            {"kernel", orNull(each.kernel)},
            {"checked", each.problem.empty()},
            {"problem", orNull(each.problem)},
            {"conversion_ns", orNull(each.conversionNs)},
            {"time", each.time ? toJson(*each.time) : Json()}};
}

Json choiceJson(const Choice& each) {
    return {{"device", each.best->device},
            {"format", keyOf(each.best->format)},
            {"kernel", orNull(each.best->kernel)},
            {"saved_ns_against_csr", each.savedNs},
            {"conversion_ns", orNull(each.best->conversionNs)},
            {"products_to_repay", orNull(each.productsToRepay)}};
}

Pattern readPattern(const JsonCursor& json, const Header& header) {
    Pattern pattern{{0, header.rows, json["rows"].count32()},
                    {0, header.columns, json["columns"].count32()},
                    json["counts"].list(&JsonCursor::count32)};
    if (pattern.counts.size() != std::uint64_t{pattern.rows.cells} * pattern.columns.cells ||
        pattern.rows.cells > header.rows || pattern.columns.cells > header.columns)
        json.reject("must have a count for each cell, and no more cells than the matrix");
    return pattern;
}

} // namespace

Json bytesJson(double bytes) {
    return bytes >= 0 && bytes < 0x1p63 ? Json(static_cast<std::uint64_t>(bytes)) : Json(bytes);
}

Json toJson(const Study& study) {
    const Structure& structure = study.structure;
    const Header& header = structure.header;
    return {
        {"name", header.name},
        {"rows", header.rows},
        {"columns", header.columns},
        {"nnz", structure.nnz},
        {"field", header.field},
        {"symmetry", header.symmetry},
        {"element_bytes", header.valueBytes},
        {"computed_in", scalarNames.at(static_cast<std::size_t>(header.scalar))},
        {"explicit_zeros", structure.explicitZeros},
        {"duplicates_summed", structure.duplicates},
        {"dense_bytes", bytesJson(structure.denseBytes())},
        {"formats", jsonArray(structure.sizes, [&](const FormatSize& each) { return sizeJson(structure, each); })},
        {"best_for_memory", keyOf(study.smallest().format)},
        {"best_for_speed", jsonArray(study.choices(), choiceJson)},
        {"row_lengths",
         {{"min", structure.quantile(0)},
          {"median", structure.quantile(0.5)},
          {"p95", structure.quantile(0.95)},
          {"max", structure.quantile(1)},
          {"mean", ratio(static_cast<double>(structure.nnz), header.rows)},
          {"counts", jsonArray(structure.rowLengths,
                               [](const auto& each) { return Json{{"length", each.first}, {"rows", each.second}}; })}}},
        {"threads", nullIfZero(study.threads)},
        {"gpu", study.gpu ? toJson(*study.gpu) : Json()},
        {"roof", study.roof ? toJson(*study.roof) : Json()},
        {"products", jsonArray(study.products, productJson)},
        {"pattern",
         {{"rows", structure.pattern.rows.cells},
          {"columns", structure.pattern.columns.cells},
          {"counts", structure.pattern.counts}}}};
}

Study readStudy(const JsonCursor& json) {
    const auto scalar =
        static_cast<std::size_t>(std::ranges::find(scalarNames, json["computed_in"].text()) - scalarNames.begin());
    if (scalar == scalarNames.size())
        json["computed_in"].reject("is not a type that this version knows");
    const Header header{json["name"].text(),        json["field"].text(),      json["symmetry"].text(),
                        json["rows"].count32(),     json["columns"].count32(), json["element_bytes"].count32(),
                        static_cast<Scalar>(scalar)};
    Study study{{header, json["nnz"].count(), json["explicit_zeros"].count(), json["duplicates_summed"].count(),
                 json["row_lengths"]["counts"].list([](const JsonCursor& each) {
                     return std::pair(each["length"].count32(), each["rows"].count32());
                 })}};
    const std::vector<JsonCursor> formats = json["formats"].items();
    for (std::size_t i = 0; i < study.structure.sizes.size(); ++i) {
        if (i >= formats.size() || readFormat(formats[i]["format"]) != static_cast<Format>(i))
            json["formats"].reject("must have the six formats in their order");
        const auto widthOf = [&](const char* key) { return formats[i][key].optionalCount().value_or(0); };
        study.structure.sizes.at(i) = {static_cast<Format>(i),
                                       widthOf("slots_per_row") + widthOf("diagonals") + widthOf("block_size"),
                                       formats[i]["value_bytes"].real(), formats[i]["index_bytes"].real()};
    }
    study.structure.pattern = readPattern(json["pattern"], header);
    study.products = json["products"].list([](const JsonCursor& each) {
        return Product{readFormat(each["format"]),
                       each["device"].text(),
                       each["kernel"].optionalText().value_or(""),
                       each["conversion_ns"].optionalReal(),
                       each["time"].hasValue() ? std::optional(readTiming(each["time"])) : std::nullopt,
                       each["problem"].optionalText().value_or("")};
    });
    study.threads = json["threads"].optionalCount32().value_or(0);
    if (json["gpu"].hasValue())
        study.gpu = readGpuInfo(json["gpu"]);
    if (json["roof"].hasValue())
        study.roof = readRoof(json["roof"]);
    return study;
}

} // namespace heddle::sparse
