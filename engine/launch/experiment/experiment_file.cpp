#include "engine/launch/experiment/experiment_file.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/target/product.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace heddle {
namespace {

using Members = std::vector<std::pair<std::string, const toml::node*>>;

[[noreturn]] void reject(const toml::node& node, const Message& cause) {
    fail("line {}: {}", node.source().begin.line, cause);
}

/// In the order of the file, which a table does not keep.
Members membersOf(const toml::node& node, const std::string& what) {
    if (!node.is_table())
        reject(node, phrase("'{}' must be a table", what));
    Members members;
    for (const auto& [key, value] : *node.as_table())
        members.emplace_back(key.str(), &value);
    std::ranges::sort(members,
                      [](const auto& a, const auto& b) { return a.second->source().begin < b.second->source().begin; });
    return members;
}

std::vector<const toml::node*> itemsOf(const toml::node& node) {
    if (!node.is_array())
        return {&node};
    return mapped<const toml::node*>(*node.as_array(), [](const toml::node& item) { return &item; });
}

std::vector<NamedText> namedTexts(const toml::node& node, const std::string& what);

/// Any value in the notation of the command line. Arrays and tables become lists in braces.
std::string textOf(const toml::node& node) {
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* integer = node.as_integer())
        return std::to_string(integer->get());
    if (const auto* real = node.as_floating_point())
        return fmt::format("{:#}", real->get());
    if (const auto* flag = node.as_boolean())
        return flag->get() ? "true" : "false";
    if (!node.is_array() && !node.is_table())
        reject(node, phrase("a date or time has no meaning here; put an expression in quotes"));
    std::vector<std::string> parts;
    for (const NamedText& part : namedTexts(node, ""))
        parts.push_back(part.name.empty() ? part.text : fmt::format("{} = {}", part.name, part.text));
    return fmt::format("{{{}}}", join(parts, ", "));
}

std::vector<NamedText> namedTexts(const toml::node& node, const std::string& what) {
    std::vector<NamedText> texts;
    if (node.is_array())
        for (const toml::node* item : itemsOf(node))
            texts.push_back(splitNamed(textOf(*item)));
    else
        for (const auto& [name, value] : membersOf(node, what))
            texts.push_back({name, textOf(*value)});
    return texts;
}

std::vector<NamedText> definitions(const toml::node& node, const std::string& what) {
    std::vector<NamedText> texts = namedTexts(node, what);
    if (std::ranges::any_of(texts, [](const NamedText& each) { return each.name.empty(); }))
        reject(node, phrase("each of the {} needs a name", what));
    return texts;
}

std::vector<std::string> texts(const toml::node& node) {
    return mapped<std::string>(itemsOf(node), [&](const toml::node* item) { return textOf(*item); });
}

double amountOf(const toml::node& node, const std::string& what) {
    const auto amount = parseNumber<double>(trim(textOf(node)));
    if (!amount || std::isnan(*amount) || *amount < 0 || *amount > 1e18)
        reject(node, phrase("'{}' must be a number, not negative", what));
    return *amount;
}

std::uint64_t wholeNumberOf(const toml::node& node, const std::string& what) {
    if (const auto exact = parseNumber<std::int64_t>(trim(textOf(node))); exact && *exact >= 0)
        return *exact;
    const double amount = amountOf(node, what);
    if (amount != std::floor(amount))
        reject(node, phrase("'{}' must be a whole number", what));
    return static_cast<std::uint64_t>(amount);
}

using Readers = std::vector<std::pair<std::string_view, std::function<void(const toml::node&)>>>;

void readTable(const toml::node& table, const Message& what, const Readers& readers) {
    for (const auto& [key, value] : membersOf(table, what.text())) {
        const auto reader = std::ranges::find(readers, toLower(key), &Readers::value_type::first);
        if (reader == readers.end()) {
            const auto known = mapped<std::string>(readers, [](const auto& each) { return each.first; });
            reject(*value, phrase("unknown key '{}' in {}; the keys are {}", key, what, join(known, ", ")));
        }
        reader->second(*value);
    }
}

auto into(std::string& text) {
    return [&text](const toml::node& node) { text = textOf(node); };
}

std::vector<Launch> readLaunches(const toml::node& node) {
    std::vector<Launch> launches;
    for (const toml::node* table : itemsOf(node)) {
        Launch& launch = launches.emplace_back(Launch{.grid = "", .block = ""});
        readTable(*table, phrase("a launch"),
                  {{"kernel", into(launch.kernel)},
                   {"grid", [&](const toml::node& value) { launch.grid = join(texts(value), ", "); }},
                   {"block", [&](const toml::node& value) { launch.block = join(texts(value), ", "); }},
                   {"shared", into(launch.shared)},
                   {"args", [&](const toml::node& value) { launch.arguments = namedTexts(value, "args"); }}});
        if (launch.kernel.empty() || launch.grid.empty())
            reject(*table, phrase("a launch needs a kernel, a grid and a block"));
    }
    return launches;
}

void readOptions(const toml::node& table, CompileOptions& options) {
    const Product* gpu = nullptr;
    const auto readDefines = [&](const toml::node& value) {
        if (!value.is_table())
            options.defines = texts(value);
        else
            for (const NamedText& define : namedTexts(value, "defines"))
                options.defines.push_back(define.name + '=' + define.text);
    };
    const auto placeOf = [](const toml::node& value) { return phrase("line {}", value.source().begin.line); };
    readTable(table, std::string("[compile]"),
              {{"target",
                [&](const toml::node& value) { withPlace(placeOf(value), [&] { options.setTarget(textOf(value)); }); }},
               {"defines", readDefines},
               {"gpu",
                [&](const toml::node& value) {
                    gpu = withPlace(placeOf(value), [&] { return &requireProduct(textOf(value)); });
                }},
               {"fast_math",
                [&](const toml::node& value) {
                    if (!value.is_boolean())
                        fail("{}: fast_math must be true or false", placeOf(value));
                    options.fastMath = value.value_or(false);
                }},
               {"include", [&](const toml::node& value) { options.includeFolders = texts(value); }},
               {"optimisation", into(options.optimisation)},
               {"wave_size",
                [&](const toml::node& value) {
                    options.waveSize =
                        static_cast<std::uint32_t>(std::min<std::uint64_t>(1000000, wholeNumberOf(value, "wave_size")));
                }},
               {"processor_mode",
                [&](const toml::node& value) {
                    options.processorMode =
                        withPlace(placeOf(value), [&] { return parseProcessorMode(textOf(value)); });
                }},
               {"instantiate", [&](const toml::node& value) { options.instantiations = texts(value); }}});
    if (gpu != nullptr && !table.as_table()->contains("target"))
        options.setTarget(gpu->name);
    else if (gpu != nullptr)
        options.gpu = gpu->name;
}

void readTriton(const toml::node& table, TritonSignature& signature) {
    const auto readTypes = [&](const toml::node& value) {
        for (const NamedText& parameter : definitions(value, "types"))
            signature.types.emplace_back(parameter.name, parameter.text);
    };
    readTable(table, std::string("[triton]"),
              {{"kernel", into(signature.kernel)}, {"types", readTypes}, {"compiled", into(signature.compiled)}});
    if (signature.kernel.empty())
        reject(table, phrase("[triton] needs the name of a kernel"));
}

void readChecks(const toml::node& table, Experiment& experiment) {
    readTable(
        table, std::string("[check]"),
        {{"rtol", [&](const toml::node& value) { experiment.tolerance.relative = amountOf(value, "rtol"); }},
         {"atol", [&](const toml::node& value) { experiment.tolerance.absolute = amountOf(value, "atol"); }},
         {"expect", [&](const toml::node& value) { experiment.expectations = definitions(value, "expectations"); }}});
}

void readTuning(const toml::node& table, Experiment& experiment) {
    Tuning& tuning = experiment.tuning;
    const auto readValues = [&](const toml::node& values) {
        for (const auto& [name, list] : membersOf(values, "values"))
            withPlace(phrase("line {}", list->source().begin.line),
                      [&] { addTuningAxis(experiment, name, texts(*list)); });
    };
    readTable(table, std::string("[tune]"),
              {{"values", readValues},
               {"constraints", [&](const toml::node& value) { tuning.constraints = texts(value); }},
               {"budget", [&](const toml::node& value) { tuning.budget = wholeNumberOf(value, "budget"); }}});
}

void readExperiment(const toml::table& root, Experiment& experiment) {
    if (const toml::node* version = root.get("format");
        version != nullptr && textOf(*version) != std::to_string(experimentFormatVersion))
        reject(*version, phrase("unknown experiment format {}; this Heddle reads format {}", textOf(*version),
                                experimentFormatVersion));
    const toml::node* tuning = nullptr;
    readTable(
        root, phrase("an experiment"),
        {{"format", [](const toml::node&) {}},
         {"title", into(experiment.title)},
         {"description", into(experiment.description)},
         {"source", into(experiment.source)},
         {"baseline", into(experiment.baseline)},
         {"seed", [&](const toml::node& value) { experiment.seed = wholeNumberOf(value, "seed"); }},
         {"time_limit", [&](const toml::node& value) { experiment.timeLimitSeconds = amountOf(value, "time_limit"); }},
         {"compile", [&](const toml::node& value) { readOptions(value, experiment.options); }},
         {"triton", [&](const toml::node& value) { readTriton(value, experiment.options.triton); }},
         {"parameters", [&](const toml::node& value) { experiment.parameters = definitions(value, "parameters"); }},
         {"buffers", [&](const toml::node& value) { experiment.buffers = definitions(value, "buffers"); }},
         {"constants", [&](const toml::node& value) { experiment.constants = definitions(value, "constants"); }},
         {"pointers", [&](const toml::node& value) { experiment.pointers = definitions(value, "pointers"); }},
         {"launch", [&](const toml::node& value) { experiment.launches = readLaunches(value); }},
         {"alternative", [&](const toml::node& value) { experiment.alternatives = readLaunches(value); }},
         {"check", [&](const toml::node& value) { readChecks(value, experiment); }},
         {"tune", [&](const toml::node& value) { tuning = &value; }}});
    // It adds to the parameters, wherever in the file those are.
    if (tuning != nullptr)
        readTuning(*tuning, experiment);
    if (experiment.source.empty())
        fail("the experiment names no source; add a line such as: source = \"kernel.hip\"");
}

/// The parser's limit on nesting does not cover dotted keys, and its tables are freed by recursion.
void checkKeyDepth(std::string_view text) {
    constexpr std::ptrdiff_t maxKeyParts = 64;
    std::size_t number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        for (const std::string_view part : split(line, ','))
            if (!trim(line).starts_with('#') && std::ranges::count(part, '.') >= maxKeyParts)
                fail("line {}: a key has more than {} parts", number, maxKeyParts);
    }
}

std::string inQuotes(const std::string& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string valueToml(const std::string& text) {
    const auto integer = parseNumber<std::int64_t>(text);
    return integer && std::to_string(*integer) == text ? text : inQuotes(text);
}

std::string memberToml(const NamedText& item) {
    return fmt::format("{} = {}", isIdentifier(item.name) ? item.name : inQuotes(item.name), valueToml(item.text));
}

template <typename Range, typename Convert> std::string listed(const Range& items, const Convert& convert) {
    return join(mapped<std::string>(items, convert), ", ");
}

std::string tableToml(std::string_view name, const std::vector<NamedText>& items) {
    std::string text = items.empty() ? "" : fmt::format("\n[{}]\n", name);
    for (const NamedText& item : items)
        text += memberToml(item) + '\n';
    return text;
}

std::string launchToml(std::string_view table, const Launch& launch) {
    const auto extent = [](const std::string& text) {
        return listed(splitOutsideBrackets(text, ','),
                      [](std::string_view part) { return valueToml(std::string(part)); });
    };
    std::string text =
        fmt::format("\n[[{}]]\nkernel = {}\ngrid = [{}]\n", table, inQuotes(launch.kernel), extent(launch.grid));
    if (!launch.block.empty())
        text += fmt::format("block = [{}]\n", extent(launch.block));
    if (launch.shared != "0")
        text += memberToml({"shared", launch.shared}) + '\n';
    if (findNamed(launch.arguments, "") == nullptr)
        return text + fmt::format("args = {{ {} }}\n", listed(launch.arguments, memberToml));
    return text + fmt::format("args = [{}]\n", listed(launch.arguments, [](const NamedText& each) {
                                  return valueToml(each.name.empty() ? each.text : each.name + '=' + each.text);
                              }));
}

std::string optionsToml(const CompileOptions& options) {
    std::string text = fmt::format("\n[compile]\ntarget = {}\n", inQuotes(options.target + options.features));
    if (!options.gpu.empty())
        text += fmt::format("gpu = {}\n", inQuotes(options.gpu));
    if (options.fastMath)
        text += "fast_math = true\n";
    for (const auto& [key, values] :
         {std::pair("defines", &options.defines), std::pair("include", &options.includeFolders),
          std::pair("instantiate", &options.instantiations)})
        if (!values->empty())
            text += fmt::format("{} = [{}]\n", key, listed(*values, inQuotes));
    if (options.optimisation != CompileOptions().optimisation)
        text += memberToml({"optimisation", options.optimisation}) + '\n';
    if (options.waveSize)
        text += fmt::format("wave_size = {}\n", *options.waveSize);
    if (options.processorMode != ProcessorMode::Default)
        text += fmt::format("processor_mode = \"{}\"\n", nameOf(options.processorMode));
    return text;
}

std::string tritonToml(const TritonSignature& signature) {
    if (signature.kernel.empty())
        return {};
    const auto typeToml = [](const auto& each) { return memberToml({each.first, each.second}); };
    return fmt::format("\n[triton]\nkernel = {}\ntypes = {{ {} }}\n{}", inQuotes(signature.kernel),
                       listed(signature.types, typeToml),
                       signature.compiled.empty() ? "" : fmt::format("compiled = {}\n", inQuotes(signature.compiled)));
}

std::string tuningToml(const Tuning& tuning) {
    if (tuning == Tuning())
        return {};
    std::string text = fmt::format("\n[tune]\nbudget = {}\nconstraints = [{}]\n\n[tune.values]\n", tuning.budget,
                                   listed(tuning.constraints, inQuotes));
    for (const TuningAxis& axis : tuning.axes)
        text += fmt::format("{} = [{}]\n", axis.parameter, listed(axis.values, valueToml));
    return text;
}

} // namespace

Experiment parseExperiment(std::string_view text, const Path& path) {
    return withPlace(path.native(), [&] {
        if (text.size() > maxExperimentBytes)
            fail("an experiment is limited to {} MiB; put large data in .npy files", maxExperimentBytes / MiB);
        checkKeyDepth(text);
        Experiment experiment{.folder = path.parent_path()};
        // Also turns the line ends of old Macs, which TOML forbids, into ordinary ones.
        std::string normalised;
        bool opening = true;
        for (const std::string_view line : splitLines(text)) {
            normalised.append(line) += '\n';
            opening = opening && line.starts_with('#');
            if (opening)
                experiment.comment.append(line) += '\n';
        }
        try {
            readExperiment(toml::parse(normalised), experiment);
        } catch (const toml::parse_error& error) {
            fail("line {}, column {}: not valid TOML: {}", error.source().begin.line, error.source().begin.column,
                 error.description());
        }
        return experiment;
    });
}

std::string toToml(const Experiment& experiment) {
    std::string text = experiment.comment + fmt::format("format = {}\n", experimentFormatVersion);
    for (const auto& [key, value] :
         {std::pair("title", &experiment.title), std::pair("description", &experiment.description),
          std::pair("source", &experiment.source), std::pair("baseline", &experiment.baseline)})
        if (!value->empty())
            text += fmt::format("{} = {}\n", key, inQuotes(*value));
    if (experiment.seed != 0)
        text += fmt::format("seed = {}\n", experiment.seed);
    if (experiment.timeLimitSeconds)
        text += fmt::format("time_limit = {}\n", *experiment.timeLimitSeconds);
    text += optionsToml(experiment.options) + tritonToml(experiment.options.triton) +
            tableToml("parameters", experiment.parameters) + tableToml("buffers", experiment.buffers) +
            tableToml("constants", experiment.constants) + tableToml("pointers", experiment.pointers);
    for (const Launch& launch : experiment.launches)
        text += launchToml("launch", launch);
    for (const Launch& launch : experiment.alternatives)
        text += launchToml("alternative", launch);
    if (experiment.tolerance != Tolerance())
        text += "\n[check]\n";
    for (const auto& [key, value] :
         {std::pair("rtol", experiment.tolerance.relative), std::pair("atol", experiment.tolerance.absolute)})
        if (value)
            text += fmt::format("{} = {}\n", key, *value);
    return text + tableToml("check.expect", experiment.expectations) + tuningToml(experiment.tuning);
}

} // namespace heddle
