// A row of code.json is an instruction's text, a field that is not used, its number, its source, its code object and
// its address. Then come its hits and its latency, stall and idle cycles, and for PC samples those that issued, those
// that stalled, and the latter by reason.

#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/code/amd/listing_text.h"
#include "engine/code/amd/wait_analysis.h"
#include "engine/studies/stalls/readers.h"

namespace heddle::stalls {
namespace {

enum class Cell : std::uint8_t {
    Text = 0,
    Source = 3,
    CodeObject = 4,
    Address = 5,
    Hits = 6,
    Latency = 7,
    Stall = 8,
    Idle = 9,
    Issued = 10,
    Stalled = 11
};

JsonCursor cellOf(const JsonCursor& row, Cell cell) {
    return row.item(static_cast<std::size_t>(cell));
}

bool hasSamples(const JsonCursor& row) {
    return row.itemCount() > static_cast<std::size_t>(Cell::Stalled) &&
           cellOf(row, Cell::Issued).count() + cellOf(row, Cell::Stalled).count() > 0;
}

/// Of a wait on several counters, the one that takes longest as a rule.
const CounterDrain& chiefDrainOf(const Wait& wait) {
    return *std::ranges::min_element(wait.drains, {}, [](const CounterDrain& each) {
        return std::pair(each.operations.empty(), each.counter != "vmem_load");
    });
}

class DecodedKernel {
public:
    DecodedKernel(std::span<const JsonCursor> rows, bool isOfSamples) : m_rows(rows), m_isOfSamples(isOfSamples) {
        for (const JsonCursor& row : rows) {
            const std::uint64_t offset =
                cellOf(row, Cell::Address).count() - cellOf(rows.front(), Cell::Address).count();
            if (offset > UINT32_MAX || (!m_code.empty() && offset <= m_code.back().offset))
                cellOf(row, Cell::Address)
                    .reject(phrase("is not higher than the previous address, or is too far from the first"));
            m_code.push_back({.offset = static_cast<std::uint32_t>(offset),
                              .text = std::string(trim(cellOf(row, Cell::Text).text()))});
        }
    }

    MeasuredKernel measure(std::string name) {
        MeasuredKernel kernel{std::move(name)};
        for (const JsonCursor& row : m_rows)
            kernel.total += m_isOfSamples ? countOf(row, Cell::Issued) + countOf(row, Cell::Stalled)
                                          : countOf(row, Cell::Latency) + countOf(row, Cell::Idle);
        if (kernel.total == 0)
            return kernel;
        const CounterScheme scheme = counterSchemeOfListing(m_code);
        describeAmdListing(m_code, scheme);
        for (const Wait& wait : findWaits(m_code, ControlFlow(m_code), scheme))
            if (!wait.drains.empty())
                kernel.waits.push_back(waitOf(wait));
        for (InstructionIndex i = 0; i < m_code.size(); ++i)
            if (m_code[i].role == Role::Barrier)
                kernel.waits.push_back(waitAt(i, "barrier", std::string(wait_reason::barrier)));
        stableSort(kernel.waits, std::greater(), &MeasuredWait::stall);
        return kernel;
    }

private:
    static std::uint64_t countOf(const JsonCursor& row, Cell cell) {
        return static_cast<std::size_t>(cell) < row.itemCount() ? cellOf(row, cell).count() : 0;
    }

    MeasuredOperation operationAt(InstructionIndex index) const {
        return {m_code[index].offset, m_code[index].text,
                cellOf(m_rows[index], Cell::Source).optionalText().value_or("")};
    }

    MeasuredWait waitAt(InstructionIndex index, std::string counter, std::string reason) const {
        const JsonCursor& row = m_rows[index];
        return {operationAt(index), std::move(counter), std::move(reason),
                onlyIf(!m_isOfSamples, countOf(row, Cell::Hits)),
                countOf(row, m_isOfSamples ? Cell::Stalled : Cell::Stall)};
    }

    MeasuredWait waitOf(const Wait& wait) const {
        const CounterDrain& chief = chiefDrainOf(wait);
        MeasuredWait measured = waitAt(wait.instruction, chief.counter, chief.reason);
        if (chief.chiefOperation)
            measured.operations.push_back(operationAt(*chief.chiefOperation));
        for (const CounterDrain& drain : wait.drains)
            for (const AwaitedOperation& operation : drain.operations)
                if (operation.instruction != chief.chiefOperation)
                    measured.operations.push_back(operationAt(operation.instruction));
        return measured;
    }

    std::span<const JsonCursor> m_rows;
    bool m_isOfSamples;
    std::vector<Instruction> m_code;
};

} // namespace

std::optional<MeasuredWaits> readDecodedCode(const JsonCursor& root) {
    if (!root["code"].isPresent() || !root["header"].isPresent())
        return std::nullopt;
    const std::vector<JsonCursor> rows = root["code"].hasValue() ? root["code"].items() : std::vector<JsonCursor>();
    for (const JsonCursor& row : rows)
        if (row.itemCount() <= static_cast<std::size_t>(Cell::Idle))
            row.reject(phrase("must have {} items", static_cast<int>(Cell::Idle) + 1));
    const bool isOfSamples =
        std::ranges::any_of(rows, hasSamples) &&
        std::ranges::none_of(rows, [](const JsonCursor& row) { return cellOf(row, Cell::Hits).count() > 0; });
    MeasuredWaits measured{.unit = isOfSamples ? "samples" : "cycles"};
    // A comment with a function's symbol comes ahead of its instructions.
    const auto isTitle = [](const JsonCursor& row) { return cellOf(row, Cell::Text).text().starts_with(';'); };
    for (auto first = rows.begin(); first != rows.end();) {
        const std::string name =
            isTitle(*first) ? std::string(trim(cellOf(*first++, Cell::Text).text().substr(1))) : "kernel";
        const auto end = std::find_if(first, rows.end(), [&](const JsonCursor& row) {
            return isTitle(row) || cellOf(row, Cell::CodeObject).json() != cellOf(*first, Cell::CodeObject).json();
        });
        if (MeasuredKernel kernel = DecodedKernel({first, end}, isOfSamples).measure(name); kernel.total > 0)
            measured.kernels.push_back(std::move(kernel));
        first = end;
    }
    if (measured.kernels.empty())
        fail("it has no instruction that was measured; the traced compute unit may have run no wave");
    stableSort(measured.kernels, std::greater(), &MeasuredKernel::total);
    return measured;
}

} // namespace heddle::stalls
