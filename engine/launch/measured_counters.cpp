#include "engine/launch/measured_counters.h"

#include "engine/base/csv.h"
#include "engine/base/error.h"
#include "engine/base/markup.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/compile/names/names.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

namespace heddle {
namespace {

/// A counter that the profile has a figure for.
struct Counterpart {
    std::string_view counter; ///< In lower case, without Nsight's `.sum`.
    MemorySpace space;
    std::optional<AccessKind> kind; ///< Absent for all.
    std::uint64_t (*figure)(const AccessCounts&);
    FixedPhrase meaning;
};

const Counterpart* counterpartOf(std::string_view name) {
    using enum MemorySpace;
    using enum AccessKind;
    constexpr auto passes = [](const AccessCounts& counts) { return counts.passes; };
    constexpr auto extra = [](const AccessCounts& counts) { return counts.extraPasses(); };
    constexpr auto sectors = [](const AccessCounts& counts) { return counts.sectors; };
    constexpr auto requests = [](const AccessCounts& counts) { return counts.requests; };
    static const std::vector<Counterpart> table{
        {"shared_load_passes", Shared, Load, passes, FixedPhrase("LDS load passes")},
        {"shared_store_passes", Shared, Store, passes, FixedPhrase("LDS store passes")},
        {"global_load_sectors", Global, Load, sectors, FixedPhrase("global load sectors")},
        {"global_store_sectors", Global, Store, sectors, FixedPhrase("global store sectors")},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld", Shared, Load, passes, FixedPhrase("LDS load passes")},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st", Shared, Store, passes, FixedPhrase("LDS store passes")},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_atom", Shared, Atomic, passes,
         FixedPhrase("LDS atomic passes")},
        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld", Shared, Load, extra,
         FixedPhrase("extra LDS load passes")},
        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st", Shared, Store, extra,
         FixedPhrase("extra LDS store passes")},
        {"l1tex__t_sectors_pipe_lsu_mem_global_op_ld", Global, Load, sectors, FixedPhrase("global load sectors")},
        {"l1tex__t_sectors_pipe_lsu_mem_global_op_st", Global, Store, sectors, FixedPhrase("global store sectors")},
        {"l1tex__t_sectors_pipe_lsu_mem_global_op_red", Global, Atomic, sectors,
         FixedPhrase("global atomic sectors, with or without a result")},
        {"l1tex__t_requests_pipe_lsu_mem_global_op_ld", Global, Load, requests, FixedPhrase("global load requests")},
        {"l1tex__t_requests_pipe_lsu_mem_global_op_st", Global, Store, requests, FixedPhrase("global store requests")},
        {"smsp__inst_executed_op_shared_ld", Shared, Load, requests, FixedPhrase("LDS load requests")},
        {"smsp__inst_executed_op_shared_st", Shared, Store, requests, FixedPhrase("LDS store requests")},
        {"sq_insts_lds", Shared, std::nullopt, requests, FixedPhrase("LDS requests; the counter also counts permutes")},
        {"sq_lds_bank_conflict", Shared, std::nullopt, extra,
         FixedPhrase("extra LDS passes; the counter is in cycles")},
        {"sq_lds_idx_active", Shared, std::nullopt, passes, FixedPhrase("LDS passes; the counter is in cycles")},
        {"sq_insts_vmem_rd", Global, Load, requests, FixedPhrase("global load requests, scalar ones too")},
        {"sq_insts_vmem_wr", Global, Store, requests, FixedPhrase("global store requests")}};
    std::string plain = toLower(name);
    if (plain.ends_with(".sum") || plain.ends_with("_sum"))
        plain.resize(plain.size() - 4);
    const auto found = std::ranges::find(table, plain, &Counterpart::counter);
    return found == table.end() ? nullptr : &*found;
}

std::optional<std::size_t> firstColumn(const CsvRow& header, std::initializer_list<std::string_view> titles) {
    for (const std::string_view title : titles)
        if (const auto column = findColumn(header, title))
            return column;
    return std::nullopt;
}

/// Where a file keeps what. With a column of names it has a row for each counter, and otherwise a column for each.
struct Columns {
    std::optional<std::size_t> kernel;
    std::optional<std::size_t> dispatch;
    std::optional<std::size_t> process;
    std::optional<std::size_t> name;
    std::optional<std::size_t> section;
    std::optional<std::size_t> unit;
    std::optional<std::size_t> value;
    std::optional<std::size_t> grid;
    std::optional<std::size_t> block;
    std::vector<std::size_t> counters;

    explicit Columns(const CsvRow& header) : kernel(firstColumn(header, {"kernel name", "function name", "kernel"})) {
        if (!kernel)
            return;
        dispatch = firstColumn(header, {"dispatch id", "id"});
        process = findColumn(header, "process id");
        grid = findColumn(header, "grid size");
        block = findColumn(header, "block size");
        name = firstColumn(header, {"counter name", "metric name"});
        section = findColumn(header, "section name");
        unit = findColumn(header, "metric unit");
        value = firstColumn(header, {"counter value", "metric value"});
        for (std::size_t i = 0; i < header.cells.size(); ++i)
            if (const std::string title = toLower(header.cells[i]);
                counterpartOf(title) != nullptr ||
                (contains(title, "__") && contains(title, ".") && !title.starts_with("device__")))
                counters.push_back(i);
    }

    bool areOfCounters() const { return kernel && ((name && value) || !counters.empty()); }
};

/// The product of the numbers in `(4, 2, 1)` or `1024`.
std::optional<std::uint64_t> volumeIn(std::string_view text) {
    std::uint64_t volume = 1;
    for (const std::string_view part : split(text.starts_with('(') ? text.substr(1, text.size() - 2) : text, ','))
        volume *= parseNumber<std::uint64_t>(trim(part)).value_or(0);
    return volume == 0 ? std::nullopt : std::optional(volume);
}

/// Nsight gives a grid in blocks, beside the block. rocprofv3 gives it in threads.
std::optional<std::uint64_t> threadsOf(const CsvRow& row, const Columns& columns) {
    const auto grid = columns.grid ? volumeIn(row.cell(*columns.grid)) : std::nullopt;
    const auto block = columns.block ? volumeIn(row.cell(*columns.block)) : 1;
    return grid && block ? std::optional(*grid * *block) : std::nullopt;
}

using KernelKey = std::pair<std::string, std::optional<std::uint64_t>>;

/// Nsight Compute scales a unit to suit each value, so one metric may be in Mbyte/s and then in Gbyte/s.
struct ScaledUnit {
    std::string base;
    double scale = 1;

    explicit ScaledUnit(std::string_view unit) {
        static const std::map<std::string_view, double> times{{"ns", 1e-9},      {"us", 1e-6},      {"ms", 1e-3},
                                                              {"s", 1},          {"nsecond", 1e-9}, {"usecond", 1e-6},
                                                              {"msecond", 1e-3}, {"second", 1}};
        for (std::string_view part : split(unit, '/')) {
            double factor = 1;
            if (const auto time = times.find(part); time != times.end()) {
                factor = time->second;
                part = "s";
            } else if (const std::size_t prefix =
                           part.size() > 1 ? std::string_view("KMGT").find(part[0]) : std::string_view::npos;
                       prefix != std::string_view::npos) {
                factor = std::pow(1000.0, prefix + 1);
                part.remove_prefix(1);
            }
            scale *= base.empty() ? factor : 1 / factor;
            base.append(part) += '/';
        }
    }
};

struct CounterTitle {
    std::string name;
    std::string unit;
    std::string section;
};

/// Sums a counter's parts within a dispatch, and takes the mean over a kernel's dispatches. Metrics of one name stay
/// apart if they measure different things or come from different sections.
class Gatherer {
public:
    void add(const CsvRow& row, const KernelKey& kernel, const std::string& dispatch, const CounterTitle& title,
             std::string_view text) {
        const bool modelled = counterpartOf(title.name) != nullptr;
        const ScaledUnit unit(title.unit);
        const std::optional<double> value = parseCsvNumber(text, modelled && unit.scale == 1);
        // Nsight has metrics that are words, and `n/a` for one that it could not collect.
        if (!value && modelled && !text.empty() && toLower(text) != "n/a")
            fail("line {}: the value of {} is '{}', which is not a number", row.line, title.name, shortened(text, 40));
        if (!value || title.name.empty())
            return;
        Sum& sum = m_sums[kernel][{title.name, unit.base, title.section}];
        if (sum.dispatches.empty())
            sum.unit = title.unit;
        sum.total += *value * (unit.scale / ScaledUnit(sum.unit).scale);
        sum.dispatches.insert(dispatch);
    }

    MeasuredCounters finish() const {
        MeasuredCounters counters;
        for (const auto& [kernel, sums] : m_sums) {
            std::vector<CounterReading>& readings =
                counters.kernels.emplace_back(MeasuredCounters::Kernel{kernel.first, kernel.second, {}}).readings;
            for (const auto& [key, sum] : sums) {
                CounterReading reading{.name = std::get<0>(key),
                                       .unit = sum.unit,
                                       .measured = sum.total / static_cast<double>(sum.dispatches.size()),
                                       .dispatches = sum.dispatches.size()};
                const bool namesake =
                    !readings.empty() && readings.back().name == reading.name && readings.back().unit == reading.unit;
                reading.name += namesake ? fmt::format(" ({})", std::get<2>(key)) : "";
                if (!namesake || readings.back().measured != reading.measured)
                    readings.push_back(std::move(reading));
            }
        }
        if (counters.kernels.empty())
            fail("has the header of a file of counters, but no values");
        return counters;
    }

private:
    struct Sum {
        double total = 0;
        std::string unit; ///< The first that was met.
        std::set<std::string> dispatches;
    };

    /// By name, base unit and section.
    std::map<KernelKey, std::map<std::tuple<std::string, std::string, std::string>, Sum>> m_sums;
};

/// `gemm<64>`, from any of `void gemm<(int)64>(float*) [clone .kd]` and its mangled form.
std::string normalisedKernelName(std::string name) {
    if (name.ends_with(".kd"))
        name.resize(name.size() - 3);
    name = shortName(name);
    std::string bare;
    int depth = 0;
    for (const char character : std::string_view(name).substr(name.starts_with("void ") ? 5 : 0)) {
        depth += character == '(' || character == '[' ? 1 : 0;
        if (depth == 0 && character != ' ')
            bare += character;
        depth -= character == ')' || character == ']' ? 1 : 0;
    }
    // Nsight writes `(bool)1` and `(unsigned int)64` for `true` and `64u`.
    static const std::regex suffix(R"(\b(\d+)u?l?l?\b)");
    static const std::regex yes(R"(\btrue\b)");
    static const std::regex no(R"(\bfalse\b)");
    constexpr std::size_t longestName = 4096;
    bare = toLower(bare.substr(0, longestName));
    return std::regex_replace(std::regex_replace(std::regex_replace(bare, suffix, "$1"), yes, "1"), no, "0");
}

const MeasuredCounters::Kernel* findMeasured(const MeasuredCounters& counters, const std::string& kernel,
                                             std::uint64_t threads) {
    const std::string wanted = normalisedKernelName(kernel);
    // Profilers can be told to leave out template arguments and namespaces.
    const std::string stem = wanted.substr(0, wanted.find('<'));
    for (const std::string& name : {wanted, stem, stem.substr(stem.rfind(':') + 1)}) {
        const MeasuredCounters::Kernel* found = nullptr;
        for (const MeasuredCounters::Kernel& candidate : counters.kernels)
            if (normalisedKernelName(candidate.name) == name && (found == nullptr || candidate.threads == threads))
                found = &candidate;
        if (found != nullptr)
            return found;
    }
    return nullptr;
}

void addModelled(CounterReading& reading, const MemoryProfile& profile) {
    const Counterpart* counterpart = counterpartOf(reading.name);
    // A unit such as `Ksector` would make the two look alike when they are not.
    if (counterpart == nullptr || reading.unit.find_first_of("KMG") == 0)
        return;
    AccessCounts sum;
    reading.estimated = profile.sampled();
    for (const AccessProfile& access : profile.accesses) {
        if (access.space != counterpart->space ||
            counterpart->kind.value_or(access.instruction.kind) != access.instruction.kind)
            continue;
        sum += access.counts;
        reading.estimated = reading.estimated || access.instruction.basis == Basis::Estimate || !access.addressesKnown;
    }
    reading.modelled = counterpart->figure(sum);
    reading.meaning = counterpart->meaning;
}

} // namespace

std::optional<MeasuredCounters> readCounters(std::string_view text) {
    std::optional<CsvReader> reader =
        CsvReader::open(text, [](const CsvRow& row) { return Columns(row).areOfCounters(); });
    if (!reader)
        return std::nullopt;
    const CsvRow& header = reader->header();
    const Columns columns(header);
    Gatherer gatherer;
    CsvRow units;
    while (const std::optional<CsvRow> row = reader->next()) {
        const auto cell = [&](const std::optional<std::size_t>& column) {
            return std::string(column ? row->cell(*column) : "");
        };
        if (row->cells == header.cells || row->cells.front().starts_with("==") || row->cells.front().starts_with('#'))
            continue;
        // The raw page has its units in a row of their own.
        if (cell(columns.kernel).empty() && units.cells.empty())
            units = *row;
        if (cell(columns.kernel).empty())
            continue;
        const std::string dispatch =
            columns.dispatch ? cell(columns.process) + ' ' + cell(columns.dispatch) : std::to_string(row->line);
        const KernelKey kernel(cell(columns.kernel), threadsOf(*row, columns));
        if (columns.name && columns.value)
            gatherer.add(*row, kernel, dispatch, {cell(columns.name), cell(columns.unit), cell(columns.section)},
                         cell(columns.value));
        for (const std::size_t column : columns.counters)
            gatherer.add(*row, kernel, dispatch, {header.cells[column], std::string(units.cell(column))},
                         row->cell(column));
    }
    return gatherer.finish();
}

void attachCounters(RunResult& result, const MeasuredCounters& counters) {
    bool any = false;
    for (LaunchResult& launch : result.launches) {
        const std::uint64_t threads = volumeOf(launch.grid) * volumeOf(launch.block);
        const MeasuredCounters::Kernel* measured = findMeasured(counters, launch.kernel, threads);
        if (measured != nullptr && measured->threads.value_or(threads) != threads)
            result.origin.notes.push_back(
                phrase("The counters of {} were measured on a launch of {} threads, but this launch has {}.",
                       launch.kernel, measured->threads.value_or(0), threads));
        launch.counters = measured != nullptr ? measured->readings : std::vector<CounterReading>();
        any = any || measured != nullptr;
        for (CounterReading& reading : launch.counters)
            if (const auto& memory = launch.memory)
                addModelled(reading, *memory);
        stableSort(launch.counters, std::greater(),
                   [](const CounterReading& reading) { return reading.modelled.has_value(); });
    }
    const bool ofNvidia = result.origin.target.starts_with("sm_");
    if (std::ranges::any_of(result.launches, [&](const LaunchResult& launch) {
            return std::ranges::any_of(launch.counters, [&](const CounterReading& reading) {
                return toLower(reading.name).starts_with(ofNvidia ? "sq_" : "l1tex__");
            });
        }))
        result.origin.notes.push_back(
            phrase("The counters come from a GPU whose vendor differs from that of {}, so the figures need not agree.",
                   result.origin.target));
    if (any)
        return;
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(counters.kernels.size(), mostNamed); ++i)
        names.push_back(counters.kernels[i].name);
    result.origin.notes.push_back(phrase("{} has counters for none of these kernels. It has counters for {}{}.",
                                         counters.fileName, join(names, ", "),
                                         counters.kernels.size() > mostNamed ? phrase(" and more") : ""));
}

} // namespace heddle
