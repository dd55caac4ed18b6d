#include "engine/report/nvidia_report.h"

#include "engine/compile/instantiation.h"
#include "engine/io/digest.h"
#include "engine/io/strings.h"
#include "engine/isa/cubin.h"

#include <algorithm>

namespace heddle {
namespace {

std::string_view between(std::string_view text, std::string_view opening, std::string_view closings) {
    const auto start = text.find(opening);
    if (start == std::string_view::npos)
        return {};
    text.remove_prefix(start + opening.size());
    return text.substr(0, text.find_first_of(closings));
}

Figure numberBefore(std::string_view text, std::string_view words) {
    const auto end = text.find(words);
    if (end == std::string_view::npos || end == 0)
        return std::nullopt;
    const std::size_t start = text.find_last_not_of("0123456789", end - 1) + 1;
    return parseNumber<std::uint64_t>(text.substr(start, end - start));
}

/// What `ptxas --verbose` says of a kernel. It is the only record of spills: a cubin has none.
std::string_view logOf(std::string_view log, const std::string& symbol) {
    const auto start = log.find(fmt::format("Function properties for {}\n", symbol));
    if (start == std::string_view::npos)
        return {};
    log.remove_prefix(start);
    return log.substr(0, log.find('\n', log.find(": Used ")));
}

std::string_view entryNameIn(std::string_view line) {
    return line.starts_with('.') ? between(line, ".entry ", "( ") : "";
}

/// Reads one kernel's statements, with the line of the main source that each comes from.
class PtxListing {
public:
    PtxListing(Listing& listing, std::string_view sourceName)
        : m_listing(listing), m_place(fmt::format(" {}:", sourceName)) {}

    void add(std::string_view text) {
        const std::string_view statement = trim(text.substr(0, text.find("//")));
        if (statement.starts_with(".loc")) {
            // The comment lists the places that the code was inlined through, innermost first.
            const std::string_view line = between(text, m_place, ": ");
            m_line = parseNumber<std::uint32_t>(line.empty() ? between(text, "/" + m_place.substr(1), ": ") : line)
                         .value_or(0);
        } else if (statement.ends_with(':')) {
            if (statement.starts_with("$L__BB"))
                m_label = m_labels[std::string(statement.substr(0, statement.size() - 1))] =
                    static_cast<std::uint32_t>(m_labels.size() + 1);
        } else if (statement.ends_with(';') && !statement.starts_with('.')) {
            std::string tidy;
            for (const char character : statement.substr(0, statement.size() - 1))
                if (character != '\t' || !tidy.ends_with(' '))
                    tidy += character == '\t' ? ' ' : character;
            m_listing.instructions.push_back({.offset = static_cast<std::uint32_t>(m_listing.instructions.size()),
                                              .text = tidy,
                                              .line = m_line,
                                              .label = std::exchange(m_label, 0)});
        }
    }

    /// Gives branches the labels' numbers, and counts as a loop all that a backward branch jumps over.
    void finish() {
        std::vector<ListedInstruction>& code = m_listing.instructions;
        for (std::size_t i = 0; i < code.size(); ++i) {
            const auto at = code[i].text.find("$L__BB");
            const auto label = at == std::string::npos ? m_labels.end() : m_labels.find(code[i].text.substr(at));
            if (label == m_labels.end())
                continue;
            code[i].text.replace(at, std::string::npos, fmt::format("L{}", label->second));
            for (auto inside = std::ranges::find(code, label->second, &ListedInstruction::label);
                 inside <= code.begin() + static_cast<std::ptrdiff_t>(i); ++inside)
                ++inside->loopDepth;
        }
    }

private:
    Listing& m_listing;
    std::string m_place;
    std::uint32_t m_line = 0;
    std::uint32_t m_label = 0;
    std::map<std::string, std::uint32_t> m_labels;
};

std::map<std::string, Listing> listingsOf(std::string_view ptx, std::string_view sourceName) {
    std::map<std::string, Listing> listings;
    std::optional<PtxListing> open;
    for (const std::string_view line : splitLines(ptx)) {
        if (const std::string_view symbol = entryNameIn(line); !symbol.empty()) {
            open.emplace(listings[std::string(symbol)], sourceName);
        } else if (open && contains(line, "-- End function")) {
            open->finish();
            open.reset();
        } else if (open) {
            open->add(line);
        }
    }
    return listings;
}

Entry entryOf(const CubinKernel& kernel, std::string_view log, const Target& target) {
    Entry entry;
    Metrics& metrics = entry.metrics;
    const Figure registers = numberBefore(log, " registers");
    if (!registers)
        fail("ptxas did not say how many registers {} uses", kernel.symbol);
    const std::uint64_t shared = numberBefore(log, " bytes smem").value_or(0);
    metrics[Metric::CodeBytes] = kernel.code.size();
    metrics[Metric::VectorRegisters] = registers;
    metrics[Metric::LocalBytes] = shared;
    metrics[Metric::PrivateBytes] =
        std::max(numberBefore(log, " bytes stack frame"), numberBefore(log, " bytes cumulative stack size"));
    if (const Figure stored = numberBefore(log, " bytes spill stores"))
        metrics[Metric::Spills] = metrics[Metric::VectorSpills] = (*stored + 3) / 4;
    const auto used = static_cast<std::uint32_t>(*registers);
    const std::uint32_t granule = target.vectorRegisterGranule.value;
    const std::uint32_t fitting = target.vectorRegisterFile.value /
                                  ((std::max(used, 1U) + granule - 1) / granule * granule) *
                                  target.simdsPerComputeUnit.value * target.waveSize.value;
    const std::uint32_t most =
        kernel.requiredBlockSize.value_or(std::min(kernel.maxBlockSize.value_or(maxThreadsPerBlock), fitting));
    entry.residency =
        Residency{.inputs = {.waveSize = target.waveSize.value,
                             .vectorRegisters = used,
                             .ldsBytes = static_cast<std::uint32_t>(shared),
                             .blockSize = most,
                             .blockSizeKnown = kernel.requiredBlockSize.has_value()},
                  .basis = kernel.requiredBlockSize ? BlockSizeBasis::RequiredByKernel : BlockSizeBasis::LargestAllowed,
                  .maxBlockSize = most};
    updateOccupancy(entry, target);
    return entry;
}

/// The names of all that PTX declares with `directive`.
std::vector<std::string> namesDeclared(std::string_view ptx, std::string_view directive) {
    std::vector<std::string> names;
    for (std::string_view line : splitLines(ptx)) {
        if (!line.starts_with('.') || !contains(line, directive))
            continue;
        line = trim(line.substr(0, line.find_first_of("[;=")));
        names.emplace_back(line.substr(line.rfind(' ') + 1));
    }
    return names;
}

} // namespace

std::vector<std::string> kernelSymbolsOfPtx(std::string_view ptx) {
    std::vector<std::string> symbols;
    for (const std::string_view line : splitLines(ptx))
        if (const std::string symbol(entryNameIn(line)); !symbol.empty() && std::ranges::count(symbols, symbol) == 0)
            symbols.push_back(symbol);
    return symbols;
}

void addNvidiaKernels(CompileReport& report, const CompileRequest& request, const Compiled& compiled) {
    const std::map<std::string, CubinKernel> kernels = readCubin(compiled.bytes);
    std::map<std::string, Listing> listings = listingsOf(compiled.ptx, request.source.name());
    const std::vector<std::string> symbols = kernelSymbolsOfPtx(compiled.ptx);
    std::vector<std::string> allSymbols = namesDeclared(compiled.ptx, ".global ");
    allSymbols.insert(allSymbols.end(), symbols.begin(), symbols.end());
    const std::vector<std::string> dynamicArrays = namesDeclared(compiled.ptx, ".extern .shared ");
    for (const KernelName& name :
         nameKernels(symbols, resolveInstantiations(request.options.instantiations, allSymbols))) {
        const auto kernel = kernels.find(name.symbol);
        if (kernel == kernels.end())
            fail("ptxas made no code for {}", name.name);
        Listing& listing = listings[name.symbol];
        listing.name = name;
        listing.codeDigest = digestOf({std::string(kernel->second.code)});
        Entry& entry = report.entries.emplace_back(
            entryOf(kernel->second, logOf(compiled.assemblerLog, name.symbol), requireTarget(request.options.target)));
        entry.name = name;
        if (entry.residency)
            entry.residency->usesDynamicLds =
                std::ranges::any_of(listing.instructions, [&](const ListedInstruction& instruction) {
                    return std::ranges::any_of(
                        dynamicArrays, [&](const std::string& array) { return containsWord(instruction.text, array); });
                });
        entry.listing = report.listings.emplace_back(std::make_shared<const Listing>(std::move(listing)));
    }
}

} // namespace heddle
