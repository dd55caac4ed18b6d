#include "engine/code/nvidia/ptx_reader.h"

#include "engine/base/strings.h"
#include "engine/code/nvidia/text_between.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

std::string_view entryNameIn(std::string_view line) {
    return line.starts_with('.') ? textBetween(line, ".entry ", "( ") : "";
}

/// Reads one kernel's statements, with the line of the main source that each comes from.
class PtxListing {
public:
    PtxListing(Listing& listing, std::string_view sourceName, const std::set<std::string_view>& sourceNumbers)
        : m_listing(listing), m_place(fmt::format(" {}:", sourceName)), m_sourceNumbers(sourceNumbers) {}

    bool hasEnded() const { return m_hasBegun && m_depth <= 0; }

    void add(std::string_view text) {
        const std::string_view statement = trim(text.substr(0, text.find("//")));
        m_depth += std::ranges::count(statement, '{') - std::ranges::count(statement, '}');
        m_hasBegun = m_hasBegun || m_depth > 0;
        if (statement.starts_with(".loc") && !statement.starts_with(".local")) {
            readPlace(statement, text);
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
    void readPlace(std::string_view statement, std::string_view text) {
        if (statement.size() < trim(text).size()) {
            // clang's comment lists the places that the code was inlined through, innermost first.
            const std::string_view line = textBetween(text, m_place, ": ");
            m_line = parseNumber<std::uint32_t>(line.empty() ? textBetween(text, "/" + m_place.substr(1), ": ") : line)
                         .value_or(0);
            return;
        }
        // nvcc names the outer places of inlined code first, each in a directive of its own.
        const std::vector<std::string_view> numbers = split(trim(statement.substr(4)), ' ');
        if (numbers.size() > 1 && m_sourceNumbers.contains(numbers[0]))
            m_line = parseNumber<std::uint32_t>(numbers[1]).value_or(0);
        else if (!contains(statement, "inlined_at"))
            m_line = 0;
    }

    Listing& m_listing;
    std::string m_place;
    const std::set<std::string_view>& m_sourceNumbers; ///< What `.file` calls the source.
    std::ptrdiff_t m_depth = 0;
    bool m_hasBegun = false;
    std::uint32_t m_line = 0;
    std::uint32_t m_label = 0;
    std::map<std::string, std::uint32_t> m_labels;
};

} // namespace

std::vector<std::string> kernelSymbolsOfPtx(std::string_view ptx) {
    std::vector<std::string> symbols;
    for (const std::string_view line : splitLines(ptx))
        if (const std::string symbol(entryNameIn(line)); !symbol.empty() && std::ranges::count(symbols, symbol) == 0)
            symbols.push_back(symbol);
    return symbols;
}

std::map<std::string, Listing> listingsOfPtx(std::string_view ptx, std::string_view sourceName) {
    const std::vector<std::string_view> lines = splitLines(ptx);
    std::set<std::string_view> sourceNumbers;
    for (const std::string_view line : lines)
        if (const std::string_view text = trim(line);
            text.starts_with(".file") && Path(textBetween(text, "\"", "\"")).filename() == sourceName)
            sourceNumbers.insert(trim(textBetween(text, ".file", "\"")));
    std::map<std::string, Listing> listings;
    std::optional<PtxListing> open;
    for (const std::string_view line : lines) {
        if (const std::string_view symbol = entryNameIn(line); !symbol.empty())
            open.emplace(listings[std::string(symbol)], sourceName, sourceNumbers);
        if (!open)
            continue;
        open->add(line);
        if (open->hasEnded()) {
            open->finish();
            open.reset();
        }
    }
    return listings;
}

std::vector<std::string> namesDeclaredInPtx(std::string_view ptx, std::string_view directive) {
    std::vector<std::string> names;
    for (std::string_view line : splitLines(ptx)) {
        if (!line.starts_with('.') || !contains(line, directive))
            continue;
        line = trim(line.substr(0, line.find_first_of("[;=")));
        names.emplace_back(line.substr(line.rfind(' ') + 1));
    }
    return names;
}

} // namespace heddle
